"""How much of a medicine is left. It is an estimate: most doses are never logged, and silence is not a missed dose."""

from dataclasses import dataclass
from datetime import date, datetime, time

from symptoms.language.reports import Kind
from symptoms.medicines.models import Course
from symptoms.models import FIRST_HAND
from symptoms.reminders.models import About, Reminder
from symptoms.reminders.schedule import DAY, moment

FEW_DOSES = 3  # low, however seldom it is taken
RECENT_DAYS = 30  # over which the pace of an as-needed medicine is judged


@dataclass(frozen=True)
class Supply:
    doses: int
    days: int | None  # None with no schedule and no recent doses
    low: bool
    scheduled: bool


def supply_of(reminder: Reminder, now: datetime) -> Supply:
    owner, counted_at = reminder.owner, reminder.counted_at or now
    doses = owner.entries.filter(FIRST_HAND, kind=Kind.MEDICATION, name=reminder.medicine, habitual=False, at__lte=now)
    since_count = list(doses.filter(at__gt=counted_at).values_list("present", flat=True))
    expected, pace = _by_schedule(reminder, counted_at, now)
    used = max(since_count.count(True), expected - since_count.count(False))
    left = max(0, round((reminder.doses_left or 0) - used))
    scheduled = pace > 0
    pace = pace or doses.filter(present=True, at__gt=now - DAY * RECENT_DAYS).count() / RECENT_DAYS
    days = int(left / pace) if pace else None
    few = left <= (1 if scheduled else FEW_DOSES)
    return Supply(left, days, few or (days is not None and days <= reminder.warn_days), scheduled)


def _by_schedule(reminder: Reminder, since: datetime, now: datetime) -> tuple[float, float]:
    """The doses due between those moments, and those due each day now. The list says, or else its reminders do."""
    owner = reminder.owner
    courses = [course for course in owner.courses.filter(name=reminder.medicine) if _pace(course)]
    pace = sum(_pace(course) for course in courses if not course.stopped_on)
    if pace:
        expected = 0.0
        for course in courses:
            start = max(since, moment(course.started_on or date(1900, 1, 1), time.min, owner.zone))
            end = moment(course.stopped_on, time.min, owner.zone) if course.stopped_on else now
            expected += _pace(course) * max(0, (end - start) / DAY)
        return expected, pace
    schedules = [each.schedule for each in owner.reminders.filter(about=About.DOSE, medicine=reminder.medicine)]
    pace = sum(len(s.times) * (len(s.weekdays) or 7) / 7 / s.every_days for s in schedules if not s.once)
    return pace * ((now - since) / DAY), pace


def _pace(course: Course) -> float:
    if course.as_needed:
        return 0
    return (course.times_a_day or len(course.parts) or int(course.every_days > 1)) / course.every_days
