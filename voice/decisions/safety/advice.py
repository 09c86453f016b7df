"""Recognise a request for a diagnosis or for advice on medicines, which Juno declines."""

from collections.abc import Iterator

from .files import load
from .likeness import margin, scored
from .passages import passages
from .phrases import Phrases
from .scope import context_of
from .words import Span, Words, read

_DATA = load("advice.yaml")
_ASKING, _NOT_ASKING = Phrases(_DATA["asking"]), Phrases(_DATA["not_asking"])
_PASSED_ON, _OF_THE_JOURNAL = Phrases(_DATA["passed_on"]), Phrases(_DATA["of_the_journal"])
_ASKS = {kind["label"]: Phrases(kind["asks"]) for kind in _DATA["requests"]}
_REFUSALS: dict[str, str] = {kind["label"]: kind["refusal"] for kind in _DATA["requests"]}
_DECLINE_FROM = 0.17  # a margin
_LEAD_IN = 60  # characters


def declined(text: str) -> str | None:
    """The refusal to speak, if the text asks for what only a clinician should give."""
    words = read(text)
    meant = (label for label, span in _requests(words) if _is_for_juno(words, span))
    return next((_REFUSALS[label] for label in meant), None)


def _is_for_juno(words: Words, span: Span) -> bool:
    lead_in = _PASSED_ON.matches(words.plain, max(0, span[0] - _LEAD_IN), span[0] + 1)
    return not any(lead_in) and not _NOT_ASKING.occur_in(context_of(words, *span))


def _requests(words: Words) -> Iterator[tuple[str, Span]]:
    """The kind of each request and where it is asked: those that a phrase finds, then those like an example."""
    for label, asks in _ASKS.items():
        yield from ((label, ask.span()) for ask in asks.matches(words.plain))
    if _OF_THE_JOURNAL.begin(words.plain):
        return
    cues = {span: cue for span in passages(words) if (cue := _cue(words, span))}
    for span, scores in scored(words, list(cues)):
        if margin(sum(scores[label] for label in _REFUSALS), scores) >= _DECLINE_FROM:
            yield max(_REFUSALS, key=scores.__getitem__), cues[span]


def _cue(words: Words, span: Span) -> Span | None:
    """The first words that ask something, unbroken: "I have. I took it" holds no "have I"."""
    cues = (cue.span() for cue in _ASKING.matches(words.plain, span[0], span[1] + 1))
    return next(((start, end) for start, end in cues if not {",", "."} & set(words.marked[start + 1 : end - 1])), None)
