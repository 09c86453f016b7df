"""What can go wrong in a call, as far as its score, its timings and its turns show."""

from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum

from django.utils.translation import gettext_lazy as _

from symptoms.language.reports import Intent
from voice.calls.tracing.trace import Mark, Moment
from voice.studies.scoring.measures import Measures
from voice.thread.outcomes import Outcome, Topic
from voice.thread.voices.delivery import Request

LONG_WAIT = 3.0  # seconds


class Trouble(StrEnum):
    TALKED_OVER = "talked_over"
    LONG_WAIT = "long_wait"
    REPEATS = "repeats"
    CORRECTED = "corrected"
    NOTHING_SAVED = "nothing_saved"
    ABANDONED = "abandoned"
    ERRORS = "errors"
    RATED_HARD = "rated_hard"
    NOT_HEARD = "not_heard"
    CUT_SHORT = "cut_short"
    PASSED_OVER = "passed_over"
    TOO_FAST = "too_fast"
    TOO_SLOW = "too_slow"


WORDING = {
    Trouble.TALKED_OVER: _("Juno talked over the patient"),
    Trouble.LONG_WAIT: _("The patient waited more than 3 seconds for Juno"),
    Trouble.REPEATS: _("Something had to be said again"),
    Trouble.CORRECTED: _("An entry was corrected or undone"),
    Trouble.NOTHING_SAVED: _("Nothing was saved"),
    Trouble.ABANDONED: _("The patient gave up on the call"),
    Trouble.ERRORS: _("Something failed"),
    Trouble.RATED_HARD: _("The patient found it hard work"),
    Trouble.NOT_HEARD: _("Juno couldn’t make out some speech"),
    Trouble.CUT_SHORT: _("The patient stopped Juno, or asked it to say less"),
    Trouble.PASSED_OVER: _("A follow-up question went unanswered"),
    Trouble.TOO_FAST: _("The patient asked Juno to slow down"),
    Trouble.TOO_SLOW: _("The patient asked Juno to speed up"),
}


def troubles_in(
    measures: Measures, moments: Sequence[Moment], outcomes: Iterable[Outcome], requests: Mapping[Request, int]
) -> list[Trouble]:
    marks = {moment.mark for moment in moments}
    found = {
        Trouble.TALKED_OVER: measures.talked_over,
        Trouble.LONG_WAIT: measures.longest_silence > LONG_WAIT,
        Trouble.REPEATS: measures.repeats,
        Trouble.CORRECTED: measures.entries_corrected,
        Trouble.NOTHING_SAVED: not measures.entries_saved,
        Trouble.ABANDONED: measures.abandoned,
        Trouble.ERRORS: measures.errors,
        Trouble.RATED_HARD: measures.rating == -1,
        Trouble.NOT_HEARD: Mark.NOT_HEARD in marks,
        Trouble.CUT_SHORT: Mark.STOP_PRESSED in marks or Request.SHORTER in requests,
        Trouble.PASSED_OVER: any(map(_passes_over_a_question, outcomes)),
        Trouble.TOO_FAST: Request.SLOWER in requests,
        Trouble.TOO_SLOW: Request.FASTER in requests,
    }
    return [trouble for trouble, happened in found.items() if happened]


def _passes_over_a_question(outcome: Outcome) -> bool:
    question = outcome.answers
    if not question or question.topic not in (Topic.SEVERITY, Topic.DOSE):
        return False
    answered = any(change.entry_id == question.entry_id for change in outcome.changes)
    return not answered and outcome.intent not in (Intent.WAIT, Intent.REPEAT)
