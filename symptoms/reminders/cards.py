"""What the pages show of a reminder, and of one that is due."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any
from uuid import UUID

from django.utils import timezone
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from accounts.models import User
from symptoms.form_text import Amount, write_amount
from symptoms.language.reports import Precision
from symptoms.reminders import selectors, wording
from symptoms.reminders.answering import amount_of
from symptoms.reminders.models import About, Notice, Preferences, Reminder
from symptoms.reminders.raising import is_reordered
from symptoms.reminders.schedule import DAY
from symptoms.reminders.supply import supply_of

UNDO_SHOWN_FOR = timedelta(minutes=5)
PICTURES = {"dose": "medication", "refill": "plus", "appointment": "calendar", "check_in": "mood", "other": "bell"}


@dataclass(frozen=True, kw_only=True)
class Card:
    pk: UUID
    picture: str
    title: str
    detail: str
    note: str = ""
    done: str = ""  # the label of its first button


def due_panel(owner: User) -> dict[str, Any]:
    now = timezone.localtime(timezone=owner.zone)
    latest = selectors.answered_since(owner, timezone.now() - UNDO_SHOWN_FOR).first()
    return {
        "cards": [_due_card(notice, now) for notice in selectors.due(owner, timezone.now())],
        "answered": latest,
        "receipt": latest and receipt(latest, now),
    }


def receipt(notice: Notice, now: datetime) -> str:
    title = wording.headline(notice, now.date())
    if notice.state == Notice.State.OPEN and notice.snoozed_until:
        until = wording.at_moment(notice.snoozed_until, now)
        return _("Snoozed until %(time)s: %(title)s") % {"time": until, "title": title}
    if notice.state == Notice.State.SKIPPED:
        return (_("Logged as not taken: %s") if notice.reminder.about == About.DOSE else _("Skipped: %s")) % title
    if notice.reminder.about == About.CHECK_IN:
        return _("Saved: as usual")
    return f"{wording.DONE_LABELS[notice.reminder.about]}: {notice.reminder.medicine or title}"


def reminder_card(reminder: Reminder, preferences: Preferences, now: datetime) -> Card:
    detail = capfirst(wording.timing(reminder, now.date()))
    if reminder.follows_supply:
        detail = _("%(when)s. Now %(left)s.") % {
            "when": detail,
            "left": wording.remaining(supply_of(reminder, timezone.now())),
        }
    title, note = capfirst(wording.subject(reminder)), caveat(reminder, preferences, now)
    return Card(pk=reminder.pk, picture=PICTURES[reminder.about], title=title, detail=detail, note=note)


def caveat(reminder: Reminder, preferences: Preferences, now: datetime) -> str:
    """Why it may not come as they expect."""
    if selectors.is_stopped(reminder):
        return _("It is off while this medicine is stopped on your list.")
    if reminder.paused_until and reminder.paused_until > now:
        return _("It is paused until %s.") % wording.day(
            reminder.paused_until.astimezone(now.tzinfo).date(), now.date()
        )
    if reminder.follows_supply and is_reordered(reminder):
        return _("Update the count when the new supply arrives.")
    quiet = [wording.clock(at) for at in reminder.schedule.times if selectors.is_quiet(preferences, at)]
    if quiet and not (reminder.about == About.DOSE and preferences.doses_always):
        return _("Your quiet hours cover %s, so no notification will come then.") % wording.listed(quiet)
    return ""


def _due_card(notice: Notice, now: datetime) -> Card:
    reminder, title, note = notice.reminder, wording.headline(notice, now.date()), ""
    detail = _("Due %s") % wording.at_moment(notice.due_at, now)
    if reminder.about == About.DOSE:
        title = f"{title} {write_amount(Amount(*amount_of(notice)))}".strip()
        last = selectors.last_dose(reminder)
        if last and last.precision == Precision.MINUTE and now - last.at < DAY:
            note = _("Last logged %s") % wording.at_moment(last.at, now)
    elif reminder.follows_supply:
        detail = capfirst(wording.remaining(supply_of(reminder, timezone.now())))
    elif notice.appointment:
        detail = _("Appointment")
    elif reminder.about == About.CHECK_IN:
        detail = _("Only if you have the energy")
    done = str(wording.DONE_LABELS[reminder.about])
    return Card(pk=notice.pk, picture=PICTURES[reminder.about], title=title, detail=detail, note=note, done=done)
