"""A question about the journal, like "what was my worst headache last week?", reports nothing.

It must be all that was said, in words that leave no room for anything happening now. Whatever can't be placed alarms.
"""

import re

from .files import load
from .phrases import Phrases
from .words import read

_DATA = load("lookups.yaml")
_REST = r"(({leading}) ){{0,10}}({name}) (({trailing}) ){{0,14}}\Z".format_map(_DATA)
_ASKS, _FOLLOWS = (
    Phrases([f"(({_DATA['lead']}) ){{0,5}}({_DATA[opening]}) {_REST}"]) for opening in ("opening", "follow_up")
)
_UNLESS, IT_IS_BACK = Phrases(_DATA["unless"]), Phrases(_DATA["it_is_back"])
LOOKED_UP = frozenset(_DATA["concerns"])
_SENTENCE_END = re.compile(r"[.?!\n]+")
_THE_LAST = re.compile(r" (?:my|the) (?:last|latest|previous|first|most recent) (\w+(?: (?:pains?|attack|out|fit))?)")


def is_a_lookup(text: str, *, earlier: str) -> bool:
    """Every sentence of it, that is."""
    count = len(_sentences(text))
    return count > 0 and all(_are_lookups(_sentences(f"{earlier}. {text}"))[-count:])


def without_lookups(text: str) -> str:
    sentences = _sentences(text)
    kept = [each for each, looks_up in zip(sentences, _are_lookups(sentences), strict=True) if not looks_up]
    return text if kept == sentences else ". ".join(kept)


def as_happening(text: str) -> str:
    """Spells out the "one" of "when was my last seizure? I just had one"."""
    return ". ".join(f"I just had a {name}" for name in _THE_LAST.findall(read(text).plain))


def _sentences(text: str) -> list[str]:
    return [each for each in _SENTENCE_END.split(text) if each.strip()]


def _are_lookups(sentences: list[str]) -> list[bool]:
    found: list[bool] = []
    for words in (read(each).plain for each in sentences):
        asks = _ASKS.begin(words) or (any(found[-1:]) and _FOLLOWS.begin(words))
        found.append(asks and not _UNLESS.occur_in(words))
    return found
