"""Decide whether a mention is denied, someone else's, supposed or past.

Each excuse needs positive evidence next to the mention. Whatever can't be placed stays in force.
"""

from dataclasses import dataclass

from .files import load
from .phrases import Phrases
from .words import FULL_STOP, Span, Words

_DATA = load("scope.yaml")
_REACH = 160  # characters either side; a fixed reach keeps the work linear


@dataclass(frozen=True)
class Excuse:
    when: Phrases
    unless: Phrases

    def covers(self, context: str) -> bool:
        return self.when.occur_in(context) and not self.unless.occur_in(context)


_EXCUSES = {name: Excuse(Phrases(cues["when"]), Phrases(cues["unless"])) for name, cues in _DATA["excuses"].items()}
SCOPES = {scope: tuple(_EXCUSES[name] for name in names) for scope, names in _DATA["scopes"].items()}


def is_excused(words: Words, mention: Span, excuses: tuple[Excuse, ...]) -> bool:
    context = context_of(words, *mention)
    return any(excuse.covers(context) for excuse in excuses)


def context_of(words: Words, start: int, end: int) -> str:
    """The mention within its sentence, as " % before @ mention & after ", with each comma as a word."""
    before = FULL_STOP.split(words.marked[max(0, start - _REACH) : start + 1])[-1]
    after = FULL_STOP.split(words.marked[end : end + _REACH])[0]
    sentence = f"% {before} @ {words.plain[start:end]} & {after}".replace(",", " , ")
    return f" {' '.join(sentence.split())} "
