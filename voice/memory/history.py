"""Which of a patient's history matters for the next turn."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from accounts.models import User
from symptoms.language.reports import Kind, Report
from symptoms.models import Entry

BUDGET = 6
COMPARABLE = timedelta(days=14)


def select_history(*, owner: User, reported: Iterable[Report], topics: Iterable[str], now: datetime) -> list[Report]:
    """The last comparable entry for each thing just reported, and the latest for each thing asked about."""
    reported = list(reported)
    found = [_previous(owner, report, reported) for report in reported[:BUDGET]]
    found += [owner.entries.filter(name=name, present=True, at__lte=now).first() for name in list(topics)[:BUDGET]]
    return [entry.as_report() for entry in dict.fromkeys(found) if entry][:BUDGET]


def _previous(owner: User, report: Report, reported: list[Report]) -> Entry | None:
    if report.kind == Kind.NOTE or report.habitual:
        return None
    earlier = owner.entries.filter(
        kind=report.kind,
        name=report.name,
        side=report.side,
        present=True,
        habitual=False,
        at__range=(report.at - COMPARABLE, report.at),
    ).exclude(pk__in=[other.entry_id for other in reported])
    if report.kind == Kind.SYMPTOM:
        earlier = earlier.exclude(severity=None)
    return earlier.first()
