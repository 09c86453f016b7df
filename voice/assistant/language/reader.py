"""Takes a request for the assistant out of a turn."""

import re

from symptoms.language.reports import Context, Kind
from symptoms.language.vocabulary import canonical_name
from voice.assistant.steps import Count, Frozen, Request, Step, Subject, Summary


def read_request(text: str, *, context: Context, frozen: Frozen) -> Request | None:
    """None means that the turn is not for the assistant."""
    words = text.casefold().strip(" .?!")
    steps: tuple[Step, ...] = ()
    if words == "cancel that":
        return Request(words=text, cancels=True)
    if re.fullmatch(r"make (?:a|my) summary", words):
        steps = (Summary(),)
    elif asked := re.fullmatch(r"how many (.+?)(?: have i had)?", words):
        name = canonical_name(Kind.SYMPTOM, asked[1])
        steps = (Count(subject=Subject(kind=Kind.SYMPTOM, name=name)),) if name else ()
    else:
        return None
    return Request(words=text, steps=steps)
