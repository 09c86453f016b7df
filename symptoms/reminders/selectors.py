"""Reads a patient's reminders. Whether one is still wanted is worked out afresh, from the journal as it is now."""

from datetime import datetime, time

from django.db.models import Q, QuerySet

from accounts.models import User
from symptoms.appointments.models import Appointment
from symptoms.language.reports import Kind
from symptoms.models import FIRST_HAND, Entry
from symptoms.reminders.doses import EARLY, Dose, accounted_for
from symptoms.reminders.models import About, Notice, Preferences, Reminder
from symptoms.reminders.schedule import DAY, Slot, before_visit, is_between, moment

UNDONE = Q(entry__deleted_at__isnull=False)  # deleting what an answer logged takes the answer back


def preferences_of(owner: User) -> Preferences:
    return Preferences.objects.filter(owner=owner).first() or Preferences(owner=owner)


def standing(owner: User, now: datetime) -> list[Reminder]:
    """All but those for one day whose time has passed. Doses come first."""
    found = [each for each in owner.reminders.all() if each.schedule.following(now, owner.zone)]
    return sorted(found, key=lambda each: About.values.index(each.about))


def due(owner: User, now: datetime) -> list[Notice]:
    """Those to show, oldest first."""
    unanswered = owner.notices.filter(Q(state=Notice.State.OPEN) | UNDONE)
    notices = unanswered.filter(expires_at__gt=now).exclude(snoozed_until__gt=now)
    return [notice for notice in notices.select_related("reminder", "appointment") if is_wanted(notice)]


def answered_since(owner: User, since: datetime) -> QuerySet[Notice]:
    """Taken, skipped or snoozed, latest first."""
    answered = owner.notices.filter(answered_at__gte=since).exclude(UNDONE)
    return answered.select_related("reminder").order_by("-answered_at")


def is_wanted(notice: Notice) -> bool:
    reminder, owner = notice.reminder, notice.owner
    if notice.appointment:
        return any(slot.key == notice.key for slot, _ in visit_slots(reminder, notice.appointment))
    if reminder.about == About.CHECK_IN:
        logged = owner.entries.filter(FIRST_HAND, at__gte=start_of_day(owner, notice.due_at))
        return not logged.exclude(kind=Kind.MEDICATION).exists()
    return not is_stopped(reminder) and not (reminder.about == About.DOSE and is_logged(notice))


def is_stopped(reminder: Reminder) -> bool:
    """Its medicine has come off the list. It wakes again if that is restarted."""
    ends = list(reminder.owner.courses.filter(name=reminder.medicine).values_list("stopped_on", flat=True))
    return bool(ends) and all(ends)


def is_logged(notice: Notice) -> bool:
    owner, reminder = notice.owner, notice.reminder
    if reminder.schedule.once:  # "another one in two hours" is not answered by the one just taken
        return _doses(reminder).filter(FIRST_HAND, at__gt=max(reminder.since, notice.due_at - EARLY)).exists()
    schedules = [each.schedule for each in owner.reminders.filter(about=About.DOSE, medicine=reminder.medicine)]
    reach = reminder.schedule.longest_gap
    since, until = notice.due_at - 2 * reach, notice.due_at + reach
    slots = {slot.at for each in schedules for slot in each.slots(since, until, owner.zone)}
    answers = dict(owner.notices.filter(due_at__gte=since).exclude(entry=None).values_list("entry", "due_at"))
    near = _doses(reminder).filter(FIRST_HAND, at__range=(notice.due_at - reach, until))
    logged = near.values_list("pk", "at", "precision")
    doses = [Dose(at, precision, answers.get(pk)) for pk, at, precision in logged]
    return notice.due_at in accounted_for(sorted(slots | {notice.due_at}), doses, owner.zone)


def last_dose(reminder: Reminder) -> Entry | None:
    return _doses(reminder).filter(present=True).first()


def visit_slots(reminder: Reminder, visit: Appointment) -> list[tuple[Slot, datetime]]:
    slots = before_visit(visit.on, visit.time, reminder.schedule.times[0], reminder.owner.zone)
    return [(Slot(slot.at, f"{visit.pk} {slot.key}"), expires_at) for slot, expires_at in slots]


def paused_until(preferences: Preferences, now: datetime) -> datetime | None:
    if preferences.paused_until and preferences.paused_until > now:
        return preferences.paused_until
    if preferences.pause_on_crash:
        owner = preferences.owner
        today = owner.entries.filter(FIRST_HAND, at__gte=start_of_day(owner, now))
        crashes = today.filter(crash=True, present=True, ended_at=None)
        if preferences.resumed_at:
            crashes = crashes.filter(created_at__gt=preferences.resumed_at)
        if crashes.exists():
            return moment(now.astimezone(owner.zone).date() + DAY, time.min, owner.zone)
    return None


def is_quiet(preferences: Preferences, clock: time) -> bool:
    return is_between(clock, preferences.quiet_from, preferences.quiet_until)


def start_of_day(owner: User, at: datetime) -> datetime:
    return moment(at.astimezone(owner.zone).date(), time.min, owner.zone)


def _doses(reminder: Reminder) -> QuerySet[Entry]:
    return reminder.owner.entries.filter(kind=Kind.MEDICATION, name=reminder.medicine, habitual=False)
