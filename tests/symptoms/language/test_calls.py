"""Whole calls, where one turn can spoil what an earlier one saved."""

import pytest

from tests.voice.conversation import Conversation


@pytest.fixture
def caller(patient):
    call = Conversation(patient, greet=True)
    call.listens()
    return call


def talk(caller, *turns):
    return [caller.tells(turn) for turn in turns]


def test_a_morning_with_pots_keeps_both_pulses_and_loses_the_coffee(caller):
    talk(caller, "woke up with my heart pounding, 128 standing", "lying down it was 74", "had a coffee")
    talk(caller, "delete the coffee", "rough morning")
    assert caller.journal == [("palpitations", None), ("heart rate", 128), ("heart rate", 74), ("note", None)]


def test_a_migraine_is_followed_through_its_tablets(caller):
    talk(caller, "migraine, a 5", "it's worse now, like an 8", "took 50 mg sumatriptan", "it's easing, about a four")
    assert caller.journal == [("migraine", 5), ("migraine", 8), ("sumatriptan", 50), ("migraine", 4)]


def test_juno_asks_only_what_makes_sense(caller):
    vomiting, hives, again = talk(caller, "I threw up", "I've got hives", "what did you just save?")
    assert "ten" not in vomiting
    assert "hives" in hives
    assert "is the hives" not in hives
    assert again == hives


def test_a_guess_that_the_patient_rejects_becomes_their_own_words(caller):
    (reply,) = talk(caller, "I feel like the floor is tilting")
    assert "Should I file that under" in reply
    talk(caller, "no")
    assert [(entry.kind, entry.quote) for entry in caller.user.entries.all()] == [
        ("note", "I feel like the floor is tilting")
    ]


def test_time_upright_is_logged_for_the_summary(caller):
    talk(caller, "I was upright for three hours")
    assert caller.journal == [("time upright", 3)]
