"""What changed in a journal since its reader's last visit."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from functools import reduce
from operator import or_
from typing import NamedTuple

from django.db.models import Avg, Count, Q

from symptoms.alerts.models import SafetyAlert
from symptoms.alerts.selectors import visible
from symptoms.language.reports import Kind
from symptoms.medicines.selectors import MedicineEvent, events
from symptoms.timeline.crashes import crashes
from symptoms.viewing import Journal

DAYS_WITHOUT_A_VISIT = 30
COMPARED_WITH = timedelta(days=90)
RATINGS_NEEDED = 3  # on each side of the visit
WORSE_BY = 1  # points out of 10
JOURNALS_A_QUERY = 100


class Period(NamedTuple):
    since: date
    until: date

    @property
    def days(self) -> int:
        return max(0, (self.until - self.since).days + 1)


class Worse(NamedTuple):
    name: str
    before: float
    now: float


@dataclass(frozen=True)
class Changes:
    period: Period
    days_logged: int
    crash_days: int
    comparable: bool  # whether any symptom was logged, and shared, before the period
    new: list[str]
    worse: list[Worse]
    medicines: list[MedicineEvent]


def period_of(journal: Journal) -> Period:
    """From the day of the last visit, or with none marked, the last 30 days that are shared."""
    last = journal.clamp(date.min, journal.today)[1]
    visit = journal.share and journal.share.visited_on
    return Period(*journal.clamp(visit or last - timedelta(days=DAYS_WITHOUT_A_VISIT - 1), last))


def alerts_by_patient(journals: Sequence[Journal]) -> dict[int, list[SafetyAlert]]:
    found = defaultdict(list)
    for start in range(0, len(journals), JOURNALS_A_QUERY):
        filters = [visible(journal, *period_of(journal)) for journal in journals[start : start + JOURNALS_A_QUERY]]
        for alert in SafetyAlert.objects.filter(reduce(or_, filters)):
            found[alert.owner_id].append(alert)
    return found


def changes_in(journal: Journal) -> Changes:
    period, zone = period_of(journal), journal.zone
    happenings = journal.entries(*period).filter(habitual=False).order_by()  # a habit happened on no one day
    logged = {at.astimezone(zone).date() for at in happenings.values_list("at", flat=True)}
    crashed = (Period(max(crash.since, period.since), min(crash.until, period.until)) for crash in crashes(journal))
    crash_days = sum(crash.days for crash in crashed)
    before = _symptoms(journal, Period(period.since - COMPARED_WITH, period.since - timedelta(days=1)))
    now = _symptoms(journal, period)
    new = [name for name in now if name not in before] if before else []
    worse = [
        Worse(name, earlier, later)
        for name, later in now.items()
        if later is not None and (earlier := before.get(name)) is not None and later - earlier >= WORSE_BY
    ]
    worse.sort(key=lambda symptom: symptom.before - symptom.now)
    return Changes(period, len(logged), crash_days, bool(before), new, worse, events(journal, *period))


def _symptoms(journal: Journal, period: Period) -> dict[str, float | None]:
    """Those that were present, most often logged first, each with its mean rating if it has enough."""
    present = journal.entries(*period).filter(~Q(name="crash"), kind=Kind.SYMPTOM, present=True)
    rows = present.values("name").annotate(times=Count("name"), ratings=Count("severity"), mean=Avg("severity"))
    return {
        row["name"]: row["mean"] if row["ratings"] >= RATINGS_NEEDED else None
        for row in rows.order_by("-times", "name")
    }
