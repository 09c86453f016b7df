"""Moving between Chat and a call."""

from datetime import timedelta

import pytest
from django.db.models import F
from django.utils import timezone

from tests.voice.calls.news.test_asking import DELETE
from voice.assistant.chat.services import mark_seen, send_message
from voice.assistant.jobs import lines
from voice.assistant.jobs.queue import lapse_unanswered, run_in_order
from voice.calls.snapshot import snapshot_of
from voice.decisions.safety import check_question
from voice.decisions.services import decide_in_order
from voice.thread.services import end_call


@pytest.fixture
def chat(patient):
    """Sends a message, and reads Juno's reply on the page."""

    def send(text):
        turn = send_message(owner=patient, text=text)
        list(decide_in_order(owner=patient))
        run_in_order(owner=patient)
        mark_seen(owner=patient, up_to=patient.turns.last().sequence)
        return " ".join(each.text for each in patient.turns.filter(call=None, sequence__gt=turn.sequence))

    return send


def greeted(call):
    caller = call(greet=True)
    caller.listens()
    return caller


@pytest.mark.parametrize(("answer", "level"), [("Yes.", "emergency"), ("No, it's the usual.", "none")])
def test_a_safety_question_left_open_in_chat_is_asked_in_place_of_the_greeting(chat, call, patient, answer, level):
    chat("I have chest pain")
    caller = greeted(call)
    assert caller.heard == [check_question(patient.turns.first().safety_concern)]
    assert snapshot_of(caller.call)["safety"]["level"] == "check"

    caller.tells(answer)
    assert caller.alerts == ["check", level]
    assert greeted(call).alerts == []


@pytest.mark.parametrize("answer", ["Yes.", "No, it's the usual."])
def test_a_safety_question_answered_in_a_call_is_closed_in_chat_too(chat, call, patient, answer):
    chat("I have chest pain")
    greeted(call).tells(answer)
    assert "ibuprofen" in chat("I took 400 mg of ibuprofen")
    assert chat("My chest hurts") == check_question(patient.turns.first().safety_concern)


def test_a_safety_question_answered_in_chat_is_not_asked_again(chat, call):
    chat("I have chest pain")
    chat("No, it's the usual")
    assert greeted(call).alerts == []


def test_a_correction_in_chat_is_about_the_call_just_before_it(chat, call):
    chat("I took 400 mg of ibuprofen")
    caller = call()
    caller.tells("I'm dizzy, a five.")
    end_call(call=caller.call)

    chat("actually it was a 7")
    assert caller.journal == [("ibuprofen", 400), ("dizziness", 7)]
    chat("undo that")
    chat("undo that")
    assert caller.journal == [("ibuprofen", 400)]


@pytest.mark.parametrize(
    ("typed", "said", "journal"),
    [
        ("I took 400 mg of ibuprofen", "Sorry, that was 200.", [("ibuprofen", 200)]),
        ("I have a headache", "It's a six.", [("headache", 6)]),
        ("I have a headache", "Undo that.", []),
    ],
)
def test_a_call_carries_on_from_the_last_message(chat, call, typed, said, journal):
    chat(typed)
    caller = greeted(call)
    caller.tells(said)
    assert caller.journal == journal


def test_undo_in_a_call_reaches_neither_an_old_message_nor_past_another_call(chat, call, patient):
    chat("I have a headache")
    patient.turns.update(spoken_at=F("spoken_at") - timedelta(hours=1))
    call().tells("Undo that.")
    chat("I took 400 mg of ibuprofen")
    call().tells("I'm dizzy, a five.")
    call().tells("Undo that.")
    assert patient.entries.count() == 3


def test_a_spoken_yes_to_what_was_asked_in_chat_has_it_read_out_first(chat, call, patient, headaches):
    question = chat(DELETE)
    caller = greeted(call)
    assert caller.tells("Yes.") == question
    assert patient.entries.count() == 3

    caller.tells("Yes.")
    assert not patient.entries.exists()


def test_so_does_a_yes_to_a_change_of_medicine(chat, call, patient):
    chat("I started ivabradine 5 mg twice a day")
    caller = greeted(call)
    assert "ivabradine" in caller.tells("Yes.")
    assert not patient.courses.exists()

    assert "updated" in caller.tells("Yes.")
    assert patient.courses.get().name == "ivabradine"


@pytest.mark.parametrize("answer", ["Okay.", "No, not great."])
def test_an_answer_to_the_greeting_leaves_the_approval_alone(chat, call, patient, headaches, answer):
    chat(DELETE)
    assert lines.GO_AHEAD not in greeted(call).tells(answer)
    assert patient.approvals.get().state == "open"


def test_a_yes_after_the_approval_has_lapsed_is_told_that_nothing_was_done(chat, patient, headaches):
    chat(DELETE)
    patient.approvals.update(expires_at=timezone.now())
    lapse_unanswered()
    assert chat("yes") == lines.EXPIRED
    assert patient.entries.count() == 3
