"""A message that is only the word on a due reminder's button presses it."""

import re
from dataclasses import dataclass

from django.utils import timezone

from symptoms.reminders import cards, selectors
from symptoms.reminders.answering import Reply, answer
from symptoms.reminders.models import About
from voice.thread.models import Turn
from voice.thread.outcomes import Action, Change

WHICH_ONE = "More than one reminder is due, so I've changed nothing. Please use its button."
# Each with the kinds of reminder that it can answer. "Done" may be goodbye, so it never logs a dose.
_WORDS = (
    (r"taken(?: it)?|(?:i )?(?:just )?took it|i'?ve taken it", Reply.DONE, (About.DOSE,)),
    (r"(?:re)?ordered(?: it)?", Reply.DONE, (About.REFILL,)),
    (r"done", Reply.DONE, (About.OTHER,)),
    (r"snooze(?: it)?", Reply.SNOOZE, tuple(About)),
    (r"skip(?: it)?", Reply.SKIP, tuple(About)),
)


@dataclass(frozen=True)
class Pressed:
    text: str
    logged: tuple[Change, ...] = ()


def press_by_word(turn: Turn) -> Pressed | None:
    """None if it is about something else. "Skip", straight after a question, skips the question."""
    words, outcome = turn.text.lower().replace("’", "'").strip(" .!"), turn.outcome
    reply, kinds = next(((reply, kinds) for said, reply, kinds in _WORDS if re.fullmatch(said, words)), (None, ()))
    if reply is None or outcome.changes or outcome.errands or outcome.job_id or outcome.memory.act:
        return None
    if reply == Reply.SKIP and outcome.answers:
        return None
    now = timezone.now()
    due = [each for each in selectors.due(turn.owner, now) if each.reminder.about in kinds]
    due = [each for each in due if each.due_at <= turn.spoken_at]  # the message may have waited in the queue
    if len(due) != 1:
        return Pressed(WHICH_ONE) if due else None
    notice = answer(notice=due[0], reply=reply)
    logged = (Change(Action.SAVED, notice.entry.as_report()),) if notice.entry else ()
    return Pressed(f"{cards.receipt(notice, now.astimezone(turn.owner.zone))}.", logged)
