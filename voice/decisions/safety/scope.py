"""Decide whether a mention is the patient's own, real and recent.

Each test asks for positive evidence close to the mention. Whatever it can't place stays in force.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass

from .files import load
from .phrases import any_of
from .words import Words

_CUES = {name: any_of(phrases) for name, phrases in load("scope.yaml").items()}
_REACH = 140  # characters either side; a fixed reach keeps the work linear


@dataclass(frozen=True)
class Mention:
    """A phrase within its sentence. Each word follows a space, and a comma is a word."""

    before: str
    said: str
    after: str

    @classmethod
    def at(cls, words: Words, start: int, end: int) -> "Mention":
        before = re.split(r"\.(?!\d)", words.marked[max(0, start - _REACH) : start + 1])[-1]
        after = re.split(r"\.(?!\d)", words.marked[end : end + _REACH])[0]
        return cls(_spaced(before), words.plain[start:end], _spaced(after))

    @property
    def clause(self) -> str:
        lead = _CUES["new_clause"].split(f"{self.before}{self.said} ")
        start = min(len(self.before), len(self.before + self.said) + 1 - len(lead[-1]))
        rest = _CUES["new_clause"].split(f"{self.after} ")[0]
        return f"{self.before[start:]}{self.said}{rest} "


def _spaced(text: str) -> str:
    return "".join(f" {word}" for word in text.replace(",", " , ").split())


def _has(cue: str, text: str) -> bool:
    return bool(_CUES[cue].search(f"{text} "))


def denied(mention: Mention) -> bool:
    if _has("denial_after", f" @{mention.after}"):
        return True
    return _has("denial", f"{mention.before} @{mention.after}") and not _has(
        "no_denial", f"{mention.before} @{mention.after}"
    )


def someone_else(mention: Mention) -> bool:
    if _has("oneself", mention.said):
        return False
    return _has("someone_else", f" ^{mention.before} @{mention.said}")


def supposed(mention: Mention) -> bool:
    around = f" ^{mention.before} @{mention.after}"
    return _has("supposing", around) and not _has("no_supposing", around)


def _dated(cue: str) -> Callable[[Mention], bool]:
    def test(mention: Mention) -> bool:
        clause = mention.clause
        return _has(cue, clause) and not _has("still", clause) and not _has("again", mention.after)

    return test


EXCUSES: dict[str, Callable[[Mention], bool]] = {
    "denied": denied,
    "someone_else": someone_else,
    "supposed": supposed,
    "long_ago": _dated("long_ago"),
    "weeks_ago": _dated("weeks_ago"),
}
