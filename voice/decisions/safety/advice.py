"""Recognise a request for a diagnosis or for advice on medicines, which Juno declines."""

from .files import load
from .phrases import any_of
from .words import read

_DATA = load("advice.yaml")
_FOR_LATER = any_of(_DATA["for_later"])
_REQUESTS = [(any_of(kind["asks"]), kind["refusal"]) for kind in _DATA["requests"]]


def declined(text: str) -> str | None:
    """The refusal to speak, if the text asks for what only a clinician should give."""
    words = read(text)
    for asks, refusal in _REQUESTS:
        for request in asks.finditer(words.plain):
            sentence = words.marked.rfind(".", 0, request.start() + 1)
            if not _FOR_LATER.search(words.plain, max(sentence, request.start() - 100), request.start() + 1):
                return str(refusal)
    return None
