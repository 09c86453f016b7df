"""The one way to run a tool, whether local understanding or a language model chose it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext_lazy as _

from voice.assistant import steps
from voice.assistant.results import Answer, Result, Scope, ToolFailed
from voice.assistant.steps import Step
from voice.assistant.tools import prescriptions, sharing, summaries
from voice.assistant.tools.journal import changing, comparing, counting, measuring, medicines, patterns
from voice.assistant.tools.reminding import managing, setting
from voice.decisions.errands.runner import CHANGE_THE_LIST

TOOLS: dict[type, Callable[[Any, Scope], Result]] = {
    steps.Count: counting.count,
    steps.List: counting.list_entries,
    steps.Worst: measuring.worst,
    steps.Average: measuring.average,
    steps.Last: measuring.last,
    steps.Compare: comparing.compare,
    steps.Correct: changing.correct,
    steps.Delete: changing.delete,
    steps.Medicines: medicines.medicines,
    steps.Patterns: patterns.patterns,
    steps.ChangeMedicine: prescriptions.change_medicine,
    steps.Summary: summaries.summary,
    steps.Share: sharing.share,
    steps.Remind: setting.remind,
    steps.Reminders: managing.reminders,
}
# What a granted approval does, by its action.
ACTIONS: dict[str, Callable[[Any, Scope], Answer]] = {
    changing.DELETE_ENTRIES: changing.delete_approved,
    CHANGE_THE_LIST: prescriptions.change_the_list,
    sharing.SHARE_THE_JOURNAL: sharing.prepare_share,
}
# How to stop a step that has given `Started`.
STOPS: dict[type, Callable[[Any, Scope], object]] = {steps.Summary: summaries.stop_summary}
TITLES = {
    steps.Count: _("Counting entries"),
    steps.List: _("Listing entries"),
    steps.Worst: _("Finding the highest or lowest"),
    steps.Average: _("Working out an average"),
    steps.Last: _("Finding an entry"),
    steps.Compare: _("Comparing two periods"),
    steps.Correct: _("Correcting an entry"),
    steps.Delete: _("Deleting entries"),
    steps.Medicines: _("Reading the medicine list"),
    steps.ChangeMedicine: _("Changing the medicine list"),
    steps.Patterns: _("Looking for patterns"),
    steps.Summary: _("Visit summary"),
    steps.Share: _("Sharing the journal"),
    steps.Remind: _("Setting a reminder"),
    steps.Reminders: _("Reminders"),
}
READERS = (
    steps.Count,
    steps.List,
    steps.Worst,
    steps.Average,
    steps.Last,
    steps.Compare,
    steps.Medicines,
    steps.Patterns,
)


def run_step(step: Step, scope: Scope) -> Result:
    """Raises ToolFailed, having changed nothing."""
    tool = TOOLS[type(step)]
    if isinstance(step, READERS):  # with no transaction, which on SQLite would hold up every writer
        return tool(step, scope)
    with _all_or_nothing():
        return tool(step, scope)


def carry_out(action: str, arguments: Any, scope: Scope) -> Answer:
    """Only for an approval that has just been granted, and in the same transaction."""
    with _all_or_nothing():
        return ACTIONS[action](arguments, scope)


def abandon(step: Step, scope: Scope) -> None:
    """Stops whatever a step has started. Harmless for any other step."""
    if stop := STOPS.get(type(step)):
        stop(step, scope)


def title_of(step: Step) -> str:
    return str(TITLES[type(step)])


@contextmanager
def _all_or_nothing() -> Iterator[None]:
    try:
        with transaction.atomic():
            yield
    except ValidationError as error:
        raise ToolFailed(" ".join(error.messages)) from error
