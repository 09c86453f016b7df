import logging
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
import time_machine
from django.db import OperationalError, connection
from django.utils import timezone

from symptoms import services as journal
from tests.voice.conversation import START
from voice.decisions import services, tasks
from voice.thread import services as thread
from voice.thread.outcomes import Question, Topic
from voice.thread.utterances import JunoTurn, PatientTurn


@pytest.fixture
def call(patient):
    return thread.take_microphone(owner=patient, call_id=thread.start_call(owner=patient).pk)


def commit(call, key, text, revision=1, at=START):
    thread.commit_turn(call=call, said=PatientTurn(key=key, text=text, revision=revision), spoken_at=at)


def decide(call):
    list(services.decide_in_order(owner=call.owner))
    return [(entry.name, entry.severity or entry.value) for entry in call.owner.entries.order_by("created_at")]


def test_waiting_turns_apply_in_order_as_of_when_they_were_spoken(call):
    commit(call, "a", "I had a headache yesterday, a five.")
    commit(call, "b", "No, make that a seven.")
    assert decide(call) == [("headache", 7)]
    assert call.owner.entries.get().as_report().at.date() == START.date() - timedelta(days=1)


def test_deciding_again_changes_nothing(call):
    commit(call, "a", "Headache, five.")
    decide(call)
    commit(call, "a", "Headache, five.")
    assert decide(call) == [("headache", 5)]


@pytest.mark.django_db(transaction=True)
def test_workers_that_race_apply_each_turn_once(call):
    for rate in range(70, 90):
        commit(call, str(rate), f"My heart rate is {rate}.")

    def work(_):
        decide(call)
        connection.close()

    with ThreadPoolExecutor(4) as workers:
        list(workers.map(work, range(4)))
    assert decide(call) == [("heart rate", rate) for rate in range(70, 90)]


@pytest.mark.django_db(transaction=True)
def test_no_transaction_is_open_while_the_model_runs(call, monkeypatch):
    seen, read = [], services.read
    monkeypatch.setattr(services, "read", lambda *args: seen.append(connection.in_atomic_block) or read(*args))
    commit(call, "a", "Headache, five.")
    decide(call)
    assert seen == [False]


def test_a_revision_that_arrives_during_the_decision_wins(call, monkeypatch):
    read = services.read

    def interrupted(text, context):
        commit(call, "a", "My heart rate is 120.", revision=2)
        return read(text, context)

    monkeypatch.setattr(services, "read", interrupted)
    commit(call, "a", "My heart rate is 100.")
    assert decide(call) == [("heart rate", 120)]


def test_a_revision_withdraws_what_it_no_longer_supports(call):
    commit(call, "a", "A headache.")
    decide(call)
    commit(call, "a", "A headache is what my sister has.", revision=2)
    commit(call, "a", "I feel nauseous.", revision=3)
    assert decide(call) == [("nausea", None)]


def test_a_revision_never_revives_a_deleted_entry(call):
    commit(call, "a", "I have a headache.")
    decide(call)
    journal.delete_entry(entry=call.owner.entries.get())
    for revision, text in enumerate(["I feel nauseous.", "I feel nauseous and I have a headache."], start=2):
        commit(call, "a", text, revision)
        assert decide(call) == [("nausea", None)]


def test_a_revision_leaves_the_patients_own_edit_alone(call):
    commit(call, "a", "Headache, five.")
    decide(call)
    journal.change_entry(entry=call.owner.entries.get(), changes={"severity": 2})
    for revision in (2, 3):
        commit(call, "a", "Headache, five, and nausea.", revision)
        assert decide(call) == [("headache", 2), ("nausea", None)]


def test_a_revised_correction_can_still_be_undone_to_the_original(call):
    commit(call, "a", "Headache, five.")
    commit(call, "b", "No, make that a six.")
    decide(call)
    commit(call, "b", "No, make that a six. Sorry, make that a seven.", revision=2)
    assert decide(call) == [("headache", 7)]
    commit(call, "c", "Undo that.")
    assert decide(call) == [("headache", 5)]


def test_a_revised_undo_undoes_once(call):
    commit(call, "a", "Headache, five.")
    commit(call, "b", "Nausea, three.")
    commit(call, "c", "Undo that.")
    decide(call)
    commit(call, "c", "Undo that. Please.", revision=2)
    assert decide(call) == [("headache", 5)]


def test_after_three_failures_the_words_are_a_note_and_the_next_turn_goes_on(call, monkeypatch, caplog):
    read, attempts = services.read, []

    def fragile(text, context):
        if "headache" in text:
            attempts.append(text)
            raise ValueError(text)
        return read(text, context)

    monkeypatch.setattr(services, "read", fragile)
    commit(call, "a", "I have a headache.")
    commit(call, "b", "Nausea, three.")
    assert decide(call) == [("note", None), ("nausea", 3)]
    assert call.owner.entries.get(kind="note").quote == "I have a headache."
    assert len(attempts) == 3

    [handler] = [each for each in logging.getLogger().handlers if each.name == "stderr"]
    logged = "".join(handler.format(logging.makeLogRecord(vars(r) | {"exc_text": None})) for r in caplog.records)
    assert "ValueError" in logged and "I have a headache" not in logged


def test_a_database_outage_is_not_held_against_the_turn(call, monkeypatch):
    def away(**_):
        raise OperationalError

    commit(call, "a", "Headache, five.")
    with monkeypatch.context() as outage:
        outage.setattr(services, "select_history", away)
        for _ in range(4):
            with pytest.raises(OperationalError):
                decide(call)
    assert decide(call) == [("headache", 5)]


def test_the_sweeper_enqueues_only_stale_turns(call, monkeypatch):
    monkeypatch.setattr(tasks.decide_turns, "delay", tasks.decide_turns)
    commit(call, "a", "Headache, five.")
    with time_machine.travel(call.turns.get().updated_at, tick=False):
        tasks.sweep_turns()
    assert not call.owner.entries.exists()

    with time_machine.travel(timezone.now() + services.STALE_AFTER):
        tasks.sweep_turns()
    assert call.owner.entries.get().name == "headache"


def test_a_stale_connection_cannot_write(call):
    thread.take_microphone(owner=call.owner, call_id=call.pk)
    with pytest.raises(thread.MicrophoneTaken):
        commit(call, "a", "Headache, five.")
    assert not call.turns.exists()


def test_two_patients_may_use_the_same_turn_id(call, stranger):
    other = thread.take_microphone(owner=stranger, call_id=thread.start_call(owner=stranger).pk)
    commit(call, "1", "Headache, five.")
    commit(other, "1", "Undo that.")
    assert (decide(call), decide(other)) == ([("headache", 5)], [])


@pytest.mark.parametrize(("answer", "name"), [("Yes.", "propranolol"), ("No.", "propanolo")])
def test_an_answer_about_a_name_is_not_another_dose_however_juno_asked(call, log, answer, name):
    entry = log("propanolo", kind="medication", at=START)
    question = Question(Topic.MEDICINE_NAME, str(entry.pk), heard="propanolo", suggestion="propranolol")
    thread.record_reply(
        call=call, said=JunoTurn(key="j", text="Was that propranolol?", question=question), spoken_at=START
    )
    commit(call, "a", answer)
    assert decide(call) == [(name, None)]
