"""Taken, snooze and skip. Pressing twice, or on two devices, logs one dose."""

from datetime import datetime, timedelta
from enum import StrEnum

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from symptoms.language.reports import Kind, Report
from symptoms.models import Entry, Source
from symptoms.reminders.doses import part_of_day
from symptoms.reminders.models import About, Notice
from symptoms.reminders.selectors import UNDONE, is_wanted
from symptoms.services import delete_entry, log_entry
from symptoms.taps.offers import AS_USUAL
from symptoms.taps.services import log_tap

SNOOZE, REFILL_SNOOZE = timedelta(minutes=30), timedelta(days=1)
TIME_TO_ANSWER = timedelta(hours=1)  # after a snooze ends


class Reply(StrEnum):
    DONE = "done"
    SNOOZE = "snooze"
    SKIP = "skip"


@transaction.atomic
def answer(*, notice: Notice, reply: Reply) -> Notice:
    """Returns it as it now stands. It stays open if the journal had already answered it."""
    notice, now = _locked(notice), timezone.now()
    state = Notice.State.DONE if reply == Reply.DONE else Notice.State.SKIPPED
    if notice.state != Notice.State.OPEN:
        if reply != Reply.SNOOZE and notice.state != state:
            raise ValidationError(_("That reminder was already answered differently. Nothing has changed."))
        return notice
    if notice.expires_at <= now:
        raise ValidationError(_("That reminder is out of date, so nothing was saved. You can add it in the journal."))
    if not is_wanted(notice):
        return notice
    notice.answered_at = now
    if reply == Reply.SNOOZE:
        notice.snoozed_until = notice.send_at = now + (REFILL_SNOOZE if notice.reminder.follows_supply else SNOOZE)
        notice.expires_at, notice.attempts = max(notice.expires_at, notice.snoozed_until + TIME_TO_ANSWER), 0
    else:
        notice.state, notice.send_at, notice.entry = state, None, _log(notice, reply, now)
    notice.save()
    return notice


@transaction.atomic
def take_back(*, notice: Notice) -> None:
    notice = _locked(notice)
    if not notice.answered_at:
        return
    if notice.entry:
        delete_entry(entry=notice.entry)
    notice.state = Notice.State.OPEN
    notice.entry = notice.answered_at = notice.snoozed_until = notice.send_at = None
    notice.save()


def _locked(notice: Notice) -> Notice:
    owner = User.objects.select_for_update().get(pk=notice.owner_id)
    owner.notices.filter(UNDONE, pk=notice.pk).update(state=Notice.State.OPEN, entry=None, answered_at=None)
    if fresh := owner.notices.filter(pk=notice.pk).first():
        return fresh
    raise ValidationError(_("That reminder has been changed or stopped, so nothing was saved."))


def _log(notice: Notice, reply: Reply, now: datetime) -> Entry | None:
    reminder, owner = notice.reminder, notice.owner
    if reminder.about == About.CHECK_IN and reply == Reply.DONE:
        entry, is_new = log_tap(patient=owner, offer=AS_USUAL)
        return entry if is_new else None
    if reminder.about != About.DOSE:
        return None
    taken = reply == Reply.DONE
    value, unit = amount_of(notice) if taken else (None, "")
    at = now if taken else notice.due_at
    report = Report(kind=Kind.MEDICATION, name=reminder.medicine, at=at, present=taken, value=value, unit=unit)
    return log_entry(owner=owner, report=report, source=Source.FORM)


def amount_of(notice: Notice) -> tuple[float | None, str]:
    """From the medicine list, and only if that leaves no doubt."""
    courses = list(notice.owner.courses.filter(name=notice.reminder.medicine, stopped_on=None))
    part = part_of_day(notice.due_at, notice.owner.zone)
    amounts = {(course.value, course.unit) for course in [c for c in courses if part in c.regimen.due] or courses}
    return amounts.pop() if len(amounts) == 1 else (None, "")
