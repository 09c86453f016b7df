"""Doses by the list. The call is at three in the afternoon."""

import pytest

from symptoms.language.requests.regimens import Regimen
from symptoms.medicines.services import start_course

MORNING = [("fludrocortisone", 100), ("ivabradine", 5), ("midodrine", 2.5)]


def test_morning_meds_are_logged_named_and_not_doubled(caller, patient, listed):
    said = caller.tells("I took my morning meds.")
    assert "100 micrograms of fludrocortisone, 5 milligrams of ivabradine, and 2.5 milligrams of midodrine" in said
    assert {(entry.as_report().at.hour, entry.precision) for entry in patient.entries.all()} == {(8, "part_of_day")}
    assert "already have" in caller.tells("I've had my morning tablets.")
    assert caller.journal == MORNING

    caller.tells("I took my afternoon meds.")
    caller.tells("I took all my meds.")
    assert caller.journal == [*MORNING, ("midodrine", 2.5)]
    caller.tells("Undo that.")
    assert caller.journal == MORNING


def test_a_long_list_is_named_in_full(caller, patient):
    names = ["aspirin", "cetirizine", "famotidine", "ketotifen", "naltrexone", "sertraline", "Zorblax"]
    for name in names:
        start_course(owner=patient, regimen=Regimen(name=name, parts=("night",)))
    said = caller.tells("I took my evening meds last night.")
    assert all(name in said for name in names)
    assert {entry.as_report().at.day for entry in patient.entries.all()} == {10}


@pytest.mark.parametrize(
    ("words", "taken", "missed"),
    [
        ("I took my morning meds except the midodrine.", ["fludrocortisone", "ivabradine"], []),
        ("I took my morning meds, but I forgot the midodrine.", ["fludrocortisone", "ivabradine"], ["midodrine"]),
        ("I forgot my morning meds.", [], ["fludrocortisone", "ivabradine", "midodrine"]),
        ("I took my morning meds apart from the blue one.", [], []),
        ("I took my meds.", ["midodrine"], []),
        ("My mum took her morning meds.", [], []),
    ],
)
def test_only_what_was_said_is_logged(caller, patient, listed, words, taken, missed):
    caller.tells(words)
    doses = patient.entries.filter(kind="medication").order_by("name")
    assert [[e.name for e in doses if e.present == present] for present in (True, False)] == [taken, missed]


def test_doses_taken_late_are_no_longer_missed(caller, patient, listed):
    caller.tells("I forgot my morning meds.")
    caller.tells("I've taken my morning meds now.")
    assert caller.journal == MORNING
    assert all(entry.present for entry in patient.entries.all())


def test_an_exception_that_comes_after_a_pause_withdraws_that_dose(caller, listed):
    caller.says("I took my morning meds.")
    caller.pauses(0.3)
    assert caller.journal == MORNING
    assert "midodrine" not in caller.tells("Except the midodrine.")
    assert caller.journal == MORNING[:2]


def test_with_nothing_listed_the_words_are_kept(caller, patient):
    assert "no daily medicines" in caller.tells("I took my morning meds.")
    start_course(owner=patient, regimen=Regimen(name="melatonin", parts=("night",)))
    assert "nothing for the afternoon" in caller.tells("I took my lunchtime pills.")
    notes = patient.entries.order_by("created_at").values_list("kind", "quote")
    assert list(notes) == [("note", "I took my morning meds"), ("note", "I took my lunchtime pills")]


@pytest.mark.parametrize(
    ("words", "dose"),
    [
        ("I took my midodrine.", 2.5),
        ("I took 5 mg of midodrine.", 5),
        ("I took an extra midodrine.", None),
        ("I took a sumatriptan.", None),
    ],
)
def test_the_listed_dose_is_used_only_when_juno_says_so(caller, patient, listed, words, dose):
    said = caller.tells(words)
    assert patient.entries.get().value in ((dose,) if dose else (None, 1))
    assert ("From your list, I've logged 2.5 milligrams of midodrine" in said) == (dose == 2.5)


def test_juno_says_when_a_taken_dose_becomes_a_missed_one(caller, patient, listed):
    caller.tells("I took my morning meds.")
    assert "as taken, and I've changed that to missed" in caller.tells("I missed my morning meds.")
    assert [entry.present for entry in patient.entries.all()] == [False] * 3
