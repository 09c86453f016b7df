"""Whatever Juno asks, and however a hosted voice words it, a short answer has to be understood."""

import pytest

from symptoms.language.reports import Intent
from tests.symptoms.language.patient import WEDNESDAY, after, hear, names
from voice.engines.dialogue.describe import thing
from voice.engines.dialogue.phrasebook import lines

# For each kind of question: what led to it, an answer, and what the saved entry then holds.
EXCHANGES = {
    "ask_severity": [("I have a headache", "About a six.", {"name": "headache", "severity": 6})],
    "ask_severity_past": [("my left knee hurt yesterday", "seven", {"name": "knee pain", "severity": 7})],
    "ask_dose": [
        ("I took midodrine", "two point five milligrams", {"name": "midodrine", "value": 2.5, "unit": "mg"}),
        ("I took bisoprolol", "half a tablet", {"value": 0.5, "unit": "tablets"}),
    ],
    "ask_reading": [("blood pressure 120 over 80", "ninety two over fifty eight", {"value": 92, "diastolic": 58})],
    "ask_which_medicine": [("I took ten milligrams", "Propranolol.", {"name": "propranolol", "value": 10})],
    "ask_medicine_name": [("I took 5 mg of prednizone", "No, prednisolone.", {"name": "prednisolone", "value": 5})],
    "ask_symptom_name": [("I'm dizzy", "No, I meant vertigo.", {"name": "vertigo"})],
    "ask_unusual_dose": [("I took 500 mg of midodrine", "No, five.", {"value": 5, "unit": "mg"})],
    "ask_impossible_reading": [("my pulse is 900", "no, ninety", {"name": "heart rate", "value": 90})],
    "ask_anything_else": [("I have a headache", "it's a four", {"name": "headache", "severity": 4})],
}
# The answers to these are about the patient's lists, and are read by `requests`.
ABOUT_LISTS = ("ask_change_name", "ask_change_dose", "ask_visit_question")
# These follow no entry. The conductor's tests answer them.
BROUGHT_UP = ("ask_usual_symptom", "ask_new_medicine", "ask_crash_gap")
ASKED = [key for key in lines() if key.startswith("ask_") and key not in ABOUT_LISTS + BROUGHT_UP]
QUESTIONS = [(key, line) for key in ASKED for line in lines()[key]]
YES_OR_NO = ("ask_medicine_name", "ask_symptom_name", "ask_unusual_dose", "ask_impossible_reading", "ask_anything_else")


def asked(line, said):
    (entry,) = hear(said).reports
    return after(
        said, line.format(name=entry.name, what=thing(entry), suggestion=entry.name, was="was", **{"is": "is"})
    )


def assert_completes(answer, context, expected):
    (entry,) = hear(answer, **context).reports
    assert entry.entry_id == "0"
    assert {field: getattr(entry, field) for field in expected} == expected


@pytest.mark.parametrize(("key", "line"), QUESTIONS)
def test_every_question_in_the_phrasebook_takes_a_short_answer(key, line):
    for said, answer, expected in EXCHANGES[key]:
        assert_completes(answer, asked(line, said), expected)


@pytest.mark.parametrize(("key", "line"), [question for question in QUESTIONS if question[0] in YES_OR_NO])
@pytest.mark.parametrize(("answer", "intent"), [("Yes.", Intent.YES), ("No.", Intent.NO)])
def test_a_plain_yes_or_no_is_heard_and_logs_nothing(key, line, answer, intent):
    reading = hear(answer, **asked(line, EXCHANGES[key][0][0]))
    assert (reading.intent, reading.reports) == (intent, ())


@pytest.mark.parametrize(
    ("said", "question", "answer", "expected"),
    [
        ("I have a headache", "And how strong is that headache right now?", "um, seven", {"severity": 7}),
        ("I'm exhausted", "If ten is the worst it's been, where are you today?", "eight", {"severity": 8}),
        ("I took naproxen", "And how many milligrams was that?", "five hundred", {"value": 500, "unit": "mg"}),
        ("I took aspirin", "When was that?", "about ten", {"value": None, "at": WEDNESDAY.replace(hour=10)}),
        ("I have a cough", "How long has that been going on?", "two days", {"at": WEDNESDAY.replace(day=9, hour=12)}),
        ("I have a headache", "Is the headache still there?", "no", {"ended_at": WEDNESDAY}),
    ],
)
def test_a_question_in_other_words_takes_a_short_answer(said, question, answer, expected):
    assert_completes(answer, after(said, question), expected)


def test_juno_reads_back_both_the_count_and_the_strength():
    (dose,) = hear("I took two 500 mg tablets of paracetamol").reports
    assert thing(dose) == "2 tablets of paracetamol, 500 milligrams each"


@pytest.mark.parametrize(
    "question", ["Any swelling in your ankles?", "Do you have swelling in your ankles?", "Are your ankles swollen?"]
)
def test_asking_about_a_part_of_the_body_does_not_take_the_symptom_for_granted(question):
    assert names("No, they seem fine.", question=question) == ["no ankle swelling"]
