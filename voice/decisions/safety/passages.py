"""Cut a text into passages short enough to mean one thing."""

import re
from collections.abc import Iterator
from itertools import pairwise

from .words import FULL_STOP, Span, Words

_MOST_WORDS = 28
_FEWEST_WORDS = 3

_CLAUSE_END = re.compile(rf"{FULL_STOP.pattern}|,| (?=(?:but|anyway|(?:and|so|then) (?:i|my|now))\b)")


def passages(words: Words) -> list[Span]:
    """The sentences and their clauses in order, and the whole text if it is short."""
    whole = [(0, len(words.plain) - 1)] if words.plain.count(" ") <= _MOST_WORDS else []
    parts = [*_between(FULL_STOP, words), *_between(_CLAUSE_END, words)]
    return sorted({*whole, *(window for part in parts for window in _windows(words, part))})


def _between(end: re.Pattern[str], words: Words) -> Iterator[Span]:
    return pairwise(cut.start() for cut in end.finditer(words.marked))


def _windows(words: Words, part: Span) -> Iterator[Span]:
    """The part itself, or overlapping stretches of one that runs on."""
    gaps = [at for at in range(part[0], part[1] + 1) if words.plain[at] == " "]
    count, step = len(gaps) - 1, _MOST_WORDS // 2
    if count >= _FEWEST_WORDS:
        for first in range(0, max(1, count - step), step):
            yield gaps[first], gaps[min(count, first + _MOST_WORDS)]
