import pytest

from symptoms.language.reports import Kind
from tests.symptoms.language.patient import after, hear, names, only


def doses(text):
    reports = hear(text).reports
    return [(r.name, r.value, r.habitual) for r in reports if r.kind is Kind.MEDICATION]


@pytest.mark.parametrize(
    "text",
    [
        "letter from cardiology, says to increase midodrine to 10mg",
        "Letter from cardiology. Increase midodrine to 10mg.",
        "cardiologist: increase midodrine to 10mg",
        "cardiologist says midodrine 10mg, fludrocortisone 100 mcg",
        "pharmacist said take ibuprofen 400mg with food",
        "the label says take 2 tablets twice a day",
        "label: midodrine 5mg to be taken three times a day",
        "the letter says to stop midodrine",
        "the doctor says I can take 400 mg of ibuprofen",
        "I was told to take 10 mg of midodrine",
        "take 10 mg of midodrine, the letter says",
        "Doctor said to take midodrine 10mg but I didn't",
        "Doctor said to take midodrine 10mg but I haven't taken it",
        "new prescription, midodrine 5mg",
        "prescription for zorbitrex 20 mg",
        "got my midodrine 5mg prescription",
        "photo of my midodrine 5mg box",
        "I took a photo of my midodrine 5mg box",
        "my midodrine 5mg bottle",
        "this is my midodrine 5mg",
    ],
)
def test_what_a_patient_was_told_or_shows_is_a_note(text):
    report = only(text)
    assert (report.kind, report.quote) == (Kind.NOTE, text)


@pytest.mark.parametrize(
    ("text", "name", "value"),
    [
        ("Doctor said to take 10 mg so I did", "medicine", 10),
        ("Doctor said to take 10 mg of midodrine so I did", "midodrine", 10),
        ("The doctor told me to take midodrine 10mg and I took it at eight", "midodrine", 10),
        ("Doctor said to take midodrine 10mg but I took 5mg", "midodrine", 5),
        ("The letter says to increase midodrine to 10mg. I took 20 mg of propranolol.", "propranolol", 20),
        ("Doctor said not to take ibuprofen but I did", "ibuprofen", None),
        ("I took midodrine 10mg as the doctor said", "midodrine", 10),
        ("took my prescription midodrine 5mg", "midodrine", 5),
        ("I took midodrine 5mg from the new box", "midodrine", 5),
        ("photo of my rash, took cetirizine 10mg", "cetirizine", 10),
        ("my watch says pulse 130, propranolol 10mg", "propranolol", 10),
    ],
)
def test_what_a_patient_took_is_still_a_dose(text, name, value):
    assert doses(text) == [(name, value, False)]


def test_a_change_that_was_made_as_told_is_a_habit():
    assert doses("the doctor said to increase midodrine to 10mg so I did") == [("midodrine", 10, True)]


def test_a_doctor_changing_a_dose_is_a_habit():
    assert doses("The doctor increased my gabapentin to 600 mg") == [("gabapentin", 600, True)]


def test_a_medicine_stopped_as_told_is_no_longer_taken():
    assert names("Doctor said to stop midodrine so I did") == ["no midodrine"]


def test_having_a_symptom_is_not_doing_as_told():
    assert doses("Doctor said to take midodrine 10mg for the dizziness I have") == []


def test_a_symptom_beside_an_instruction_is_kept_too():
    assert names("the letter says increase midodrine to 10mg and I have a headache") == ["headache", "note"]


def test_an_instruction_leaves_a_saved_dose_alone():
    assert only("the label says take 2 tablets", **after("I took midodrine")).kind is Kind.NOTE


@pytest.mark.parametrize(
    "often",
    [
        "three times a day",
        "3 times daily",
        "two or three times a day",
        "three times per week",
        "four times each day",
        "3x a day",
        "x3 daily",
        "three doses a day",
        "3/day",
    ],
)
def test_a_frequency_is_no_count_of_tablets(often):
    report = only(f"I take midodrine 5mg {often}")
    assert (report.value, report.unit, report.original_value, report.habitual) == (5, "mg", "", True)


def test_a_frequency_is_no_dose_or_severity():
    assert only("I take midodrine three times a day").value is None
    assert only("I take midodrine 3/day").value is None
    assert only("I get headaches three times a week").severity is None


def test_a_count_beside_a_frequency_is_kept():
    report = only("I take two tablets of midodrine three times a day")
    assert (report.value, report.unit) == (2, "tablets")
