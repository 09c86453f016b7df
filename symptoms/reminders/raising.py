"""Turns reminders that have fallen due into notices. Only the latest slot counts, so downtime leaves no backlog."""

from datetime import datetime, timedelta

from django.db import transaction

from symptoms.appointments.models import Appointment
from symptoms.reminders.models import About, Notice, Reminder
from symptoms.reminders.schedule import DAY, Slot
from symptoms.reminders.selectors import visit_slots
from symptoms.reminders.supply import supply_of

LOOK_AGAIN = timedelta(minutes=10)  # for a new time zone, or a new appointment
SHOWN_FOR: dict[str, timedelta] = {
    About.DOSE: timedelta(hours=12),
    About.REFILL: 3 * DAY,
    About.APPOINTMENT: timedelta(hours=12),
    About.CHECK_IN: timedelta(hours=5),
    About.OTHER: DAY,
}
KEPT_FOR = 90 * DAY
_ANSWERED = (Notice.State.DONE, Notice.State.SKIPPED)


def waiting(now: datetime) -> list[Reminder]:
    reminders = Reminder.objects.filter(check_at__lte=now, owner__is_active=True)
    return list(reminders.select_related("owner").order_by("check_at"))


@transaction.atomic
def raise_notices(*, reminder: Reminder, now: datetime) -> None:
    following = reminder.schedule.following(now, reminder.owner.zone)
    check_at = min(following.at, now + LOOK_AGAIN) if following else now + KEPT_FOR
    # Claiming it also leaves alone one that has been changed or stopped since it was read.
    if not Reminder.objects.filter(pk=reminder.pk, check_at=reminder.check_at).update(check_at=check_at):
        return
    if reminder.follows_appointments:
        today = now.astimezone(reminder.owner.zone).date()
        for visit in reminder.owner.appointments.filter(on__range=(today, today + DAY)):
            for visit_slot, expires_at in visit_slots(reminder, visit):
                _raise(reminder, visit_slot, expires_at, now, visit)
    elif slot := reminder.schedule.latest(now, reminder.owner.zone):
        expires_at = slot.at + SHOWN_FOR[reminder.about]
        if not reminder.follows_supply:
            _raise(reminder, slot, min(expires_at, following.at) if following else expires_at, now)
        elif _is_time_to_reorder(reminder, slot, now):
            _raise(reminder, slot, expires_at, now)


def forget_old(now: datetime) -> None:
    # An answered refill is what keeps Juno from asking again before the next count.
    Notice.objects.filter(due_at__lt=now - KEPT_FOR).exclude(reminder__about=About.REFILL, state__in=_ANSWERED).delete()
    Reminder.objects.filter(on__lt=(now - 7 * DAY).date(), every_days=1).delete()


def is_reordered(reminder: Reminder) -> bool:
    """Or skipped, since the last count."""
    return reminder.notices.filter(state__in=_ANSWERED, answered_at__gt=reminder.counted_at).exists()


def _is_time_to_reorder(reminder: Reminder, slot: Slot, now: datetime) -> bool:
    # With half a day's slack, as three days are not always 72 hours.
    still_showing = reminder.notices.filter(state=Notice.State.OPEN, expires_at__gt=slot.at + DAY / 2).exists()
    return not still_showing and not is_reordered(reminder) and supply_of(reminder, now).low


def _raise(
    reminder: Reminder, slot: Slot, expires_at: datetime, now: datetime, visit: Appointment | None = None
) -> None:
    if not reminder.since <= slot.at <= now < expires_at:
        return
    values = {"owner": reminder.owner, "appointment": visit, "due_at": slot.at, "expires_at": expires_at}
    notice, is_new = reminder.notices.get_or_create(key=slot.key, defaults=values | {"send_at": now})
    if is_new:  # one that was snoozed past this gives way to it
        earlier = reminder.notices.filter(appointment=visit, expires_at__gt=now).exclude(pk=notice.pk)
        earlier.update(expires_at=now)
