import pytest

from symptoms.language.reports import DoubtKind, Intent, Kind, OwnTerm
from tests.symptoms.language.patient import hear, names, only


def test_one_sentence_gives_a_symptom_and_a_dose():
    said = "I was dizzy when I stood up, about a seven, and I took ten milligrams of propranolol."
    dizziness, dose = hear(f"Hello. {said}").reports
    assert (dizziness.name, dizziness.severity) == ("dizziness", 7)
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
        ("one 500 mg paracetamol", (500, None, "mg")),
        ("a tablet and a half of bisoprolol", (1.5, None, "tablets")),
        ("I took 20 mg, sorry, 40 mg of propranolol", (40, None, "mg")),
        ("I took 5 mg of flu drocortisone", (5, None, "mg")),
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


@pytest.mark.parametrize(
    ("text", "quotes"),
    [
        (
            "Hello. I was dizzy when I stood up, about a seven, and I took propranolol.",
            ["I was dizzy when I stood up, about a seven", "I took propranolol."],
        ),
        ("headache six nausea four", ["headache six", "nausea four"]),
        ("No fever or chills.", ["No fever or chills."] * 2),
    ],
)
def test_each_entry_quotes_its_own_part_of_a_sentence(text, quotes):
    assert [report.quote for report in hear(text).reports] == quotes


@pytest.mark.parametrize(
    "text", ["I took two 500 mg tablets of paracetamol", "two 500 mg paracetamol", "two paracetamol, 500 mg each"]
)
def test_the_strength_of_each_tablet_is_not_the_dose(text):
    dose = only(text)
    assert (dose.name, dose.value, dose.unit, dose.original_value) == ("paracetamol", 2, "tablets", "500 mg each")


def test_tablets_that_add_up_to_an_unusual_dose_are_read_back():
    assert not hear("I took two 200 mg ibuprofen").doubts
    assert [doubt.kind for doubt in hear("I took three 600 mg ibuprofen").doubts] == [DoubtKind.UNUSUAL_DOSE]


@pytest.mark.parametrize("text", ["Took my flu drocortisone", "took my flu dro cortisone", "I took flu drocortizone"])
def test_a_medicine_that_the_recogniser_split_is_put_together(text):
    assert names(text) == ["fludrocortisone"]


@pytest.mark.parametrize(
    ("text", "hours", "as_said"),
    [
        ("I slept from eleven to seven", 8, "11:00 to 7:00"),
        ("slept from 1 am until 5:30", 4.5, "1:00 to 5:30"),
        ("fell asleep around midnight and woke at half six", 6.5, "12:00 to 6:30"),
        ("I slept from nine till ten", 13, "9:00 to 10:00"),
        ("napped from one till two", 1, "1:00 to 2:00"),
    ],
)
def test_sleep_between_two_times_is_counted_in_hours(text, hours, as_said):
    sleep = only(text)
    assert (sleep.kind, sleep.value, sleep.unit, sleep.original_value) == (Kind.SLEEP, hours, "h", as_said)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("my concentration has been absolutely dire", ["poor concentration"]),
        ("I haven't had any appetite", ["loss of appetite"]),
        ("my breathing's not been right", ["shortness of breath"]),
        ("no problems with my memory", ["no memory problems"]),
        ("my eyesight is good", []),
        ("my bank balance is low", []),
    ],
)
def test_a_faculty_and_a_change_name_a_symptom(text, expected):
    assert names(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Sarah took two ibuprofen for her headache",
        "I gave the baby some Calpol",
        "Sorry to hear about your back pain",
        "My car is coughing and spluttering",
        "I work in a pain clinic",
        "I keep my inhaler in my handbag",
        "There's a stomach bug going round",
        "It feels great to give something back",
    ],
)
def test_health_words_that_are_not_about_the_patient_give_no_entry(text):
    assert all(report.kind is Kind.NOTE for report in hear(text).reports)


def test_a_wish_still_tells_of_the_symptom():
    assert names("I wish this nausea would stop") == ["nausea"]


def test_words_said_twice_after_a_stumble_count_once():
    assert names("a burning, burning feeling when I, when I pass urine") == ["painful urination"]


@pytest.mark.parametrize(
    ("text", "hours"),
    [
        ("didn't sleep much, maybe 4 hours", [4]),
        ("couldn't sleep, got about three hours", [3]),
        ("couldn't sleep, awake for four hours", []),
        ("I couldn't sleep for three hours", []),
    ],
)
def test_hours_after_a_bad_night_are_sleep_only_if_they_were_slept(text, hours):
    assert [report.value for report in hear(text).reports if report.name == "sleep"] == hours


def test_what_wiped_someone_out_is_logged_with_the_fatigue():
    assert names("had a shower and it wiped me out") == ["shower", "fatigue"]
