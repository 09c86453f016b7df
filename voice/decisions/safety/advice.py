"""Recognise a request for a diagnosis or for advice on medicines, which Juno declines."""

from .files import load
from .phrases import Phrases
from .scope import context_of
from .words import read

_DATA = load("advice.yaml")
_NOT_ASKING = Phrases(_DATA["not_asking"])
_REQUESTS: list[tuple[Phrases, str]] = [(Phrases(kind["asks"]), kind["refusal"]) for kind in _DATA["requests"]]


def declined(text: str) -> str | None:
    """The refusal to speak, if the text asks for what only a clinician should give."""
    words = read(text)
    for asks, refusal in _REQUESTS:
        if any(not _NOT_ASKING.occur_in(context_of(words, *ask.span())) for ask in asks.matches(words.plain)):
            return refusal
    return None
