"""Which scheduled dose a logged one was. Each answers for one at most, and midnight has no say in it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta, tzinfo

from symptoms.language.reports import Precision

EARLY = timedelta(hours=2)
SMALL_HOURS = timedelta(hours=4)  # which belong to the day before
PART_STARTS = ((21, "night"), (17, "evening"), (12, "afternoon"), (4, "morning"), (0, "night"))


@dataclass(frozen=True)
class Dose:
    """Taken, or said to be missed. Its moments are in UTC."""

    at: datetime
    precision: str = Precision.MINUTE
    answers: datetime | None = None  # the slot on whose reminder it was logged


def part_of_day(at: datetime, zone: tzinfo) -> str:
    return next(part for hour, part in PART_STARTS if at.astimezone(zone).hour >= hour)


def accounted_for(slots: Sequence[datetime], doses: Iterable[Dose], zone: tzinfo) -> set[datetime]:
    """Of `slots`, which are in order."""
    done: set[datetime] = set()
    # The surest first, so that a vague one takes what is left.
    for dose in sorted(doses, key=lambda dose: (not dose.answers, dose.precision == Precision.DAY, dose.at)):
        if slot := dose.answers or _slot_of(dose, slots, done, zone):
            done.add(slot)
    return done


def _slot_of(dose: Dose, slots: Sequence[datetime], done: set[datetime], zone: tzinfo) -> datetime | None:
    if dose.precision == Precision.DAY:
        day = dose.at.astimezone(zone).date()
        return next((slot for slot in slots if slot not in done and slot.astimezone(zone).date() == day), None)
    if dose.precision == Precision.PART_OF_DAY:
        part = (_waking_day(dose.at, zone), part_of_day(dose.at, zone))
        if alike := [slot for slot in slots if (_waking_day(slot, zone), part_of_day(slot, zone)) == part]:
            return next((slot for slot in alike if slot not in done), None)
    before = max((slot for slot in slots if slot <= dose.at), default=None)
    after = min((slot for slot in slots if slot > dose.at), default=None)
    if before and after:
        return after if _is_early(dose.at, before, after, before in done, zone) else before
    if after and _waking_day(after, zone) == _waking_day(dose.at, zone):
        return after
    return before


def _is_early(at: datetime, before: datetime, after: datetime, had_before: bool, zone: tzinfo) -> bool:
    """Whether it is the next dose taken early, and not the last one taken late."""
    nearer, today = after - at < at - before, _waking_day(at, zone)
    if nearer and after - at <= max(EARLY, (after - before) / 4):
        return True
    if _waking_day(after, zone) != today:
        return False
    return (nearer and had_before) if _waking_day(before, zone) == today else (nearer or had_before)


def _waking_day(at: datetime, zone: tzinfo) -> date:
    return (at.astimezone(zone) - SMALL_HOURS).date()
