"""Which of a patient's history matters for the next turn."""

from collections.abc import Iterable, Mapping
from datetime import datetime, timedelta

from django.db.models import QuerySet

from accounts.models import User
from symptoms.language.reports import Kind, Report
from symptoms.models import Entry
from symptoms.selectors import as_reports

BUDGET = 6
MOST_CANDIDATES = 24
MOST_SCANNED = 200
RELEVANT = 0.5  # a probability
COMPARABLE = timedelta(days=14)


def gather_candidates(*, owner: User, reported: Iterable[Report], topics: Iterable[str], now: datetime) -> list[Report]:
    """For a model to judge: the local choice, then the latest entry under each name of the last two weeks."""
    recent = owner.entries.filter(at__range=(now - COMPARABLE, now)).exclude(kind=Kind.NOTE)
    latest: dict[tuple[str, str], Report] = {}
    for report in as_reports(recent[:MOST_SCANNED], owner.zone):
        latest.setdefault((report.kind, report.name), report)
    return _first_of_each([*_local_choice(owner, list(reported), topics, now), *latest.values()])[:MOST_CANDIDATES]


def select_history(
    *, owner: User, reported: Iterable[Report], topics: Iterable[str], now: datetime, relevance: Mapping[str, float]
) -> list[Report]:
    """`relevance` is a model's view of the candidates, by entry id. Where it has none, the local choice stands."""
    reported = list(reported)
    local = _local_choice(owner, reported, topics, now)
    kept = [entry for entry in local if relevance.get(str(entry.entry_id), RELEVANT) >= RELEVANT]
    return _first_of_each([*kept, *_chosen_by_a_model(owner, reported, relevance)])[:BUDGET]


def _first_of_each(entries: Iterable[Report]) -> list[Report]:
    return list({entry.entry_id: entry for entry in entries}.values())


def _chosen_by_a_model(owner: User, reported: list[Report], relevance: Mapping[str, float]) -> list[Report]:
    """A reply compares entries of one name, and only the local choice knows which of those are comparable."""
    if not (wanted := [pk for pk, probability in relevance.items() if probability >= RELEVANT]):
        return []
    others = owner.entries.filter(pk__in=wanted).exclude(name__in=[report.name for report in reported])
    return [entry.as_report() for entry in sorted(others, key=lambda entry: -relevance[str(entry.pk)])]


def _local_choice(owner: User, reported: list[Report], topics: Iterable[str], now: datetime) -> list[Report]:
    """The last comparable entry for each thing just reported, and the latest for each thing asked about."""
    found = [_previous(owner, report, reported) for report in reported[:BUDGET]]
    found += [owner.entries.filter(name=name, habitual=False, at__lte=now) for name in list(topics)[:BUDGET]]
    return [latest for entries in found for latest in as_reports(entries[:1], owner.zone)]


def _previous(owner: User, report: Report, reported: list[Report]) -> QuerySet[Entry]:
    if report.kind == Kind.NOTE or report.habitual:
        return owner.entries.none()
    earlier = owner.entries.filter(
        kind=report.kind,
        name=report.name,
        side=report.side,
        present=True,
        habitual=False,
        at__range=(report.at - COMPARABLE, report.at),
    ).exclude(pk__in=[other.entry_id for other in reported if other.entry_id])
    return earlier.exclude(severity=None) if report.kind == Kind.SYMPTOM else earlier
