"""Answers that mean something only after what Juno brought up."""

from datetime import timedelta

import pytest

from symptoms.language.reader import read
from symptoms.language.reports import Context
from tests.voice.conversation import START
from voice.memory.conductor.answers import as_an_answer, as_read, still_standing
from voice.thread.outcomes import Question, Topic

DIZZINESS = Question(Topic.USUAL_SYMPTOM, about="dizziness")
SUNDAY = Question(Topic.CRASH_GAP, on=(START - timedelta(days=3)).date())


def reports(question, text, words="As a model might put it?"):
    reading = read(text, Context(now=START, question=as_read(words, question)))
    return as_an_answer(reading, text, question, START).reports


@pytest.mark.parametrize(
    ("text", "present", "severity"),
    [("about a five", True, 5), ("None today.", False, None), ("no", False, None), ("same as usual", True, None)],
)
def test_a_short_answer_is_about_the_symptom(text, present, severity):
    assert [(r.name, r.present, r.severity) for r in reports(DIZZINESS, text)] == [("dizziness", present, severity)]


@pytest.mark.parametrize(
    ("text", "dated"),
    [
        ("I walked for an hour", [("walking", "Sun 12")]),
        ("I walked at 9 am", [("walking", "Sun 09")]),
        ("I walked at 6 pm", [("walking", "Sun 18")]),
        ("I went shopping in the morning and had a headache", [("shopping", "Sun 08"), ("headache", "Sun 12")]),
        ("I just rested", [("note", "Sun 12")]),
        ("I walked yesterday at 9 am", [("walking", "Tue 09")]),
        ("I have a headache", [("headache", "Wed 15")]),
        ("I can't remember", []),
    ],
)
def test_an_answer_about_a_blank_day_is_dated_then_unless_it_says_otherwise(text, dated):
    assert [(report.name, f"{report.at:%a %H}") for report in reports(SUNDAY, text)] == dated


def test_much_later_words_are_about_the_present():
    assert still_standing(SUNDAY, after=timedelta(minutes=1)) == SUNDAY
    assert still_standing(SUNDAY, after=timedelta(minutes=3)) is None


def test_a_migraine_clinic_that_went_badly_is_no_migraine():
    found = reports(Question(Topic.THREAD), "terrible", "How did Friday's migraine clinic appointment go?")
    assert "migraine" not in [report.name for report in found]
