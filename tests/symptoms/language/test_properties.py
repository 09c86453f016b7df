import re
import sys
from dataclasses import replace
from datetime import timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from symptoms.language.reports import Precision
from tests.symptoms.language.patient import WEDNESDAY, after, hear

PIECES = """headache|dizzy|my left knee|hurts|I took|propranolol|propanolol|ibuprofen|mg|tablets|pulse|blood pressure
|over|out of|slept|hours|ago|at|pm|yesterday|this morning|tonight|since Monday|no|not|I|my son|and|but|or|it's gone
|a|is|water|drank|make that|delete|scratch that|make a note|after all|again|left|yes|zorbitrex|,|.|?
|0|3|7|12|25|140|999999999"""
pieces = st.lists(st.sampled_from(PIECES.replace("\n", "").split("|")), max_size=14)
contexts = st.sampled_from(["", "How bad is the nausea?", "Any fever or cough?", "Which medicine was that?"])
moments = st.integers(0, 23).map(lambda hours: WEDNESDAY + timedelta(hours=hours))


def meaning(text):
    reading = hear(text)
    return [replace(report, quote="") for report in reading.reports], reading.intent


@settings(max_examples=400)
@given(st.one_of(st.text(), pieces.map(" ".join)), contexts, moments, st.booleans())
def test_any_text_gives_reports_that_the_journal_accepts(text, question, now, in_call):
    context = after("I have a headache and took aspirin", question) if in_call else {"question": question}
    reading = hear(text, now=now, **context)
    for report in reading.reports:
        assert 0 < len(report.name) <= 120 and len(report.unit) <= 30 and len(report.site) <= 60
        assert 0 <= (report.severity or 0) <= 10
        assert all(0 <= (number or 0) <= 1_000_000 for number in (report.value, report.diastolic))
        assert report.at <= (report.ended_at or now) <= now
        assert report.entry_id or report.quote in text
        assert report.precision in Precision
    assert all(doubt.report < len(reading.reports) for doubt in reading.doubts)


@settings(max_examples=300)
@given(pieces)
def test_every_logged_number_was_said(words):
    text = " ".join(words)
    said = {float(number) for number in re.findall(r"\d+", text)} | ({1} if "a" in words else set())
    said |= {float(a + b) for a, b in re.findall(r"(?=\b(\d\d?) (\d\d)\b)", text)}  # "1 32"
    for report in hear(text).reports:
        assert {report.severity, report.value, report.diastolic} <= {None, *said}


@given(pieces, st.randoms(use_true_random=False))
def test_case_and_fillers_change_nothing(words, random):
    hesitant = [f"{random.choice(['um ', 'uh, ', '', ''])}{word}" if word[0].isalnum() else word for word in words]
    assert meaning(" ".join(words).upper()) == meaning(" ".join(words)) == meaning(" ".join(hesitant))


def steps_to_read(text):
    steps = 0

    def count(*_):
        nonlocal steps
        steps += 1

    sys.setprofile(count)
    try:
        hear(text)
    finally:
        sys.setprofile(None)
    return steps


@pytest.mark.parametrize(
    "piece", ["my knee hurts and ", "no fever, ", "took aspirin 5 mg ", "7 ", "heart is ", "zorbitrex "]
)
def test_work_grows_no_faster_than_the_text(piece):
    hear(piece)
    assert steps_to_read(piece * 400) < 4.6 * steps_to_read(piece * 100)
