"""One measure's tallies, sorted into what can honestly share a scale, and what has no place on one."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date

from symptoms.language.reports import Kind
from symptoms.language.scales import grade_apart
from symptoms.timeline.series import Tally

MINUTES_IN = {"min": 1, "h": 60}


@dataclass(slots=True)
class Amounts:
    """One day's, in one unit."""

    count: int = 0
    total: float = 0
    low: float = float("inf")
    high: float = 0
    lower_count: int = 0
    lower_total: float = 0

    def add(self, tally: Tally, factor: float) -> None:
        self.count += tally.amounts
        self.total += tally.total * factor
        self.low, self.high = min(self.low, tally.low * factor), max(self.high, tally.high * factor)
        self.lower_count += tally.lower_numbers
        self.lower_total += tally.lower_total or 0


@dataclass
class Readings:
    ratings: dict[date, float] = field(default_factory=dict)  # each day's highest, out of 10
    grades: dict[str, dict[date, float]] = field(default_factory=lambda: defaultdict(dict))  # the same, by other scale
    amounts: dict[str, dict[date, Amounts]] = field(default_factory=lambda: defaultdict(lambda: defaultdict(Amounts)))
    words: dict[str, set[date]] = field(default_factory=lambda: defaultdict(set))
    bare: set[date] = field(default_factory=set)  # it happened, with no figure or word
    absent: set[date] = field(default_factory=set)


def sort_out(kind: str, tallies: Sequence[Tally]) -> Readings:
    """Only hours and minutes are converted, into whichever is used more, so that a day's total is whole."""
    readings = Readings()
    clock_units = Counter(tally.unit for tally in tallies if tally.unit in MINUTES_IN)
    clock_unit = max(clock_units, key=clock_units.__getitem__, default="")
    for tally in tallies:
        grade = grade_apart(tally.scale, tally.word, tally.high, severity=tally.severity, present=tally.present)
        if grade is not None:
            by_day = readings.grades[tally.scale]
            by_day[tally.day] = max(grade, by_day.get(tally.day, 0))
            continue
        if not tally.present:
            readings.absent.add(tally.day)
            continue
        amounts = 0 if kind == Kind.SYMPTOM else tally.amounts  # a symptom's amount is not its severity
        if amounts and tally.unit in MINUTES_IN:
            readings.amounts[clock_unit][tally.day].add(tally, MINUTES_IN[tally.unit] / MINUTES_IN[clock_unit])
        elif amounts:
            readings.amounts[tally.unit][tally.day].add(tally, 1)
        _rate(readings, tally, has_amounts=amounts == tally.entries)
    if kind == Kind.SYMPTOM:
        readings.bare = readings.bare.difference(readings.ratings, *readings.grades.values(), *readings.words.values())
    return readings


def _rate(readings: Readings, tally: Tally, *, has_amounts: bool) -> None:
    if tally.severity is not None:
        readings.ratings[tally.day] = max(tally.severity, readings.ratings.get(tally.day, 0))
    elif tally.word:
        word = tally.word.lower()
        readings.words[f"{word} ({tally.scale})" if tally.scale else word].add(tally.day)
    elif not has_amounts:
        readings.bare.add(tally.day)
