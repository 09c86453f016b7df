"""A stand test, as one Observation whose members are its readings. Numbers only: never a diagnosis."""

from collections.abc import Iterator
from uuid import uuid5

from symptoms.exchange.fhir import codes
from symptoms.exchange.fhir.elements import Json, concept, instant, note, quantity, reference
from symptoms.exchange.fhir.observations import about, blood_pressure
from symptoms.standing.models import StandReading, StandTest
from symptoms.standing.selectors import GAP_LABELS, result
from symptoms.viewing import Journal


def stand_test_observations(journal: Journal, test: StandTest, patient: Json) -> list[Json]:
    began, outcome = test.started_at.astimezone(journal.zone), result(test)
    # A reading is known by its minute of the test, and has no clock time.
    common: Json = {
        "resourceType": "Observation",
        "status": "final",
        "subject": patient,
        "performer": [patient],
        "effectiveDateTime": began.date().isoformat(),
    }
    members = [common | each for reading in test.readings.all() for each in _members(journal, test, reading)]
    figures = [
        ("Lying pulse", outcome.lying_pulse, "bpm"),
        ("Highest standing pulse", outcome.peak_pulse, "bpm"),
        ("Sustained rise in pulse", outcome.sustained_rise, "bpm"),
        ("Largest systolic fall", outcome.systolic_fall, "mmHg"),
        ("Largest diastolic fall", outcome.diastolic_fall, "mmHg"),
        ("Time stood", outcome.minutes_stood, "min"),
    ]
    gaps = "; ".join(str(GAP_LABELS[gap]) for gap in outcome.gaps)
    whole = {
        "id": str(test.pk),
        **about(codes.SURVEY, f"{test.get_method_display()}, done by the patient"),
        "effectiveDateTime": instant(began),
        "hasMember": [reference(member["id"]) for member in members],
        "component": [
            {"code": concept(label), "valueQuantity": quantity(value, unit, codes.UNITS[unit])}
            for label, value, unit in figures
            if value is not None
        ],
        "note": [note(f"{test.get_ending_display()}."), note(gaps and f"Incomplete: {gaps}.")],
    }
    return [common | whole, *members]


def _members(journal: Journal, test: StandTest, reading: StandReading) -> Iterator[Json]:
    when = f"{'standing' if reading.standing else 'lying'}, minute {reading.minute}"
    posture = codes.STANDING_HEART_RATE if reading.standing else codes.LYING_HEART_RATE
    yield about(codes.VITAL_SIGNS, f"heart rate, {when}", codes.HEART_RATE, posture) | {
        "id": str(uuid5(test.pk, f"pulse {when}")),
        "valueQuantity": quantity(reading.pulse, "bpm", "/min"),
        "note": [note(reading.quote if journal.words else "")],
    }
    if reading.systolic or reading.diastolic:
        panel = blood_pressure(f"blood pressure, {when}", reading.systolic, reading.diastolic)
        yield panel | {"id": str(uuid5(test.pk, f"pressure {when}"))}
