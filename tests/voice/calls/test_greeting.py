"""A greeting picks up one open thread, once."""

import json
from datetime import timedelta

import pytest

from tests.voice.conversation import START, Conversation
from voice.calls import events
from voice.memory.models import Memory

ASKED = "Hi. How did Friday's cardiology appointment go?"


def day(ago):
    return (START - timedelta(days=ago)).date()


def greeting(owner):
    return Conversation(owner, greet=True).listens()


@pytest.fixture
def thread(patient):
    def remember(label="cardiology appointment", *, due=5, said=20):
        due_on, said_at = None if due is None else day(due), START - timedelta(days=said)
        values = {"kind": "thread", "subject": label, "text": f"I have a {label}", "label": label, "open": True}
        return patient.facts.create(due_on=due_on, said_at=said_at, **values)

    return remember


def test_an_appointment_is_asked_about_once_and_only_of_its_owner(thread, patient, stranger):
    thread()
    assert "cardiology" not in greeting(stranger)
    caller = Conversation(patient, greet=True)
    assert caller.listens() == ASKED
    assert "thanks" in caller.tells("it went fine").lower()
    assert "cardiology" not in json.dumps([caller.picture, *caller.call.turns.values_list("question_json")])
    assert "cardiology" not in greeting(patient)


@pytest.mark.parametrize(
    ("due", "said", "asked"),
    [
        (0, 3, None),
        (1, 3, "Hi. How did yesterday's MRI go?"),
        (14, 20, "Hi. How did the MRI go?"),
        (15, 20, None),
        (None, 1, None),
        (None, 4, "Hi. Any news on the MRI?"),
    ],
)
def test_a_thread_is_picked_up_only_in_its_time(thread, patient, due, said, asked):
    thread("MRI", due=due, said=said)
    heard = greeting(patient)
    assert heard == asked if asked else "MRI" not in heard


def test_a_greeting_that_was_never_played_leaves_the_thread_open(thread, patient):
    thread()
    caller = Conversation(patient, greet=True)
    caller.pauses(0.4)
    caller.happens(events.Disconnected())
    assert Conversation(patient, greet=True, sound=False).heard == [ASKED]
    assert not patient.facts.get().open


def test_it_stays_open_while_memory_is_off_and_on_the_day_of_a_crash(thread, patient, log):
    thread()
    memory = Memory.objects.create(owner=patient, enabled=False)
    assert "cardiology" not in greeting(patient)
    memory.delete()
    log("crash", at=START, crash=True)
    assert "cardiology" not in greeting(patient)
    assert patient.facts.get().open


def test_a_booked_appointment_serves_once_too_unless_it_was_talked_about(thread, patient):
    thread()
    patient.appointments.create(title="Cardiology", on=day(5))
    assert greeting(patient) == ASKED
    assert "appointment" not in greeting(patient)
    patient.appointments.create(title="Dr Okafor", on=day(2))
    assert greeting(patient) == "Hi. How did Monday's appointment go?"
    assert "appointment" not in greeting(patient)
