import pytest

from symptoms.language.reports import DoubtKind, Intent, Kind, OwnTerm
from tests.symptoms.language.patient import hear, names, only


def test_one_sentence_gives_a_symptom_and_a_dose():
    said = "I was dizzy when I stood up, about a seven, and I took ten milligrams of propranolol."
    dizziness, dose = hear(f"Hello. {said}").reports
    assert (dizziness.name, dizziness.severity, dizziness.quote) == ("dizziness", 7, said)
    assert (dose.name, dose.value, dose.unit, dose.habitual) == ("propranolol", 10, "mg", False)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("my heart has been really racing", ["palpitations"]),
        ("my heart isn't racing", ["no palpitations"]),
        ("I'm not dizzy but I am queasy", ["no dizziness", "nausea"]),
        ("no fever, chills or cough", ["no fever", "no chills", "no cough"]),
        ("no I have a migraine", ["migraine"]),
        ("I haven't had any hives", ["no hives"]),
        ("the nausea won't go away", ["nausea"]),
        ("I've been feeling really sick", ["nausea"]),
        ("my neck and back ache", ["neck pain", "back pain"]),
        ("I'll take something for my headache", ["headache"]),
        ("I forgot my ivabradine", ["no ivabradine"]),
        ("terrible hedache", ["headache"]),
        ("my knee is so stiff", ["knee stiffness"]),
        ("I have blepharitis", ["blepharitis"]),
        ("I feel mentally cloudy", ["brain fog"]),
    ],
)
def test_what_a_patient_reports_is_named(text, expected):
    assert names(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "My son has a fever.",
        "Priya has a migraine.",
        "I'm worried I'll crash.",
        "Should I take naproxen?",
        "I read that sertraline causes nausea.",
        "I fainted a lot as a child.",
        "That form is a real pain.",
        "The laptop crashed.",
        "I took the bus.",
        "",
    ],
)
def test_other_talk_logs_nothing(text):
    assert names(text) == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("pulse one thirty two", (132, None, "bpm")),
        ("pulse 1.32", (132, None, "bpm")),
        ("pulse 1 32", (132, None, "bpm")),
        ("ninety two over fifty eight", (92, 58, "mmHg")),
        ("BP 104/66", (104, 66, "mmHg")),
        ("two point five mg of midodrine", (2.5, None, "mg")),
        ("I took. Two hundred milligrams of ibuprofen.", (200, None, "mg")),
        ("half a tablet of bisoprolol", (0.5, None, "tablets")),
        ("two 500 mg paracetamol", (500, None, "mg")),
        ("I slept four and a half hours", (4.5, None, "h")),
    ],
)
def test_numbers_are_read_as_people_say_them(text, expected):
    report = only(text)
    assert (report.value, report.diastolic, report.unit) == expected


def test_a_site_and_a_side_go_with_any_sensation():
    report = only("My left knee is throbbing, 7/10")
    assert (report.name, report.site, report.side, report.severity) == ("knee pain", "knee", "left", 7)


@pytest.mark.parametrize(("text", "given"), [("a severe headache", "severe"), ("headache, twelve out of ten", "12")])
def test_a_rating_that_is_not_from_zero_to_ten_is_kept_as_given(text, given):
    assert (only(text).severity, only(text).original_value) == (None, given)


def test_a_habit_is_not_a_dose():
    assert [report.habitual for report in hear("I take cetirizine and famotidine. I took aspirin.").reports] == [
        True,
        True,
        False,
    ]


@pytest.mark.parametrize(
    ("text", "name", "doubt", "suggestion"),
    [
        ("I took propanolol", "propranolol", DoubtKind.MEDICINE_NAME, "propranolol"),
        ("I took 5 mg of mid a dream", "midodrine", DoubtKind.MEDICINE_NAME, "midodrine"),
        ("I took ten milligrams", "medicine", DoubtKind.WHICH_MEDICINE, ""),
        ("I took 500 mg of midodrine", "midodrine", DoubtKind.UNUSUAL_DOSE, ""),
        ("my pulse is 900", "heart rate", DoubtKind.IMPOSSIBLE_READING, ""),
    ],
)
def test_a_doubtful_thing_is_saved_and_asked_about(text, name, doubt, suggestion):
    reading = hear(text)
    assert [report.name for report in reading.reports] == [name]
    assert [(each.kind, each.suggestion) for each in reading.doubts] == [(doubt, suggestion)]


@pytest.mark.parametrize(
    "medicine", ["prednisone", "prednisolone", "hydralazine", "hydroxyzine", "nimodipine", "lormetazepam"]
)
def test_a_real_medicine_never_becomes_another(medicine):
    assert names(f"I took 20 mg of {medicine}") == [medicine]


def test_a_patients_own_terms_win():
    own = (OwnTerm("the wobbles", Kind.SYMPTOM, "presyncope"), OwnTerm("fatigue", Kind.SYMPTOM, "lead suit"))
    assert names("I've got the wobbles and I'm exhausted", own_terms=own) == ["presyncope", "lead suit"]


@pytest.mark.parametrize(
    ("text", "quote", "intent"),
    [
        ("Make a note that the headache pills are blue", "the headache pills are blue", Intent.NONE),
        ("The cardiologist rang.", "The cardiologist rang.", Intent.NONE),
        ("J'ai très mal à la tête", "J'ai très mal à la tête", Intent.OTHER_LANGUAGE),
        ("頭が痛いです", "頭が痛いです", Intent.OTHER_LANGUAGE),
    ],
)
def test_what_cannot_be_read_is_kept_as_a_note(text, quote, intent):
    assert (only(text).kind, only(text).quote, hear(text).intent) == (Kind.NOTE, quote, intent)
