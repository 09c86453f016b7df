"""Crashes, and the three days before each: the payback for an effort usually comes 12 to 72 hours after it."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date, timedelta
from functools import reduce
from operator import or_
from typing import NamedTuple

from django.utils import timezone

from symptoms.language.reports import Kind
from symptoms.models import Entry
from symptoms.timeline import series
from symptoms.timeline.periods import Period
from symptoms.viewing import Journal

LEAD_UP = timedelta(3)
EFFORT_AND_REST = (Kind.ACTIVITY, Kind.SLEEP)
MOST_ENTRIES_A_DAY = 6


class DayBefore(NamedTuple):
    day: date
    shared: bool
    logged: bool
    entries: list[Entry]  # of activity and sleep
    more: int


def crashes(journal: Journal) -> list[Period]:
    """Oldest first. Crash days that touch are one crash."""
    found: list[Period] = []
    for since, until in sorted(series.crash_spells(journal)):
        if found and since <= found[-1].until + timedelta(1):
            found[-1] = Period(found[-1].since, max(until, found[-1].until))
        else:
            found.append(Period(since, until))
    return found


def lead_up(crash: Period) -> Period:
    return Period(crash.since - LEAD_UP, crash.since - timedelta(1))


def days_within(period: Period, spells: Sequence[Period]) -> set[date]:
    return {day for spell in spells if (part := spell.overlap(period)) for day in part.days}


def days_before(journal: Journal, wanted: Sequence[Period]) -> dict[Period, list[DayBefore]]:
    if not wanted:
        return {}
    spells = [lead_up(crash) for crash in wanted]
    during = reduce(or_, (journal.during("at", spell.since, spell.until) for spell in spells))
    around = journal.entries(min(spell.since for spell in spells), max(spell.until for spell in spells))
    by_day: dict[date, list[Entry]] = defaultdict(list)
    for entry in around.filter(during, habitual=False).order_by("at"):
        by_day[timezone.localdate(entry.at, journal.zone)].append(entry)

    def describe(day: date) -> DayBefore:
        entries = [entry for entry in by_day[day] if entry.kind in EFFORT_AND_REST]
        shown = [journal.shown(entry) for entry in entries[:MOST_ENTRIES_A_DAY]]
        return DayBefore(day, journal.covers(day), bool(by_day[day]), shown, len(entries) - len(shown))

    return {crash: [describe(day) for day in lead_up(crash).days] for crash in wanted}
