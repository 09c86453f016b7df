"""Find the warning signs that a text affirms."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from .doses import TAKING, dose_signs
from .files import DATA, load
from .phrases import Phrases
from .scope import SCOPES, Excuse, context_of
from .words import Words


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
        mentions = list(self.said.matches(words.plain))
        idioms = self.unless.matches(words.plain) if mentions and self.unless else ()
        innocent = {at for idiom in idioms for at in range(*idiom.span())}
        for mention in mentions:
            if innocent.isdisjoint(range(*mention.span())):
                context = context_of(words, *mention.span())
                if not any(excuse.covers(context) for excuse in self.excuses):
                    yield mention


SIGNS = {name: Sign.from_data(data) for path in sorted(DATA.glob("signs/*.yaml")) for name, data in load(path).items()}
_DOSE = Sign.from_data(TAKING)


def signs_in(words: Words) -> set[str]:
    named = {name for name, sign in SIGNS.items() if any(sign.affirmations(words))}
    return named | {sign for dose in _DOSE.affirmations(words) for sign in dose_signs(dose)}
