from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from voice.assistant.jobs import lines
from voice.assistant.selectors import untold
from voice.memory import forgetting, upkeep

HOW_MANY = "How many headaches have I had?"


def test_a_question_is_answered_and_neither_logged_nor_remembered(asker, headaches, patient):
    assert "3" in asker.types(HOW_MANY)
    assert asker.journal == ["headache"] * 3
    assert not patient.passages.exists() and not patient.facts.exists()


def test_a_report_and_a_question_can_share_a_turn(asker, headaches):
    asker.says("I have a headache, a seven. How many headaches have I had?")
    assert asker.journal == ["headache"] * 4
    assert "4" in asker.announced[0]


@pytest.mark.parametrize("just_now", [True, False])
def test_the_last_entry_is_deleted_however_it_was_logged(asker, headaches, log, just_now):
    asker.says("I feel sick, a four.") if just_now else log("nausea")
    assert "nausea" in asker.says("Delete my last entry.")
    assert asker.journal == ["headache"] * 3


def test_an_alarm_starts_no_job(asker):
    asker.types("I have crushing chest pain and can't breathe. How many headaches have I had?")
    assert asker.states == []


@pytest.mark.parametrize("question", ["How many salt tablets do I need a day?", "Is this a trapped nerve?"])
def test_a_request_for_advice_is_refused_and_starts_no_job(asker, question):
    assert asker.types(question).startswith("I can't") and asker.states == []


@pytest.mark.parametrize("question", ["How many migraines since I started the new tablet?", "What medicines am I on?"])
def test_a_question_about_the_record_is_not_mistaken_for_one(asker, question):
    assert "advise" not in asker.types(question) and asker.states == ["done"]


def test_a_request_that_is_not_understood_is_told_what_juno_can_do(asker, headaches):
    assert asker.types("How many of my headaches came after meals?") == lines.WHAT_I_CAN_DO


def test_a_follow_up_carries_from_the_chat_into_a_call(asker, headaches, log):
    log("nausea", severity=2)
    asker.types(HOW_MANY)
    assert "nausea" in asker.says("What about nausea?")
    assert asker.journal.count("nausea") == 1


def test_later_talk_cannot_rewrite_a_waiting_request(asker, log, patient):
    asker.worker_is_up = False
    log(severity=5, at=timezone.now() - timedelta(days=1))
    asker.types("What was my worst headache yesterday?")
    frozen = patient.jobs.get().frozen_json
    with time_machine.travel(timezone.now() + timedelta(days=3)):
        log(severity=9, at=timezone.now() - timedelta(days=1))
        asker.types("I feel sick, a three.")
        asker.worker_is_up = True
        asker.waits()
    assert "5" in asker.announced[0] and patient.jobs.get().frozen_json == frozen


@pytest.mark.parametrize("way", ["types", "says"])
def test_a_yes_to_an_answer_that_names_a_medicine_is_no_dose(asker, log, way):
    log("midodrine", kind="medication", value=5, unit="mg")
    answer = getattr(asker, way)("When did I last take midodrine?")
    if way == "says":
        asker.hears(f"{answer} Did you take midodrine?")
    getattr(asker, way)("Yes.")
    assert asker.journal == ["midodrine"]


def test_a_question_of_junos_outlasts_an_answer_that_arrives_after_it(asker, headaches, patient):
    asker.worker_is_up = False
    asker.types(HOW_MANY)
    assert asker.types("I feel nauseous.").endswith("?")
    asker.worker_is_up = True
    asker.waits()
    asker.types("Six.")
    assert patient.entries.get(name="nausea").severity == 6


def test_a_question_in_the_chat_lapses(asker, patient):
    assert asker.types("I feel nauseous.").endswith("?")
    with time_machine.travel(timezone.now() + timedelta(hours=1)):
        asker.types("Six.")
    assert patient.entries.get(name="nausea").severity is None


def test_an_answer_can_be_had_again(asker, headaches):
    answer = asker.types(HOW_MANY)
    assert asker.types("Say that again.") == answer


def test_a_patient_who_goes_on_speaking_hears_only_the_answer_to_the_whole(asker, headaches, patient):
    asker.says("How many headaches have I had", key="a")
    asker.says("How many headaches have I had today?", key="a", revision=2)
    assert [each.turn.text for each in untold(patient)] == asker.announced[1:]
    assert "today" in asker.announced[1]


def test_a_revision_that_asks_the_same_is_answered_once(asker, headaches):
    asker.says("How many headaches have I had", key="a")
    asker.says("How many headaches have I had, please?", key="a", revision=2)
    assert len(asker.announced) == 1


def test_a_deletion_is_put_back_when_the_sentence_goes_on(asker, headaches, patient):
    asker.says("Delete my last headache", key="a")
    assert len(asker.journal) == 2
    asker.says("Delete my last headache from two days ago.", key="a", revision=2)
    assert patient.entries.filter(pk=headaches[2].pk).exists()


@pytest.mark.parametrize("way", ["words", "turn", "call", "everything"])
def test_forgetting_a_request_forgets_its_answer(asker, headaches, patient, way):
    asker.says(HOW_MANY)
    answer = patient.announcements.get()
    asker.call.turns.create(
        owner=patient,
        key=f"announced:{answer.pk}:x",
        sequence=99,
        speaker="juno",
        text=answer.turn.text,
        spoken_at=timezone.now(),
    )
    {
        "words": lambda: asker.says("Forget that."),
        "turn": lambda: forgetting.forget_turn(turn=asker.call.turns.first()),
        "call": lambda: forgetting.forget_call(call=asker.call),
        "everything": lambda: forgetting.forget_everything(owner=patient),
    }[way]()
    assert not patient.turns.filter(text__icontains="headache").exists()
    assert not patient.jobs.exists() and not patient.announcements.exists()
    assert len(asker.journal) == 3


def test_jobs_expire_with_the_transcript(asker, headaches, patient):
    asker.types("Delete all my headaches.")
    with time_machine.travel(timezone.now() + timedelta(days=800)):
        upkeep.delete_old_transcripts()
    assert not (patient.jobs.exists() or patient.announcements.exists() or patient.approvals.exists())


def test_a_medicine_given_when_the_time_was_asked_for_is_not_logged(asker, patient):
    assert "what time" in asker.types("Remind me to take my midodrine")
    assert "what time" in asker.types("midodrine")
    asker.types("8, 12 and 4")
    assert asker.journal == []
    assert [at.hour for at in patient.reminders.get().schedule.times] == [8, 12, 16]


def test_an_answer_that_does_not_fit_is_asked_about_only_once_more(asker):
    asker.types("Remind me to take my midodrine")
    assert "what time" in asker.types("after meals")
    assert asker.types("midodrine") == lines.WHAT_I_CAN_DO
    assert asker.journal == []


def test_asking_for_quiet_logs_nothing(asker):
    assert "under Reminders" in asker.types("set quiet hours from 10pm to 8am")
    assert "paused until" in asker.types("pause everything today")
    assert asker.journal == []
