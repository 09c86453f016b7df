"""What the patient takes as a rule."""

from datetime import date

import pytest

from symptoms.language.requests.regimens import Regimen
from symptoms.medicines.services import start_course, stop_course

HABIT = "I take ivabradine 5 mg twice a day"


@pytest.mark.parametrize("taken_before", [False, True])
def test_a_habit_that_is_not_on_the_list_is_offered_for_it(caller, patient, on_list, taken_before):
    if taken_before:
        start_course(owner=patient, regimen=Regimen(name="ivabradine"), on=date(2026, 1, 5))
        stop_course(course=patient.courses.get(), on=date(2026, 2, 5))
    assert "I can add ivabradine, 5 milligrams, twice a day" in caller.tells(HABIT)
    caller.tells("Yes.")
    assert on_list("ivabradine") == "5 mg, twice a day"
    assert [entry.habitual for entry in patient.entries.all()] == [True]


def test_juno_says_that_a_yes_with_a_condition_added_nothing(caller, on_list):
    caller.tells(HABIT)
    assert "haven't changed ivabradine" in caller.tells("Yes, starting next week.")
    assert on_list("ivabradine") is None


def test_a_habit_of_two_doses_is_no_dose_and_is_not_offered_as_one(caller, patient):
    said = caller.tells("I take propranolol 10 mg in the morning and 20 mg at night.")
    assert sorted((entry.value, entry.habitual) for entry in patient.entries.all()) == [(10, True), (20, True)]
    assert "I can add propranolol. " in said


@pytest.mark.parametrize("more", ["and I took 20 mg last night", "and 20 mg last night"])
def test_a_dose_after_a_habit_is_still_a_dose(caller, patient, more):
    caller.tells(f"I take propranolol 10 mg in the morning {more}.")
    assert patient.entries.get(habitual=False).value == 20
