"""Where the same words could be for the journal, for memory or for a refusal. No I/O."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime

from symptoms.language.notes import note
from symptoms.language.reports import Reading
from symptoms.language.requests.phrases import without
from symptoms.language.requests.reader import without_questions
from voice.decisions import safety
from voice.memory.language.reader import read_for_memory
from voice.memory.language.shapes import Ask

_ANY_DAY = datetime(2000, 1, 1, tzinfo=UTC)  # what is asked doesn't depend on it


def refusal_for(text: str) -> str | None:
    return safety.declined(without_questions(text))


def memory_may_answer(text: str) -> bool:
    """Whether all that would be declined is a question like "what helps my dizziness?", which they may have told."""
    reading = read_for_memory(text, now=_ANY_DAY)
    return reading.ask == Ask.RECALL and not refusal_for(text.replace(reading.asked_in, ""))


def without_generalities(text: str, generalities: Sequence[str]) -> str:
    """So that "salt helps my dizziness" logs neither salt nor dizziness."""
    return without(text, [(at, at + len(each)) for each in generalities if (at := text.find(each)) >= 0])


def with_generalities_noted(reading: Reading, generalities: Sequence[str], now: datetime) -> Reading:
    """They are still health talk, which the journal keeps whether or not memory is on."""
    return replace(reading, reports=(*reading.reports, *(note(each, now) for each in generalities)))
