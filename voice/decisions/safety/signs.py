"""Find the warning signs that a text affirms."""

import re
from dataclasses import dataclass
from typing import Any

from .files import DATA, load
from .phrases import any_of, occurrences
from .scope import EXCUSES, Mention
from .words import Words


@dataclass(frozen=True)
class Sign:
    name: str
    said: re.Pattern[str]
    unless: re.Pattern[str] | None  # idiom and look-alikes; they cancel only a mention that they overlap
    despite: frozenset[str]  # the excuses that don't apply to this sign

    @classmethod
    def from_data(cls, name: str, data: dict[str, Any]) -> "Sign":
        unless = any_of(data["unless"]) if "unless" in data else None
        return cls(name, any_of(data["say"]), unless, frozenset(data.get("despite", ())))

    def affirmed_in(self, words: Words) -> bool:
        mentions = occurrences(self.said, words.plain)
        if mentions and self.unless:
            innocent = {at for idiom in occurrences(self.unless, words.plain) for at in range(*idiom.span())}
            mentions = [match for match in mentions if innocent.isdisjoint(range(*match.span()))]
        return any(not self._excused(Mention.at(words, *match.span())) for match in mentions)

    def _excused(self, mention: Mention) -> bool:
        return any(applies(mention) for name, applies in EXCUSES.items() if name not in self.despite)


SIGNS = [Sign.from_data(name, data) for path in sorted(DATA.glob("signs/*.yaml")) for name, data in load(path).items()]


def signs_in(words: Words) -> set[str]:
    return {sign.name for sign in SIGNS if sign.affirmed_in(words)}
