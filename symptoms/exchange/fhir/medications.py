"""Doses, missed doses, habits and the medicine list, as MedicationStatements. Medicines are named in text."""

from datetime import date, timedelta

from symptoms.exchange.fhir import codes
from symptoms.exchange.fhir.elements import (
    Json,
    body_site,
    concept,
    effective,
    entry_notes,
    informant,
    name_of,
    note,
    quantity,
    rating_given,
    time_given,
)
from symptoms.medicines.models import Course
from symptoms.models import Entry
from symptoms.viewing import Journal


def dose_statement(journal: Journal, entry: Entry, patient: Json) -> Json:
    """`entry` is as the journal shows it, and `patient` is a reference."""
    taken = "active" if entry.habitual else "completed"
    remarks = [
        "A habit, not a dose." if entry.habitual else "",
        "" if entry.severity is None else f"Rated {entry.severity:g} out of 10.",
        entry.original_value and f"As given: {rating_given(entry)}",
    ]
    return _statement(str(entry.pk), entry.name, patient) | {
        "status": taken if entry.present else "not-taken",
        "informationSource": informant(entry, patient),
        # "I take…" tells when it was said, and not when anything was taken.
        **({"dateAsserted": time_given(journal, entry)} if entry.habitual else effective(journal, entry)),
        "dosage": [{"site": body_site(entry), "doseAndRate": _dose(entry.value, entry.unit)}],
        "note": entry_notes(journal, entry, *remarks),
    }


def course_statement(journal: Journal, course: Course, patient: Json) -> Json:
    """A start or a stop on a day that isn't shared is left out."""
    started, stopped = (day if day and journal.covers(day) else None for day in (course.started_on, course.stopped_on))
    # After the last shared day, "active" could be false and "stopped" would tell too much.
    ongoing = "active" if journal.covers(journal.today) else "unknown"
    dosage = {
        "text": course.description,
        "timing": {"repeat": _repeat(course)},
        "asNeededBoolean": course.as_needed or None,
        "doseAndRate": _dose(course.value, course.unit),
    }
    return _statement(str(course.pk), course.name, patient) | {
        "status": "stopped" if stopped else ongoing,
        "informationSource": patient,
        "effectivePeriod": {"start": _day(started), "end": _day(stopped and stopped - timedelta(days=1))},
        "dosage": [dosage],
        "note": [note("From the medicine list.")],
    }


def _statement(statement_id: str, name: str, patient: Json) -> Json:
    return {
        "resourceType": "MedicationStatement",
        "id": statement_id,
        "category": concept("", codes.PATIENT_SPECIFIED),
        "medicationCodeableConcept": concept(name_of(name)),
        "subject": patient,
    }


def _dose(value: float | None, unit: str) -> list[Json]:
    return [] if value is None else [{"doseQuantity": quantity(value, unit, codes.UNITS.get(unit, ""))}]


def _repeat(course: Course) -> Json:
    when = {"when": [codes.PARTS_OF_DAY[part] for part in course.parts]}
    if course.as_needed or (course.times_a_day is None and course.every_days == 1):
        return when
    return when | {"frequency": course.times_a_day or 1, "period": course.every_days, "periodUnit": "d"}


def _day(day: date | None) -> str:
    return day.isoformat() if day else ""
