"""The sums behind an answer, done in the database. Names and units are kept apart, except for hours and minutes."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from django.db.models import Avg, Count, Max, Min, Q, QuerySet, Sum

from symptoms.insights.diary import SLEEP, STEPS
from symptoms.language.reports import Kind
from symptoms.models import Entry
from symptoms.patterns.selectors import begins_a_night
from symptoms.timeline.local_day import LocalDay
from symptoms.timeline.readings import MINUTES_IN
from symptoms.timeline.selection import Selection
from voice.assistant.tools.journal import wording
from voice.assistant.tools.journal.inquiry import Inquiry

FELT = (None, Kind.SYMPTOM, Kind.MOOD, Kind.NOTE)  # an amount on one of these is not what it is measured by
BY_ENTRY = (Kind.VITAL, Kind.MEDICATION)  # the other kinds are averaged by day
SLEEP_FIELDS = ("name", "unit", "value", "at", "precision", "created_at")


@dataclass(frozen=True)
class Ratings:
    entries: int
    rated: int
    mean: float
    low: float
    high: float


@dataclass
class Amounts:
    """Of one name, in one unit."""

    kind: str
    name: str
    unit: str
    entries: int = 0
    by_day: dict[int, float] = field(default_factory=dict)
    lower_numbers: int = 0  # of blood pressures
    lower_total: float = 0

    @property
    def total(self) -> float:
        return sum(self.by_day.values())

    @property
    def mean(self) -> float:
        return self.total / (self.entries if self.kind in BY_ENTRY else len(self.by_day))

    def said(self, value: float) -> str:
        return wording.amount(self.kind, self.name, value, self.unit)

    def said_mean(self) -> str:
        """With what it is the mean of."""
        if self.kind == Kind.VITAL:
            lower = round(self.lower_total / self.lower_numbers) if self.lower_numbers else None
            mean = round(self.mean) if self.unit in wording.UNSAID_UNITS else wording.rounded(self.mean)
            reading = wording.amount(self.kind, self.name, mean, self.unit, lower)
            return f"{reading}, from {wording.counted(self.entries, 'reading')}"
        said = self.said(wording.rounded(self.mean))
        if self.kind == Kind.MEDICATION:
            return f"{said} a dose, from {wording.counted(self.entries, 'dose')}"
        each = "night" if (self.kind, self.name) == SLEEP else "day"
        return f"{said} a {each}, over the {wording.counted(len(self.by_day), each)} you logged it"


def ratings(inquiry: Inquiry) -> Ratings:
    rated = {"rated": Count("severity"), "mean": Avg("severity"), "low": Min("severity"), "high": Max("severity")}
    return Ratings(**inquiry.entries.aggregate(entries=Count("kind"), **rated))


def amounts(inquiry: Inquiry) -> list[Amounts]:
    """Most logged first."""
    if inquiry.kind in FELT:
        return []
    rows = _sleep_rows(inquiry) if inquiry.kind == Kind.SLEEP else _daily_rows(inquiry)
    used = Counter(row[1:3] for row in rows)
    found: dict[tuple[str, str], Amounts] = {}
    for kind, name, unit, day, count, total, highest, lower_numbers, lower_total in rows:
        if unit in MINUTES_IN:
            usual = "h" if used[name, "h"] >= used[name, "min"] else "min"
            unit, total = usual, total * MINUTES_IN[unit] / MINUTES_IN[usual]
        if (kind, name) == STEPS:
            unit = ""
        group = found.get((name, unit)) or found.setdefault((name, unit), Amounts(kind, name, unit))
        so_far = group.by_day.get(day, 0)
        # A step count is the day's so far, so a later one replaces it.
        group.by_day[day] = max(so_far, highest) if (kind, name) == STEPS else so_far + total
        group.entries += count
        group.lower_numbers += lower_numbers
        group.lower_total += lower_total or 0
    return sorted(found.values(), key=lambda group: (-group.entries, group.name, group.unit))


def days_with(inquiry: Inquiry) -> set[int]:
    """As ordinals. A symptom that was given an end counts on each day until then."""
    days = _days(inquiry, inquiry.entries)
    if inquiry.kind == Kind.SYMPTOM and inquiry.selection.present:
        lasting = inquiry.entries.exclude(ended_at=None)
        for first, last in lasting.values_list(_day(inquiry), LocalDay("ended_at", inquiry.journal.zone)).distinct():
            days.update(range(first, min(last, inquiry.span.until.toordinal()) + 1))
    return days


def days_told(inquiry: Inquiry) -> set[int]:
    """Those on which the patient logged something. A watch can fill in the others, and knows nothing of headaches."""
    kinds = [kind for kind in Kind if kind not in (Kind.VITAL, Kind.SLEEP)]
    during = Selection(since=inquiry.span.since, until=inquiry.span.until).entries(inquiry.journal)
    return _days(inquiry, during.filter(~Q(name=STEPS[1]), kind__in=kinds, habitual=False))


def _daily_rows(inquiry: Inquiry) -> list[Any]:
    measured = inquiry.entries.exclude(value=None).values_list("kind", "name", "unit", _day(inquiry))
    return list(measured.annotate(Count("value"), Sum("value"), Max("value"), Count("diastolic"), Sum("diastolic")))


def _sleep_rows(inquiry: Inquiry) -> list[Any]:
    """As `_daily_rows`. A night belongs to the day on which it ends, or two could be added into one."""
    rows, slept = [], inquiry.entries.exclude(value=None)
    for name, unit, value, at, precision, told in slept.values_list(*SLEEP_FIELDS):
        local = at.astimezone(inquiry.journal.zone)
        day = local.toordinal() + (name == SLEEP[1] and begins_a_night(local, precision, told))
        rows.append((Kind.SLEEP, name, unit, day, 1, value, value, 0, 0))
    return rows


def _days(inquiry: Inquiry, entries: QuerySet[Entry]) -> set[int]:
    return set(entries.values_list(_day(inquiry), flat=True).distinct())


def _day(inquiry: Inquiry) -> LocalDay:
    return LocalDay("at", inquiry.journal.zone)
