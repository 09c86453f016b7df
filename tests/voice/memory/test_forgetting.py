from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from symptoms.language.reports import Kind
from symptoms.services import change_entry, delete_entry
from tests.voice.conversation import START
from tests.voice.memory.test_remembering import CLINIC, UNKNOWN, WHICH_CLINIC
from voice.memory import forgetting, services, tasks
from voice.memory.summaries import words_of

LATER = timedelta(hours=1)


@pytest.fixture(autouse=True)
def clock():
    with time_machine.travel(START) as traveller:
        yield traveller


@pytest.fixture
def sweep(clock):
    def after(time):
        clock.shift(time)
        tasks.sweep_memory()
        tasks.expire_memory()

    return after


FORGETTERS = {
    "that": lambda say, patient: say("Forget that."),
    "about": lambda say, patient: say("Forget what I told you about the Larkfield clinic."),
    "fact": lambda say, patient: forgetting.forget_fact(fact=patient.facts.first()),
    "turn": lambda say, patient: forgetting.forget_turn(turn=patient.facts.last().turn),
    "call": lambda say, patient: forgetting.forget_call(call=patient.facts.last().call),
    "everything": lambda say, patient: forgetting.forget_everything(owner=patient),
}


@pytest.mark.parametrize("way", FORGETTERS)
def test_what_is_forgotten_is_nowhere_and_is_not_learned_again(chat, patient, sweep, everything_stored, way):
    first = chat()
    first("My headache is a six.")
    first(CLINIC)
    sweep(LATER)
    say = chat()
    say("Hello.")
    assert "Larkfield" in say("What did we talk about last time?")
    say(CLINIC)
    assert "Larkfield" in say(WHICH_CLINIC)

    FORGETTERS[way](say, patient)
    assert "larkfield" not in everything_stored()
    sweep(LATER)
    assert UNKNOWN in chat()(WHICH_CLINIC)
    assert [entry.name for entry in patient.entries.all()] == ["headache"]


def test_forget_that_takes_back_only_the_last_turn(chat, patient):
    say = chat()
    say("My headache is a six.")
    say(CLINIC)
    say("Thanks.")
    assert "forgotten" in say("Forget that.")
    assert not patient.facts.exists() and patient.entries.count() == 1


def test_forget_that_after_an_entry_removes_it(chat, patient):
    say = chat()
    say("My headache is a six.")
    say("Forget that.")
    assert not patient.entries.exists() and not patient.passages.exists()


def test_a_request_to_forget_logs_nothing_and_guesses_at_nothing(chat, patient):
    say = chat()
    say(CLINIC)
    assert "couldn't find" in say("Forget what I said about my migraines.")
    assert "button" in say("Forget everything you know about me.")
    assert patient.facts.count() == 1 and not patient.entries.exists()


def test_forgetting_one_fact_leaves_the_rest_of_its_turn(chat, patient):
    chat()(f"{CLINIC} My sister is called Marta.")
    forgetting.forget_fact(fact=patient.facts.get(text__contains="Larkfield"))
    assert patient.turns.first().text == "My sister is called Marta."
    assert "Marta" in chat()("What's my sister called?")


def test_a_call_that_never_ended_is_tidied_by_the_sweeper(chat, patient, sweep):
    chat()("My headache is a six.")
    sweep(timedelta(minutes=5))
    assert not patient.call_summaries.exists()
    sweep(LATER)
    assert words_of(patient.call_summaries.get()) == "I logged headache at 6."


def test_a_deleted_entry_leaves_its_calls_summary(chat, patient, sweep, clock):
    chat()("My headache is a six.")
    sweep(LATER)
    delete_entry(entry=patient.entries.get())
    sweep(LATER)
    assert not patient.passages.filter(origin="summary").exists()


def test_transcripts_go_after_90_days_and_entries_and_facts_keep_their_words(chat, patient, stranger, sweep):
    services.choose(owner=stranger, enabled=True, retention=0)
    for user in (patient, stranger):
        say = chat(user)
        say("My headache is a six.")
        say(CLINIC)
    sweep(timedelta(days=89))
    assert patient.turns.exists()
    sweep(timedelta(days=2))
    assert not patient.turns.exists() and stranger.turns.exists()
    assert "headache is a six" in patient.entries.get().quote
    assert "Larkfield" in patient.facts.get().quote
    assert "Larkfield" in chat()(WHICH_CLINIC)


def test_a_note_from_a_form_is_found_follows_its_edits_and_stays_forgotten(chat, patient, log):
    note = log("note", kind=Kind.NOTE, quote="The wheelchair is being repaired by Hartley Mobility.", at=timezone.now())
    question = "What did I tell you about the wheelchair?"
    say = chat()
    tasks.warm_up(patient.pk)
    assert "Hartley" in say(question)
    change_entry(entry=note, changes={"quote": "The wheelchair is being repaired by Dunmore Cycles."})
    tasks.warm_up(patient.pk)
    assert "Dunmore" in say(question)
    say("Forget that.")
    tasks.warm_up(patient.pk)
    assert UNKNOWN in say(question)
    assert patient.entries.get() == note


def test_words_taken_back_in_the_same_breath_are_never_kept(chat, patient, everything_stored):
    say = chat()
    say(CLINIC)
    say("My headache is a six. My sister is called Marta. Actually, forget that.")
    assert "marta" not in everything_stored()
    assert patient.facts.count() == patient.entries.count() == 1


def test_forget_that_takes_all_of_one_answer_and_never_picks_among_several(chat, patient, clock, everything_stored):
    say = chat()
    say("My GP is Dr Shah at the Oak Tree surgery.")
    clock.shift(LATER)
    say("My sister is called Marta.")
    say("What do you remember about me?")
    assert "button" in say("Forget that.") and patient.facts.count() == 3
    say("Who's my GP?")
    say("Forget that.")
    assert "shah" not in everything_stored() and "oak tree" not in everything_stored()
    assert "Marta" in patient.facts.get().text


def test_a_forgotten_fact_leaves_the_quotation_of_its_neighbour(chat, patient, everything_stored):
    say = chat()
    say("I have POTS and fibromyalgia.")
    say("Forget about my fibromyalgia.")
    assert "fibromyalgia" not in everything_stored()
    assert patient.facts.get().text == "I have POTS"


def test_forgetting_a_story_leaves_the_facts_told_with_it(chat, patient, everything_stored):
    say = chat()
    say("My sister is called Marta. The pharmacy on Mill Road kept me waiting in a queue for ages.")
    say("Forget what I told you about the pharmacy.")
    assert "mill road" not in everything_stored()
    assert "Marta" in say("What's my sister called?")


def test_a_name_inside_another_word_erases_no_reply(chat, patient):
    say = chat()
    say("My sister is called Diz.")
    reply = say("My dizziness is a six.")
    forgetting.forget_fact(fact=patient.facts.get())
    assert patient.turns.last().text == reply


def test_someone_can_be_forgotten_by_name_alone(chat, everything_stored):
    say = chat()
    say("My sister is called Marta.")
    assert "forgotten" in say("Forget about Marta.")
    assert "marta" not in everything_stored()
