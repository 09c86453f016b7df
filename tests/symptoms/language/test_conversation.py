from datetime import timedelta

import pytest

from symptoms.language.reports import Intent
from tests.symptoms.language.patient import WEDNESDAY, after, hear, names, only

LATER = WEDNESDAY + timedelta(hours=3)


@pytest.mark.parametrize("answer", ["About a six.", "Sex.", "no, make that a six", "6/10"])
def test_a_short_answer_completes_the_saved_entry(answer):
    context = after("I'm dizzy and I took propranolol", "Saved. How bad is the dizziness, out of ten?")
    report = only(answer, **context)
    assert (report.entry_id, report.name, report.severity) == ("0", "dizziness", 6)


def test_a_dry_run_works_from_the_question_alone():
    report = only("no, make that a seven", question="Got it: headache, 6.")
    assert (report.entry_id, report.name, report.severity) == (None, "headache", 7)


@pytest.mark.parametrize("correction", ["No, it was prednisolone.", "Not prednisone, prednisolone."])
def test_a_corrected_medicine_keeps_its_dose(correction):
    report = only(correction, **after("I took 20 mg of prednisone"))
    assert (report.entry_id, report.name, report.value) == ("0", "prednisolone", 20)


def test_a_name_completes_a_dose_that_had_none():
    report = only("Nadolol.", **after("I took ten milligrams", "Which medicine was that?"))
    assert (report.entry_id, report.name, report.value) == ("0", "nadolol", 10)


@pytest.mark.parametrize("text", ["it's gone now", "my headache has stopped"])
def test_a_symptom_that_stops_closes_its_entry(text):
    report = only(text, now=LATER, **after("I have a headache"))
    assert (report.entry_id, report.present, report.at, report.ended_at) == ("0", True, WEDNESDAY, LATER)


def test_a_dose_mentioned_twice_is_one_dose_unless_it_is_another_or_later():
    context = after("I took 5 mg of midodrine")
    assert only("I took my midodrine", **context).entry_id == "0"
    assert only("I took another 5 mg of midodrine", **context).entry_id is None
    assert only("I took my midodrine", now=LATER, **context).entry_id is None


def test_a_new_severity_is_a_new_entry():
    assert only("my headache is an eight", now=LATER, **after("headache, four")).entry_id is None


@pytest.mark.parametrize(("text", "retracted"), [("delete the headache", "0"), ("I didn't take it after all", "1")])
def test_an_entry_can_be_taken_back(text, retracted):
    reading = hear(text, **after("I have a headache and took aspirin"))
    assert (reading.reports, reading.retracted) == ((), (retracted,))


@pytest.mark.parametrize(
    ("question", "text", "intent"),
    [
        ("Anything else?", "No.", Intent.NO),
        ("Saved chest pain.", "Thanks", Intent.THANKS),
        ("Saved chest pain.", "scratch that", Intent.UNDO),
        ("Saved chest pain.", "That's all for now, thanks.", Intent.GOODBYE),
        ("Is this new, worse or different from usual?", "Same as always.", Intent.NO),
        ("Is this new, worse or different from usual?", "Yes it is", Intent.YES),
        ("Is this new, worse or different from usual?", "I'm not sure", Intent.UNSURE),
        ("Did you mean mirtazapine?", "Yes.", Intent.YES),
        ("How bad is it?", "Hang on", Intent.WAIT),
    ],
)
def test_a_reply_with_no_news_logs_nothing(question, text, intent):
    reading = hear(text, **after("I have chest pain", question))
    assert (reading.reports, reading.retracted, reading.intent) == ((), (), intent)


def test_yes_and_no_answer_what_was_asked():
    assert names("a bit, yeah", question="Any nausea?") == ["nausea"]
    assert names("No, just tired.", question="Any nausea or fever?") == ["no nausea", "no fever", "fatigue"]
    assert names("Yes, my mother.", question="Does anyone in your family get migraines?") == []


def test_a_goodbye_can_come_with_a_report():
    reading = hear("headache's a six, that's all")
    assert (reading.reports[0].severity, reading.intent) == (6, Intent.GOODBYE)


def test_a_question_gives_its_topic():
    reading = hear("When did I last take Advil?")
    assert (reading.reports, reading.intent, reading.topics) == ((), Intent.QUESTION, ("ibuprofen",))


def test_the_no_that_opens_a_correction_is_not_an_answer():
    reading = hear("No, make that a five.", **after("Dizzy, a seven", "Saved dizziness, 7. Anything else?"))
    assert (reading.reports[0].severity, reading.intent) == (5, Intent.NONE)
