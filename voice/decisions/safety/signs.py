"""Find the warning signs that a text affirms."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from .doses import TAKING, dose_signs
from .files import DATA, load
from .phrases import Phrases
from .scope import SCOPES, Excuse, is_excused
from .words import Span, Words


@dataclass(frozen=True)
class Sign:
    said: Phrases
    unless: Phrases | None  # idiom and look-alikes; they cancel only a mention that they overlap
    excuses: tuple[Excuse, ...]

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> "Sign":
        unless = Phrases(data["unless"]) if "unless" in data else None
        return cls(Phrases(data["say"]), unless, SCOPES[data["scope"]])

    def affirmations(self, words: Words) -> Iterator[re.Match[str]]:
        if not self.said.occur_in(words.plain):
            return iter(())  # as for nearly every sign, so it is worth knowing quickly
        return (mention for mention, affirmed in self.mentions(words, (0, len(words.plain))) if affirmed)

    def mentions(self, words: Words, within: Span) -> Iterator[tuple[re.Match[str], bool]]:
        """Each mention, and whether it stands: it is no idiom, and the scope finds no excuse."""
        mentions = list(self.said.matches(words.plain, within[0], within[1] + 1))
        idioms = self.unless.matches(words.plain) if mentions and self.unless else ()
        innocent = {at for idiom in idioms for at in range(*idiom.span())}
        for mention in mentions:
            span = mention.span()
            yield mention, innocent.isdisjoint(range(*span)) and not is_excused(words, span, self.excuses)


SIGNS = {name: Sign.from_data(data) for path in sorted(DATA.glob("signs/*.yaml")) for name, data in load(path).items()}
_DOSE = Sign.from_data(TAKING)


def signs_in(words: Words) -> set[str]:
    named = {name for name, sign in SIGNS.items() if any(sign.affirmations(words))}
    return named | {sign for dose in _DOSE.affirmations(words) for sign in dose_signs(dose)}
