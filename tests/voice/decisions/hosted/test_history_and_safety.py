from datetime import timedelta

import pytest
from django.utils import timezone

from voice.decisions import safety
from voice.decisions.hosted.prompts import QUESTIONS
from voice.memory.history import BUDGET, MOST_CANDIDATES


def history(turn):
    return [entry.name for entry in turn.outcome.history]


@pytest.mark.parametrize(
    ("answers", "chosen"),
    [
        ({}, ["headache"]),
        ({"headache": 0.1}, []),
        ({"nausea": 0.6, "dizziness": 0.9, "cough": 0.2}, ["headache", "dizziness", "nausea"]),
    ],
)
def test_the_model_chooses_the_history_and_a_refusal_leaves_the_local_choice(speaker, model, log, answers, chosen):
    for name in ("headache", "nausea", "dizziness", "cough"):
        log(name, severity=8, at=timezone.now() - timedelta(days=1))
    model.answers = answers
    assert history(speaker.says("My headache is a six.")) == chosen


def test_candidates_are_bounded_and_the_patients_own(speaker, model, log, stranger):
    names = [f"ache {number}" for number in range(40)]
    for name in names:
        log(name)
    log("theirs", owner=stranger)
    model.answers = dict.fromkeys([*names, "theirs"], 0.9)
    assert len(history(speaker.says("How have I been?"))) == BUDGET
    offered = [entry["name"] for entry in model.decisions.requests[0]["input"][1]["content"][0]["data"]["history"]]
    assert len(offered) == MOST_CANDIDATES and "theirs" not in offered


@pytest.mark.parametrize(
    ("rules", "answers", "stored", "announced"),
    [
        ("none", {"level": "check", "concern": "stroke"}, ("check", "stroke"), True),
        ("check", {"level": "emergency", "concern": "stroke"}, ("emergency", "stroke"), True),
        ("none", {"level": "check", "concern": "vascular"}, ("check", "very_unwell"), True),
        ("none", {"level": "emergency"}, ("emergency", "very_unwell"), True),
        ("none", {"concern": "stroke"}, ("none", "faint"), False),
        ("check", {"level": "check", "concern": "stroke"}, ("check", "faint"), False),
        ("emergency", {"level": "check", "concern": "stroke"}, ("emergency", "faint"), False),
        ("emergency", {"level": "none"}, ("emergency", "faint"), False),
    ],
)
def test_a_model_can_raise_the_level_and_never_lower_it(speaker, model, rules, answers, stored, announced):
    model.answers = answers
    turn = speaker.says("Something is off.", safety_level=rules, safety_concern="faint")
    assert (turn.safety_level, turn.safety_concern) == stored
    assert (turn.outcome.safety_level, turn.outcome.safety_concern) == (stored if announced else ("none", ""))


def test_every_concern_on_offer_has_wording(speaker, model):
    for concern in QUESTIONS["concern"]["choices"]:
        assert safety.guidance(concern, "US") != safety.guidance("emergency", "US")
        model.answers = {"level": "check", "concern": concern}
        assert safety.check_question(speaker.says("Something is off.").outcome.safety_concern)


def test_an_emergency_does_not_wait_for_extraction(speaker, model):
    model.answers = {"level": "emergency", "concern": "stroke", "symptom": 0.9, "left_out": 0.9}
    assert speaker.says("Something is off.").outcome.safety_level == "emergency"
    assert model.responses.requests == []


def test_a_failed_extraction_does_not_lose_the_warning(speaker, model):
    model.answers = {"level": "check", "concern": "stroke", "symptom": 0.9, "left_out": 0.9}
    model.responses.fault = "server_error"
    turn = speaker.says("Something is off.")
    assert (turn.decided_by, turn.outcome.safety_level) == ("fallback", "check")
