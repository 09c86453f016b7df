"""When the assistant's words are spoken in a call, and that none is spoken twice."""

from datetime import timedelta

import pytest
from django.utils import timezone

from symptoms.standing.protocol import Method
from voice.assistant.chat.selectors import thread
from voice.assistant.models import Announcement, Job
from voice.assistant.selectors import untold
from voice.calls import effects, events
from voice.calls.news import desk, herald
from voice.decisions import context
from voice.thread.services import MicrophoneTaken

QUESTION = "How many headaches have I had in the last seven days?"
READY = "Your summary is ready."
FIRST, SECOND, THIRD = "You logged four migraines in March.", "Two were rated above seven.", "One had no rating."
LONG = f"{FIRST} {SECOND} {THIRD}"


def hears_in(caller, seconds):
    before = len(caller.heard)
    caller.is_nudged()
    caller.pauses(seconds)
    caller.listens()
    return " ".join(caller.heard[before:])


def is_partway_through(caller, *, words):
    caller.is_nudged()
    while not caller.planned:
        caller.pauses(0.02)
    caller.pauses(0.3 * words)


def test_a_question_gets_the_assistants_answer_and_nothing_else(caller, patient, headaches):
    caller.types(QUESTION)
    answer = patient.announcements.get().turn.text
    assert caller.planned == [answer]  # with no time gone by
    assert caller.listens() == answer
    assert "3" in answer
    assert [turn.text for turn in thread(patient)] == [answer, QUESTION]
    assert len(caller.journal) == 3
    assert desk.SPOKEN == Announcement.SPOKEN == context.SPOKEN


def test_a_report_with_a_question_is_confirmed_and_then_answered(caller, patient, headaches):
    said = caller.tells(f"I feel dizzy. {QUESTION}")
    assert "dizziness" in caller.heard[0]
    assert caller.heard[1:] == [patient.announcements.get().turn.text]
    assert "?" not in said


def test_only_a_slow_answer_gets_one_moment_and_only_once(caller, patient, headaches):
    caller.assistant_is_up = False
    caller.types(QUESTION)
    caller.pauses(herald.SLOW - 0.1)
    assert caller.planned == []
    caller.pauses(5)
    assert [words.endswith("moment.") for words in caller.heard] == [True]
    assert caller.of(effects.ShowActivity)[-1].activity == "thinking"

    caller.assistant_catches_up()
    assert caller.listens() == patient.announcements.get().turn.text


@pytest.mark.parametrize(("words", "waits"), [(QUESTION, True), ("I need a summary for my doctor.", False)])
def test_a_slow_decision_and_a_slow_job_get_one_acknowledgement_between_them(caller, words, waits):
    caller.decider_is_up = caller.assistant_is_up = False
    caller.types(words)
    caller.pauses(2)
    caller.decider_catches_up()
    caller.pauses(4)
    assert ["moment" in said for said in caller.heard] == [waits]


@pytest.mark.parametrize("turns", [[QUESTION], ["Delete all my headaches.", "Yes."]])
def test_an_answer_that_is_nearly_there_is_not_held_up_by_an_acknowledgement(caller, patient, headaches, turns):
    for words in turns[:-1]:
        caller.tells(words)
    caller.decider_is_up = False
    caller.types(turns[-1])
    caller.pauses(1)
    caller.decider_catches_up()
    caller.listens()
    assert caller.heard == [each.turn.text for each in patient.announcements.all()]


def test_news_waits_while_the_patient_looks_for_a_word(caller, assistant_says):
    caller.says("My headache is about a")
    assistant_says(READY)
    caller.is_nudged()
    caller.pauses(3)
    assert caller.planned == []

    assert "headache at 6" in caller.tells("six.")
    assert hears_in(caller, herald.AFTER_SMALL_TALK + 0.1) == READY


def test_news_leaves_time_to_answer_a_question_which_still_stands_after_it(caller, assistant_says):
    assert caller.tells("I have a headache.").endswith("?")
    assistant_says(READY)
    assert hears_in(caller, herald.AFTER_A_QUESTION - 1) == ""
    assert hears_in(caller, 1.1) == READY
    caller.tells("Six.")
    assert caller.journal == [("headache", 6)]


def test_a_result_is_spoken_once_whatever_the_nudges_reconnections_and_calls(call, assistant_says):
    caller = call()
    assistant_says(READY)
    assert hears_in(caller, 1.1) == READY
    assert hears_in(caller, 1.1) == ""
    caller.reconnects()
    assert hears_in(caller, 1.1) == ""
    assert READY not in call(greet=True).listens()


def test_a_server_that_dies_in_mid_sentence_leaves_nothing_to_say_again(call, assistant_says):
    dying = call()
    assistant_says(LONG)
    is_partway_through(dying, words=3)
    assert FIRST not in call(greet=True).listens()


def test_a_reconnection_goes_on_from_the_first_sentence_not_heard(caller, assistant_says):
    assistant_says(LONG)
    is_partway_through(caller, words=7)
    caller.reconnects()
    assert hears_in(caller, 1.1) == f"{SECOND} {THIRD}"


def test_a_connection_that_has_lost_the_microphone_marks_nothing_as_told(caller, patient, assistant_says):
    assistant_says(READY)
    caller.is_nudged()
    patient.calls.update(epoch=9)
    with pytest.raises(MicrophoneTaken):
        caller.pauses(1.1)
    assert untold(patient).count() == 1


def test_of_calls_on_two_devices_only_the_one_last_used_speaks(call, assistant_says):
    laptop, phone = call(), call()
    assistant_says(READY)
    assert (hears_in(laptop, 1.1), hears_in(phone, 1.1)) == ("", READY)


@pytest.mark.parametrize(("final", "rest"), [(LONG, THIRD), (f"{THIRD} {FIRST}", THIRD), (f"{FIRST} {SECOND}", "")])
def test_a_streamed_answer_goes_out_by_sentences_and_its_final_form_skips_them(
    caller, patient, assistant_says, final, rest
):
    assistant_says(FIRST, key="job:a", complete=False)
    assert hears_in(caller, 1.1) == FIRST
    assistant_says(f"{FIRST} {SECOND}", key="job:a", complete=False)
    assert hears_in(caller, 1.1) == SECOND
    assistant_says(final, key="job:a")
    assert hears_in(caller, 1.1) == rest
    assert not untold(patient)


def test_an_answer_interrupted_by_a_report_is_finished_afterwards(caller, assistant_says):
    assistant_says(LONG)
    is_partway_through(caller, words=6)
    assert "nausea" in caller.tells("Nausea is a four.")
    assert hears_in(caller, herald.AFTER_SMALL_TALK + 0.1) == f"{SECOND} {THIRD}"


@pytest.mark.parametrize("words", ["Stop.", QUESTION, None])
def test_the_rest_of_an_answer_is_dropped_for_stop_or_another_request(caller, patient, assistant_says, words):
    assistant_says(LONG)
    is_partway_through(caller, words=6)
    caller.happens(events.Typed("typed", words) if words else events.StopPressed())
    caller.listens()
    assert not untold(patient)
    assert SECOND not in " ".join(caller.heard)


def test_hanging_up_cancels_nothing_and_the_next_call_mentions_the_result_once(call, patient, headaches):
    first = call()
    first.assistant_is_up = False
    first.types(QUESTION)
    first.happens(events.HungUp())
    first.assistant_catches_up()
    assert first.ended
    assert patient.jobs.get().state == Job.State.DONE

    answer = patient.announcements.get().turn.text
    hello, after = call(greet=True).listens().split(" ", 1)
    assert hello in ("Hi.", "Hello.")
    assert after == f"I have this for you from earlier today. {answer} How are you feeling?"
    assert answer not in call(greet=True).listens()


def test_a_result_that_they_hung_up_on_unheard_waits_but_one_that_was_begun_does_not(call, assistant_says):
    assistant_says(LONG)
    for words in (2, 14):
        caller = call(greet=True)
        assert FIRST in caller.planned[0]
        caller.pauses(0.3 * words)
        caller.happens(events.HungUp())
    assert SECOND not in call(greet=True).listens()


def test_several_waiting_results_are_summed_up_without_hiding_a_failure(call, patient, assistant_says):
    failure = "Something went wrong with the reminder."
    assistant_says("I've started your summary.", kind=Announcement.Kind.STARTED)
    assistant_says(failure, kind=Announcement.Kind.CORRECTION)
    for text in (FIRST, SECOND, READY):
        assistant_says(text)
    patient.turns.update(spoken_at=timezone.now().astimezone(patient.zone) - timedelta(days=1))

    assert f"from yesterday. {failure} {READY} There are 2 more updates in Chat." in call(greet=True).listens()
    assert not untold(patient)


@pytest.mark.parametrize(("state", "spoken"), [(Job.State.WORKING, True), (Job.State.DONE, False)])
def test_a_start_is_spoken_only_while_it_is_true(caller, patient, assistant_says, state, spoken):
    caller.assistant_is_up = False
    caller.types(QUESTION)
    patient.jobs.update(state=state)
    assistant_says("I've started.", kind=Announcement.Kind.STARTED, job=patient.jobs.get())
    assert ("I've started." in hears_in(caller, 0.1)) == spoken
    assert not untold(patient)


@pytest.mark.parametrize("words", ["I have crushing chest pain and I can't breathe.", "I fainted.", None])
def test_nothing_is_announced_over_safety_or_a_stand_test(caller, patient, assistant_says, words):
    caller.happens(events.Typed("typed", words) if words else events.StandTestWanted(Method.ACTIVE))
    caller.listens()
    assistant_says(READY)
    assert READY not in hears_in(caller, herald.AFTER_A_QUESTION + 1)
    assert untold(patient).count() == 1
