from datetime import datetime

import pytest

from symptoms.language.reports import Precision
from tests.symptoms.language.patient import WEDNESDAY, ZONE, after, hear, only


@pytest.mark.parametrize(
    ("now", "text", "at", "precision"),
    [
        ("11 15:00", "dizzy this morning", "11 08:00", Precision.PART_OF_DAY),
        ("11 06:30", "dizzy this morning", "11 06:30", Precision.PART_OF_DAY),
        ("11 15:00", "dizzy last night", "10 22:00", Precision.PART_OF_DAY),
        ("11 15:00", "dizzy since Monday", "09 12:00", Precision.DAY),
        ("11 15:00", "a migraine three days ago", "08 12:00", Precision.DAY),
        ("11 15:00", "took aspirin at half past eight", "11 08:30", Precision.MINUTE),
        ("11 15:00", "took aspirin at 4 p.m.", "10 16:00", Precision.MINUTE),
        ("11 15:00", "120 over 80 at nine fifteen", "11 09:15", Precision.MINUTE),
        ("11 00:20", "I took my evening nadolol at eleven", "10 23:00", Precision.MINUTE),
        ("11 00:20", "I took my nadolol this evening", "10 19:00", Precision.PART_OF_DAY),
        ("08 03:30", "I fainted an hour ago", "08 01:30", Precision.MINUTE),  # the clocks went forward at two
    ],
)
def test_a_time_is_placed_in_the_patients_day(now, text, at, precision):
    report = only(text, now=datetime.fromisoformat(f"2026-03-{now}").replace(tzinfo=ZONE))
    assert (f"{report.at:%d %H:%M}", report.precision) == (at, precision)


@pytest.mark.parametrize(
    ("text", "amount"),
    [
        ("My headache started around nine.", None),
        ("I have a headache, it came on about nine.", None),
        ("The nausea started again around nine.", None),
        ("Woke up with a headache around nine.", None),
        ("I fainted about nine.", None),
        ("I felt dizzy around nine.", None),
        ("Around nine I got a headache.", None),
        ("Headache started around nine, about a four.", 4),
        ("Around nine, I fainted.", None),
        ("The headache started around nine or ten.", None),
        ("Headache at nine or ten this morning.", None),
        ("I had a fever around nine thirty.", None),
        ("My headache started around nine and stopped around two.", None),
        ("Headache was a six around nine.", 6),
        ("Pulse 120 bpm around nine.", 120),
    ],
)
def test_a_rough_hour_is_no_rating(text, amount):
    report = only(text)
    assert (report.at.hour, report.severity or report.value) == (9, amount)


@pytest.mark.parametrize(
    "text",
    [
        "Headache about seven.",
        "The pain is at six or seven.",
        "Woke up with my pain level about seven.",
        "When I woke up the pain was only about seven.",
        "Headache started off about seven.",
        "The pain was around seven.",
        "The pain's been about seven.",
        "I've got a headache around seven.",
        "The headache started around a seven.",
        "The headache started and is about seven.",
        "I woke up and the pain was around seven.",
    ],
)
def test_a_rough_rating_is_no_hour(text):
    report = only(text)
    assert (report.at, report.severity) == (WEDNESDAY, 7)


def test_the_rating_that_juno_asked_for_is_not_the_hour_of_what_follows():
    reading = hear("About eight, I nearly fainted.", **after("headache", "How bad is the headache, out of ten?"))
    assert [(report.name, report.severity, report.at) for report in reading.reports] == [
        ("headache", 8, WEDNESDAY),
        ("near fainting", None, WEDNESDAY),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "I had about four nosebleeds.",
        "I had about three or four nosebleeds.",
        "I have a fever around one oh two.",
        "The pain has gone around to my back.",
    ],
)
def test_around_or_about_need_not_be_when_something_began_or_ended(text):
    assert {(report.at, report.present) for report in hear(text).reports} == {(WEDNESDAY, True)}


def test_a_range_of_days_has_no_hour():
    assert only("The headache started about two or three days ago.").precision is Precision.DAY
