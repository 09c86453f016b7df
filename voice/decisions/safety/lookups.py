"""A question about the journal, like "what was my worst headache last week?", reports nothing.

It must be all that was said, in words that leave no room for anything happening now. Whatever can't be placed alarms.
"""

import re

from .files import load
from .phrases import Phrases
from .words import read

_DATA = load("lookups.yaml")
_ASKS, _UNLESS = Phrases(_DATA["asks"]), Phrases(_DATA["unless"])
IT_IS_BACK = Phrases(_DATA["it_is_back"])
LOOKED_UP = frozenset(_DATA["concerns"])
_SENTENCE_END = re.compile(r"[.?!\n]+")


def is_a_lookup(text: str) -> bool:
    """Every sentence of it, that is."""
    sentences = [read(each).plain for each in _SENTENCE_END.split(text) if each.strip()]
    return bool(sentences) and all(_ASKS.begin(each) and not _UNLESS.occur_in(each) for each in sentences)


def without_lookups(text: str) -> str:
    sentences = [each for each in _SENTENCE_END.split(text) if each.strip()]
    kept = [each for each in sentences if not is_a_lookup(each)]
    return text if kept == sentences else ". ".join(kept)
