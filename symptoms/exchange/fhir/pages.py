"""A journal's resources, a page at a time: the medicine list, then stand tests, then entries, oldest first."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date
from typing import Any, NamedTuple

from django.db.models import F, Q, QuerySet

from symptoms.exchange.fhir.elements import Json, patient_id, pruned, reference
from symptoms.exchange.fhir.medications import course_statement, dose_statement
from symptoms.exchange.fhir.observations import observation
from symptoms.exchange.fhir.stand_tests import stand_test_observations
from symptoms.language.reports import Kind
from symptoms.medicines.models import Course
from symptoms.models import Entry
from symptoms.standing.selectors import stand_tests
from symptoms.viewing import Journal

PAGE_SIZE = 200


class Position(NamedTuple):
    """The last row given. Rows that are added or deleted meanwhile don't move it."""

    section: int
    order: str
    id: str


@dataclass(frozen=True)
class Page:
    resources: list[Json]
    next: Position | None


@dataclass(frozen=True)
class Section:
    rows: QuerySet[Any]
    order: str  # a field
    resources: Callable[[Any], list[Json]]
    batch: int = PAGE_SIZE + 1


def patient_resource(journal: Journal) -> Json:
    """Juno knows no name but the one on a share, and a reader is never told the email."""
    who: Json = {"telecom": [{"system": "email", "value": journal.patient.email}]}
    if journal.share:
        who = {"name": [{"text": journal.share.patient_name}]}
    return pruned({"resourceType": "Patient", "id": str(patient_id(journal)), **who})


def page_of(
    journal: Journal,
    *,
    since: date = date.min,
    until: date = date.max,
    after: Position | None = None,
    size: int = PAGE_SIZE,
) -> Page:
    """Without the Patient. A stand test stays with its readings, so a page can run over by those."""
    found: list[Json] = []
    for position, section, row in _rows(_sections(journal, since, until), after):
        if len(found) >= size:
            return Page(found, after)
        found += map(pruned, section.resources(row))
        after = position
    return Page(found, None)


def _sections(journal: Journal, since: date, until: date) -> list[Section]:
    patient = reference(patient_id(journal))

    def of_entry(entry: Entry) -> list[Json]:
        build = dose_statement if entry.kind == Kind.MEDICATION else observation
        return [build(journal, journal.shown(entry), patient)]

    tests = stand_tests(journal, since, until)
    return [
        Section(_courses(journal, since, until), "id", lambda course: [course_statement(journal, course, patient)]),
        Section(tests, "started_at", lambda test: stand_test_observations(journal, test, patient), batch=20),
        Section(journal.entries(since, until), "at", of_entry),
    ]


def _courses(journal: Journal, since: date, until: date) -> QuerySet[Course]:
    """Those that applied on any of the days."""
    since, until = journal.clamp(since, until)
    courses = Course.objects.filter(owner=journal.patient)
    if since > until or not journal.allows(Kind.MEDICATION):
        return courses.none()
    never_applied = courses.filter(started_on=F("stopped_on"))
    return courses.exclude(started_on__gt=until).exclude(stopped_on__lte=since).exclude(pk__in=never_applied)


def _rows(sections: list[Section], after: Position | None) -> Iterator[tuple[Position, Section, Any]]:
    for index in range(after.section if after else 0, len(sections)):
        section = sections[index]
        while batch := _batch(section, after if after and after.section == index else None):
            for row in batch:
                after = Position(index, str(getattr(row, section.order)), str(row.pk))
                yield after, section, row


def _batch(section: Section, after: Position | None) -> list[Any]:
    rows = section.rows.order_by(section.order, "pk")
    if after:
        later = Q(**{f"{section.order}__gt": after.order}) | Q(pk__gt=after.id)
        rows = rows.filter(later, **{f"{section.order}__gte": after.order})
    return list(rows[: section.batch])
