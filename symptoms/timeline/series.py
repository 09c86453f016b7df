"""A journal day by day, one query for each question. A day without entries is missing from the answer, never zero."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import date
from functools import cache
from typing import NamedTuple

from django.db.models import CharField, Count, Max, Min, Q, QuerySet, Sum
from django.db.models.functions import Cast

from symptoms.language.reports import Kind
from symptoms.language.scales import ends_of, grade_on
from symptoms.models import Entry
from symptoms.taps.offers import AS_USUAL, CRASHED
from symptoms.timeline.local_day import LocalDay
from symptoms.timeline.periods import Period
from symptoms.viewing import Journal

CHARTED = (Kind.SYMPTOM, Kind.VITAL, Kind.SLEEP, Kind.ACTIVITY, Kind.MOOD)


class Measure(NamedTuple):
    kind: str
    name: str
    entries: int
    entry_id: str  # of one of them, which stands for the name in addresses


class Tally(NamedTuple):
    """One day's entries of one measure that agree in presence, unit and wording, and so can be put together."""

    day: date
    present: bool
    unit: str
    word: str
    scale: str
    entries: int
    severity: float | None  # the highest
    amounts: int  # how many of the entries have one
    total: float
    low: float
    high: float
    lower_numbers: int  # of blood pressures
    lower_total: float


class Rating(NamedTuple):
    number: float
    least: int = 0
    most: int = 10

    @property
    def tenths(self) -> int:
        """Of the way to its own scale's top, for drawing."""
        return int(10 * self.number / self.most + 0.5)


def extent(journal: Journal) -> Period | None:
    """From the first entry to today, or to the last shared day. A wrong clock can put an entry beyond today."""
    moments = journal.entries().values_list("at", flat=True)
    first, last = moments.order_by("at").first(), moments.order_by("-at").first()
    if not (first and last):
        return None
    since, until = (moment.astimezone(journal.zone).date() for moment in (first, last))
    return Period(*journal.clamp(since, max(until, journal.today)))


def measures(journal: Journal, since: date, until: date) -> list[Measure]:
    """What there is to chart, most logged first."""
    charted = _happenings(journal, since, until).filter(kind__in=CHARTED)
    rows = charted.exclude(kind=Kind.MOOD, scale="", severity=None).values_list("kind", "name")  # unrated moods
    found = (Measure(*row) for row in rows.annotate(Count("kind"), entry_id=Min(Cast("id", CharField()))))
    return sorted(found, key=lambda measure: (-measure.entries, measure.name))


def tallies(journal: Journal, wanted: Sequence[Measure], since: date, until: date) -> dict[Measure, list[Tally]]:
    by_name = {(measure.kind, measure.name): measure for measure in wanted}
    rows = (
        _happenings(journal, since, until)
        .filter(kind__in={measure.kind for measure in wanted}, name__in={measure.name for measure in wanted})
        .values_list("kind", "name", LocalDay("at", journal.zone), "present", "unit", "original_value", "scale")
        .annotate(Count("kind"), Max("severity"), Count("value"), Sum("value"), Min("value"), Max("value"))
        .annotate(Count("diastolic"), Sum("diastolic"))
    )
    found: dict[Measure, list[Tally]] = {measure: [] for measure in wanted}
    rating, day_of = cache(journal.rating), cache(date.fromordinal)
    for kind, name, day, present, unit, word, scale, *figures in rows:
        if measure := by_name.get((kind, name)):
            found[measure].append(Tally(day_of(day), present, unit, rating(word), rating(scale), *figures))
    return found


def logged_days(journal: Journal, since: date, until: date) -> set[date]:
    """Those with an entry of any kind that this reader may see."""
    days = _happenings(journal, since, until).values_list(LocalDay("at", journal.zone), flat=True).distinct()
    return set(map(date.fromordinal, days))


def usual_days(journal: Journal, since: date, until: date) -> set[date]:
    found = _happenings(journal, since, until).filter(kind=AS_USUAL.kind, name=AS_USUAL.name, present=True)
    return set(map(date.fromordinal, found.values_list(LocalDay("at", journal.zone), flat=True)))


def highest_ratings(journal: Journal, since: date, until: date) -> dict[date, Rating]:
    """Each day's highest, of any symptom: out of 10 if it has one, or else on the scale that it used most."""
    rated = _happenings(journal, since, until).filter(kind=Kind.SYMPTOM, present=True, severity__isnull=False)
    rows = rated.values_list(LocalDay("at", journal.zone)).annotate(Max("severity"))
    return _highest_grades(journal, since, until) | {date.fromordinal(day): Rating(severity) for day, severity in rows}


def _highest_grades(journal: Journal, since: date, until: date) -> dict[date, Rating]:
    graded = _happenings(journal, since, until).filter(kind=Kind.SYMPTOM, present=True, severity=None).exclude(scale="")
    rows = graded.values_list(LocalDay("at", journal.zone), "scale", "original_value", "value")
    days: dict[date, list[Rating]] = defaultdict(list)
    for day, scale, as_given, value in rows:
        if (ends := ends_of(scale)) and (grade := grade_on(scale, as_given, value)) is not None:
            days[date.fromordinal(day)].append(Rating(grade, *ends))
    return {day: _highest_on_commonest_scale(ratings) for day, ratings in days.items()}


def _highest_on_commonest_scale(ratings: Sequence[Rating]) -> Rating:
    uses = Counter((rating.least, rating.most) for rating in ratings)
    return max(ratings, key=lambda rating: (uses[rating.least, rating.most], rating.most, rating.least, rating.number))


def crash_spells(journal: Journal) -> list[tuple[date, date]]:
    """The first and last day of each entry that is a crash or part of one. With no end given, it is one day long."""
    of_any_kind = _happenings(journal).filter(kind__in=list(Kind))  # which lets the index by measure answer
    crashed = of_any_kind.filter(Q(crash=True) | Q(kind=CRASHED.kind, name=CRASHED.name), present=True)
    spells: dict[date, date] = defaultdict(lambda: date.min)
    for began, ended in crashed.values_list(LocalDay("at", journal.zone), LocalDay("ended_at", journal.zone)):
        first, last = date.fromordinal(began), date.fromordinal(ended or began)
        spells[first] = max(spells[first], last if journal.covers(last) else first)
    return list(spells.items())


def _happenings(journal: Journal, since: date = date.min, until: date = date.max) -> QuerySet[Entry]:
    """A habit ("I walk every day") happened on no day in particular."""
    return journal.entries(since, until).filter(habitual=False).order_by()
