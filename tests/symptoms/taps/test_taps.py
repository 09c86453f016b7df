from datetime import UTC, date, datetime, timedelta

import pytest
import time_machine

from symptoms.language.reports import Kind
from symptoms.medicines.models import Course
from symptoms.taps.offers import AS_USUAL, CRASHED, Offer, frequent
from symptoms.timeline.series import logged_days
from symptoms.viewing import Journal


@pytest.fixture
def clock():
    with time_machine.travel(datetime(2025, 3, 20, 16, tzinfo=UTC)) as clock:
        yield clock


@pytest.fixture
def tap(clock, client, patient):
    client.force_login(patient)
    return lambda offer: client.post("/journal/tap/", {"offer": offer.key}, headers={"HX-Request": "true"}).text


def test_as_usual_logs_the_day_once_and_claims_no_symptom(tap, patient, clock):
    tap(AS_USUAL)
    clock.shift(timedelta(hours=10))  # tomorrow in UTC, but not for the patient
    assert "Already saved" in tap(AS_USUAL)
    assert list(patient.entries.values_list("kind", "name", "severity")) == [("note", "as usual", None)]

    clock.shift(timedelta(hours=3))
    tap(AS_USUAL)
    assert logged_days(Journal(patient), date.min, date.max) == {date(2025, 3, 20), date(2025, 3, 21)}


def test_a_crash_is_undone_and_can_be_logged_again(tap, client, patient):
    tap(CRASHED)
    client.post(f"/journal/tap/{patient.entries.get().pk}/undo/")
    assert not patient.entries.exists()
    tap(CRASHED)
    assert patient.entries.get().crash


def test_a_double_tap_logs_one_dose_and_a_later_tap_another(tap, patient, clock):
    Course.objects.create(owner=patient, name="midodrine", value=5, unit="mg")
    [dose] = frequent(patient)
    tap(dose)
    tap(dose)
    assert patient.entries.count() == 1
    clock.shift(timedelta(hours=4))
    tap(dose)
    assert list(patient.entries.values_list("value", "unit")) == [(5, "mg")] * 2


def test_buttons_are_for_what_is_frequent_and_never_repeat_a_rating(tap, log, patient):
    for _time in range(2):
        log(severity=8)
        log("nausea", present=False)
        log("propranolol", kind=Kind.MEDICATION, value=10, unit="mg")
    log("rash")
    Course.objects.create(owner=patient, name="propranolol", stopped_on=date(2025, 3, 20))

    assert frequent(patient) == [Offer(Kind.SYMPTOM, "headache")]
    tap(Offer(Kind.SYMPTOM, "headache"))
    assert patient.entries.first().severity is None


def test_a_button_with_an_old_dose_logs_nothing(tap, patient):
    Course.objects.create(owner=patient, name="midodrine", value=5, unit="mg")
    [old] = frequent(patient)
    patient.courses.update(value=10)
    assert "out of date" in tap(old)
    assert not patient.entries.exists()
