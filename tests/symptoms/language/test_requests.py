from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from symptoms.language.reports import Context
from symptoms.language.requests.reader import read_requests
from symptoms.language.requests.shapes import ChangeRequest, Details, Schedule

WEDNESDAY = Context(now=datetime(2026, 3, 11, 15, tzinfo=ZoneInfo("America/New_York")))


def mg(value, **schedule):
    return {"value": value, "unit": "mg", "schedule": Schedule(**schedule) if schedule else None}


@pytest.mark.parametrize(
    ("words", "verb", "details"),
    [
        ("My cardiologist has upped my midodrine from 2.5 to 5 mg.", "change", mg(5)),
        (
            "My midodrine dose has been increased to 10 mg morning and night",
            "change",
            mg(10, parts=("morning", "night")),
        ),
        ("I'm on ten milligrams of midodrine now", "change", mg(10)),
        ("I've gone down to half the midodrine", "change", {"factor": 0.5}),
        ("I've reduced my midodrine by 2.5 mg", "change", {"step": -2.5, "unit": "mg"}),
        ("Change my midodrine to twice a day", "change", {"schedule": Schedule(times_a_day=2)}),
        ("Dr. Patel put me on midodrine 5mg three times daily for my blood pressure", "start", mg(5, times_a_day=3)),
        ("I started midodrine three days ago, 5 mg as needed", "start", mg(5, as_needed=True) | {"days_back": 3}),
        ("Can you add Gutron to my medicine list?", "add", {}),
        ("They took me off midodrine on Monday.", "stop", {"days_back": 2}),
        ("Yesterday, I came off the midodrine.", "stop", {"days_back": 1}),
        ("I don't take midodrine any more.", "stop", {}),
        ("Take midodrine off my list", "stop", {}),
    ],
)
def test_a_change_is_understood_however_it_is_put(words, verb, details):
    found = read_requests(words, WEDNESDAY)
    assert (found.changes, found.rest) == ((ChangeRequest(verb, "midodrine", Details(**details)),), "")


@pytest.mark.parametrize(
    "words",
    [
        "I'm going to stop the ivabradine.",
        "I start midodrine tomorrow.",
        "Should I stop the ivabradine?",
        "If I stopped the ivabradine, I'd feel worse.",
        "The doctor wants me to go up to 5 mg of midodrine.",
        "My sister saw her doctor and stopped the ivabradine.",
        "I haven't stopped the ivabradine.",
        "I stopped ivabradine two years ago.",
        "I stopped to take my midodrine.",
        "I doubled my midodrine this morning.",
        "I dropped my midodrine on the floor.",
        "I'm down to my last two midodrine.",
        "I'm down to a three.",
        "I started feeling sick after the midodrine.",
        "The ibuprofen stopped working.",
        "Add milk to my list.",
        "Did I take my morning meds?",
        "I haven't taken my morning meds yet.",
        "I asked my doctor about tights.",
        "Remind me to ask John about dinner.",
        "I want to ask what my last dose was.",
    ],
)
def test_plans_questions_and_other_people_ask_for_nothing(words):
    assert read_requests(words, WEDNESDAY).rest == words


PIECES = (
    "I've|stopped|gone up to|midodrine|5 mg|,|and|.|?|remind me to ask|about|I took my|meds|except|yes|from|頭痛|<b>"
)


@given(st.lists(st.sampled_from(PIECES.split("|")), max_size=14).map(" ".join))
def test_only_a_turn_that_opens_with_yes_agrees(words):
    found = read_requests(words, WEDNESDAY, unfinished=ChangeRequest("stop", "aspirin"), read_back=True)
    assert not found.agrees or words.startswith("yes")
