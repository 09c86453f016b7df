"""When a reminder falls due. Times are on the patient's wall clock; moments are in UTC, so they compare truly."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo

DAY = timedelta(days=1)
BEFORE_A_VISIT = timedelta(hours=2)
MORNING_OF_A_VISIT = time(8)


@dataclass(frozen=True, order=True)
class Slot:
    at: datetime
    key: str  # by the wall clock, so that neither a clock change nor a new time zone brings it round again


@dataclass(frozen=True, kw_only=True)
class Schedule:
    times: tuple[time, ...]
    weekdays: tuple[int, ...] = ()  # Monday is 0; none means any
    on: date | None = None  # the only day, or with `every_days`, the first
    every_days: int = 1

    @property
    def once(self) -> bool:
        return self.on is not None and self.every_days == 1

    @property
    def longest_gap(self) -> timedelta:
        return DAY * (7 if self.weekdays else self.every_days) + DAY

    def falls_on(self, day: date) -> bool:
        if self.on is None:
            return not self.weekdays or day.weekday() in self.weekdays
        return day == self.on if self.once else day >= self.on and (day - self.on).days % self.every_days == 0

    def slots(self, since: datetime, until: datetime, zone: tzinfo) -> list[Slot]:
        """In order, both ends included."""
        first, last = since.astimezone(zone).date() - DAY, until.astimezone(zone).date()
        days = filter(self.falls_on, (first + DAY * n for n in range((last - first).days + 1)))
        # When the clocks skip, 02:30 and 03:30 are one moment.
        found = {moment(day, clock, zone): f"{day}T{clock:%H:%M}" for day in days for clock in self.times}
        return sorted(Slot(at, key) for at, key in found.items() if since <= at <= until)

    def latest(self, now: datetime, zone: tzinfo) -> Slot | None:
        return max(self.slots(now - self.longest_gap, now, zone), default=None)

    def following(self, now: datetime, zone: tzinfo) -> Slot | None:
        start = max(now, moment(self.on, time.min, zone)) if self.on else now
        return next((slot for slot in self.slots(start, start + self.longest_gap, zone) if slot.at > now), None)


def moment(day: date, clock: time, zone: tzinfo) -> datetime:
    """A time that the clocks repeat is its first showing. One that they skip comes as much later as they jump."""
    return datetime.combine(day, clock, zone).astimezone(UTC)


def before_visit(on: date, at: time | None, evening: time, zone: tzinfo) -> list[tuple[Slot, datetime]]:
    """The evening before, and shortly before. Each comes with the moment at which it stops being of use."""
    over = moment(on, at, zone) if at else moment(on + DAY, time.min, zone)
    soon = over - BEFORE_A_VISIT if at else moment(on, MORNING_OF_A_VISIT, zone)
    visit = f"{on}T{at:%H:%M}" if at else str(on)
    return [(Slot(moment(on - DAY, evening, zone), f"{visit} eve"), soon), (Slot(soon, f"{visit} soon"), over)]


def is_between(clock: time, start: time | None, end: time | None) -> bool:
    """From `start` up to `end`, which may be after midnight."""
    if start is None or end is None:
        return False
    return start <= clock < end if start <= end else clock >= start or clock < end
