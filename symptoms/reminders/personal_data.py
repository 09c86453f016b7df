from typing import Annotated

from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from pydantic import Field

from accounts.holdings import Holding, register
from symptoms.reminders.models import Notice, Preferences, Reminder
from symptoms.reminders.raising import LOOK_AGAIN
from symptoms.reminders.services import MOST_REMINDERS, MOST_TIMES

_Clock = Annotated[str, Field(pattern=r"^([01][0-9]|2[0-3]):[0-5][0-9](:[0-5][0-9])?$")]
_SCHEDULE = {
    "times": Annotated[list[_Clock], Field(min_length=1, max_length=MOST_TIMES)],
    "weekdays": list[Annotated[int, Field(strict=True, ge=0, le=6)]],
}


def _look_later(reminder: Reminder) -> None:
    """By then its notices are back too, and they keep a slot from being raised twice."""
    reminder.check_at = timezone.now() + LOOK_AGAIN


def _send_no_more(notice: Notice) -> None:
    notice.send_at = None


register(
    Holding(
        Reminder,
        restored=True,
        label=_("Reminders"),
        most_restored=10 * MOST_REMINDERS,
        shapes=_SCHEDULE,
        before_restoring=_look_later,
    ),
    Holding(Notice, restored=True, before_restoring=_send_no_more),
    Holding(Preferences, restored=True),
)
