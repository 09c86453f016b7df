"""Sets, pauses and stops reminders. Bad values raise ValidationError, and write nothing."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, time
from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from symptoms.reminders.models import About, Notice, Preferences, Reminder
from symptoms.reminders.schedule import DAY, Schedule, moment
from symptoms.reminders.selectors import preferences_of, standing

MOST_REMINDERS, MOST_TIMES, LONGEST_PAUSE_DAYS = 50, 12, 30
USUAL_TIMES = {
    About.REFILL: time(10),
    About.APPOINTMENT: time(18),
    About.CHECK_IN: time(19),
    About.OTHER: time(10),
}


@dataclass(frozen=True, kw_only=True)
class Wish:
    about: About
    schedule: Schedule
    medicine: str = ""
    text: str = ""
    doses_left: float | None = None  # None keeps the last count
    warn_days: int | None = None


@transaction.atomic
def set_reminder(*, owner: User, wish: Wish) -> Reminder:
    """Asking twice makes one reminder. More times for a medicine are added to it; a new count replaces the old."""
    User.objects.select_for_update().get(pk=owner.pk)
    others = standing(owner, timezone.now())
    if twin := next((each for each in others if _is_twin(each, wish)), None):
        if wish.about in (About.DOSE, About.OTHER) or wish.schedule.on:
            wish = replace(wish, schedule=replace(wish.schedule, times=twin.schedule.times + wish.schedule.times))
        return change_reminder(reminder=twin, wish=wish)
    if len(others) >= MOST_REMINDERS:
        raise ValidationError(_("Juno keeps up to %d reminders. Stop one first.") % MOST_REMINDERS)
    return change_reminder(reminder=Reminder(owner=owner), wish=wish)


@transaction.atomic
def change_reminder(*, reminder: Reminder, wish: Wish) -> Reminder:
    now, before = timezone.now(), (reminder.medicine, reminder.schedule)
    reminder.about, reminder.medicine, reminder.text = wish.about, wish.medicine, " ".join(wish.text.split())
    reminder.times = sorted({f"{clock:%H:%M}" for clock in wish.schedule.times})
    reminder.on, reminder.every_days = wish.schedule.on, wish.schedule.every_days
    reminder.weekdays = list(_weekdays(wish.schedule))
    reminder.warn_days = wish.warn_days or reminder.warn_days
    counted = reminder.follows_supply and wish.doses_left is not None
    if counted:
        reminder.doses_left, reminder.counted_at = wish.doses_left, now
    if counted or before != (reminder.medicine, reminder.schedule):
        reminder.since = now
    reminder.check_at = now
    _validate(reminder, now)
    reminder.save()
    for notice in reminder.notices.filter(state=Notice.State.OPEN):
        kept = reminder.schedule.slots(notice.due_at, notice.due_at, reminder.owner.zone)
        if counted or before[0] != reminder.medicine or not (kept or notice.appointment_id):
            notice.delete()
    return reminder


def stop_reminder(*, reminder: Reminder) -> None:
    """The doses logged from it stay in the journal."""
    reminder.delete()


@transaction.atomic
def pause(*, owner: User, until: date | None = None, only: Sequence[Reminder] = ()) -> datetime:
    """Up to the start of that day, and at least for the rest of this one. Returns when it ends."""
    today = timezone.localdate(timezone=owner.zone)
    if until and until < today:
        raise ValidationError(_("That day has passed."))
    if until and until > today + DAY * LONGEST_PAUSE_DAYS:
        raise ValidationError(_("A pause can last up to %d days.") % LONGEST_PAUSE_DAYS)
    end = moment(max(until or today, today + DAY), time.min, owner.zone)
    if only:
        owner.reminders.filter(pk__in=[each.pk for each in only]).update(paused_until=end)
    else:
        set_preferences(owner=owner, paused_until=end)
    return end


@transaction.atomic
def resume(*, owner: User) -> None:
    owner.reminders.update(paused_until=None)
    set_preferences(owner=owner, paused_until=None, resumed_at=timezone.now())


def resume_only(*, owner: User, only: Sequence[Reminder]) -> None:
    owner.reminders.filter(pk__in=[each.pk for each in only]).update(paused_until=None)


@transaction.atomic
def set_preferences(*, owner: User, **choices: Any) -> Preferences:
    preferences = preferences_of(owner)
    for name, value in choices.items():
        setattr(preferences, name, value)
    if (preferences.quiet_from is None) != (preferences.quiet_until is None):
        raise ValidationError(_("Quiet hours need both a start and an end, or neither."))
    if preferences.quiet_from is not None and preferences.quiet_from == preferences.quiet_until:
        raise ValidationError(_("Quiet hours can’t start and end at the same time."))
    preferences.save()
    return preferences


def _weekdays(schedule: Schedule) -> tuple[int, ...]:
    days = set(schedule.weekdays)
    return () if schedule.on or len(days) == 7 else tuple(sorted(days))


def _is_twin(reminder: Reminder, wish: Wish) -> bool:
    if (reminder.about, reminder.medicine, reminder.on) != (wish.about, wish.medicine, wish.schedule.on):
        return False
    if wish.about not in (About.DOSE, About.OTHER) and not reminder.on:
        return True
    days = (_weekdays(wish.schedule), wish.schedule.every_days)
    return reminder.text.lower() == wish.text.lower() and (tuple(reminder.weekdays), reminder.every_days) == days


def _validate(reminder: Reminder, now: datetime) -> None:
    if not 1 <= len(reminder.times) <= MOST_TIMES:
        raise ValidationError(_("A reminder needs from 1 to %d times of day.") % MOST_TIMES)
    reminder.full_clean(exclude=["owner"], validate_unique=False)
    if reminder.about in (About.DOSE, About.REFILL) and not reminder.medicine.strip():
        raise ValidationError(_("Say which medicine it is for."))
    if reminder.about == About.OTHER and not reminder.text:
        raise ValidationError(_("Say what to remind you of."))
    if reminder.follows_supply and reminder.doses_left is None:
        raise ValidationError(_("Say how many doses are left."))
    if reminder.every_days > 1 and not reminder.on:
        raise ValidationError(_("Say which day to start on."))
    if (reminder.on and reminder.on.year < 1900) or not reminder.schedule.following(now, reminder.owner.zone):
        raise ValidationError(_("That time has already passed."))
