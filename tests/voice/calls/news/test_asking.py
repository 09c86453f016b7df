"""The assistant's questions in a call, and buttons that are pressed meanwhile."""

from datetime import timedelta

import pytest
from django.utils import timezone

from symptoms.services import change_entry
from tests.voice.calls.news.test_telling import hears_in
from voice.assistant.jobs.approving import answer_approval
from voice.assistant.jobs.lines import DECLINED, GO_AHEAD
from voice.assistant.jobs.queue import run_in_order
from voice.assistant.models import Announcement
from voice.assistant.selectors import untold
from voice.calls import events
from voice.calls.news import herald
from voice.thread.outcomes import Question, Topic

DELETE = "Delete all my headaches from the last seven days."
WHICH = "Midodrine or propranolol?"


@pytest.fixture
def assistant_asks(assistant_says):
    return lambda: assistant_says(WHICH, kind=Announcement.Kind.QUESTION, question=Question(Topic.GAP))


def presses(patient, *, yes):
    assert answer_approval(owner=patient, approval_id=patient.approvals.get().pk, yes=yes)
    run_in_order(owner=patient)


def test_a_spoken_yes_to_the_spoken_question_counts(caller, patient, headaches):
    assert caller.tells(DELETE).endswith(GO_AHEAD)
    assert caller.call.turns.last().question.approval_id == str(patient.approvals.get().pk)
    assert len(caller.journal) == 3
    assert caller.tells("Yes.") == patient.announcements.last().turn.text
    assert caller.journal == []


def test_a_yes_before_the_consequence_was_heard_gets_the_whole_question_once_more(caller, headaches):
    caller.types(DELETE)
    question = caller.planned[-1]
    caller.pauses(0.6)
    said = caller.tells("Yes, do it.")
    assert said.endswith(question)
    assert said.count(GO_AHEAD) == 1
    assert len(caller.journal) == 3


def test_a_button_ends_the_question_and_is_acknowledged(caller, patient, headaches):
    caller.types(DELETE)
    caller.pauses(1)
    presses(patient, yes=False)
    assert hears_in(caller, 1.1).endswith(DECLINED)
    assert hears_in(caller, 1.1) == ""
    assert GO_AHEAD not in " ".join(caller.heard)
    assert not untold(patient)


def test_a_button_answers_the_medicine_lists_question_too(caller, patient):
    assert caller.tells("I've stopped the ivabradine.").endswith("list?")
    presses(patient, yes=True)
    assert "updated your list" in hears_in(caller, 1.1)


@pytest.mark.parametrize("meanwhile", ["nothing", "answered", "expired"])
def test_a_question_that_they_hung_up_on_is_put_in_the_next_call_if_it_stands(call, patient, headaches, meanwhile):
    first = call()
    first.types(DELETE)
    first.happens(events.HungUp())
    if meanwhile == "answered":
        presses(patient, yes=False)
    elif meanwhile == "expired":
        patient.approvals.update(expires_at=timezone.now() - timedelta(seconds=1))

    second = call(greet=True)
    assert second.listens().endswith(GO_AHEAD) == (meanwhile == "nothing")
    second.tells("Yes.")
    assert len(second.journal) == (0 if meanwhile == "nothing" else 3)


def test_a_question_waits_for_the_answer_to_another_even_across_a_reconnection(caller, assistant_asks):
    assert caller.tells("I have a headache.").endswith("?")
    assistant_asks()
    caller.reconnects()
    assert hears_in(caller, herald.AFTER_A_QUESTION + 1) == ""
    caller.tells("I'm not sure.")
    assert hears_in(caller, herald.AFTER_SMALL_TALK + 0.1) == WHICH


def test_a_question_about_a_request_is_not_put_once_they_have_moved_on(caller, patient, assistant_asks):
    assistant_asks()
    caller.tells("Nausea is a four.")
    assert hears_in(caller, herald.AFTER_SMALL_TALK + 0.1) == ""
    assert not untold(patient)


def test_an_old_question_about_a_request_is_not_put(call, patient, assistant_asks):
    assistant_asks()
    patient.turns.update(spoken_at=timezone.now() - timedelta(hours=1))
    assert WHICH not in call(greet=True).listens()
    assert not untold(patient)


def test_juno_stops_asking_about_an_entry_that_is_edited_on_screen(caller, patient):
    caller.types("I have a headache.")
    assert caller.planned[-1].endswith("?")
    caller.pauses(0.4)
    change_entry(entry=patient.entries.get(), changes={"severity": 5})
    assert "?" not in hears_in(caller, 4)
