from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
import time_machine
from django.db import OperationalError, connection
from django.utils import timezone

from voice.assistant import steps
from voice.assistant.jobs import lines, queue, running, services
from voice.assistant.jobs.cancelling import cancel_job
from voice.assistant.results import Answer
from voice.assistant.selectors import untold
from voice.assistant.tools import dispatch

HOW_MANY, SUMMARY, DELETE_ONE = "How many headaches have I had?", "Make a summary.", "Delete my last headache."
THE_LAST = steps.Delete(subject=steps.Subject(name="headache"), latest=True)


def after(seconds):
    return time_machine.travel(timezone.now() + timedelta(seconds=seconds))


def raising(error):
    def tool(*_):
        raise error

    return tool


@pytest.fixture
def planner(monkeypatch):
    def use(plan):
        monkeypatch.setattr(running, "may_plan", lambda _: True)
        monkeypatch.setattr(running, "plan", plan)

    return use


def test_a_question_waits_behind_a_summary_and_no_worker_waits_with_it(asker, headaches, typeset, patient):
    assert "making your summary" in asker.types(SUMMARY)
    assert asker.types(HOW_MANY) == ""
    assert asker.waits() and asker.states == ["working", "queued"]
    assert "still working on your summary" in asker.types("Is it ready?")

    typeset()
    assert not asker.waits()
    *_, ready, answer = untold(patient)
    assert "ready" in ready.turn.text and ready.links and "3" in answer.turn.text
    assert not untold(patient).filter(kind="started").exists()


def test_a_lost_task_is_sent_again(asker, headaches, patient):
    asker.worker_is_up = False
    asker.types(HOW_MANY)
    with after(4):
        assert queue.patients_with_stale_jobs() == {patient.pk}
        queue.run_in_order(owner=patient)
    with after(100):
        assert queue.patients_with_stale_jobs() == set()
    assert len(asker.announced) == 1


@pytest.mark.django_db(transaction=True)
def test_workers_that_race_do_a_job_once(asker, headaches, patient):
    asker.worker_is_up = False
    asker.types(DELETE_ONE)

    def work(_):
        queue.run_in_order(owner=patient)
        connection.close()

    with ThreadPoolExecutor(4) as workers:
        list(workers.map(work, range(4)))
    assert len(asker.journal) == 2 and len(asker.announced) == 1


def test_a_job_that_keeps_dying_with_its_worker_fails_and_lets_the_next_one_go(asker, headaches, monkeypatch):
    monkeypatch.setitem(dispatch.TOOLS, steps.Summary, raising(OperationalError()))
    asker.worker_is_up = False
    asker.types(SUMMARY)
    asker.types(HOW_MANY)
    asker.worker_is_up = True
    for attempt in range(queue.MOST_ATTEMPTS):
        with after(attempt * 60), pytest.raises(OperationalError):
            asker.waits()
    with after(600):
        asker.waits()
    assert asker.states == ["failed", "done"]


def test_a_failure_says_so_and_changes_nothing(asker, headaches, monkeypatch, patient, caplog):
    monkeypatch.setitem(dispatch.TOOLS, steps.Medicines, raising(RuntimeError()))
    asker.worker_is_up = False
    asker.types(DELETE_ONE)
    request = steps.Request(words="", steps=(THE_LAST, steps.Medicines()))
    patient.jobs.update(request_json=request.model_dump(mode="json"))
    queue.run_in_order(owner=patient)
    [said] = asker.announced
    assert "went wrong" in said and said.endswith(lines.NOTHING_CHANGED)
    assert asker.states == ["failed"] and len(asker.journal) == 3


def test_too_many_waiting_requests_are_refused_at_once(asker, monkeypatch):
    monkeypatch.setattr(services, "MOST_IN_LINE", 2)
    asker.worker_is_up = False
    assert [asker.types(HOW_MANY) for _ in range(3)] == ["", "", lines.TOO_MANY_JOBS.format(count=2)]


# Cancelling


def test_cancel_that_stops_a_summary_and_leaves_the_journal_alone(asker, patient):
    asker.types("Headache, five.")
    asker.types(SUMMARY)
    assert asker.types("Cancel that.") == "Okay, I've cancelled your summary."
    assert asker.journal == ["headache"] and not patient.summary_pdfs.exists()


def test_cancel_that_says_when_it_is_too_late(asker, typeset):
    asker.types("Headache, five.")
    asker.types(SUMMARY)
    typeset()
    asker.waits()
    assert "too late" in asker.types("Cancel that.")
    assert asker.journal == ["headache"]


def test_cancel_that_is_about_the_entry_if_that_came_last(asker):
    asker.types(SUMMARY)
    asker.types("Headache, five.")
    asker.types("Cancel that.")
    assert asker.journal == [] and asker.states == ["working"]
    assert "cancelled your summary" in asker.types("Cancel the summary.")


def test_undo_looks_past_a_question(asker):
    asker.types("Headache, five.")
    asker.types(HOW_MANY)
    asker.types("Undo that.")
    assert asker.journal == []


@pytest.mark.parametrize("request_", [DELETE_ONE, "Change yesterday's headache to a two."])
def test_undo_puts_back_what_a_job_changed(asker, patient, log, request_):
    entry = log(severity=6, at=timezone.now() - timedelta(days=1))
    patient.entries.update(updated_at=timezone.now() - timedelta(days=30))  # too old for the decider to know
    asker.types(request_)
    assert not patient.entries.filter(severity=6).exists()
    assert asker.types("Undo that.") == lines.UNDONE
    assert patient.entries.get(severity=6) == entry


def test_the_cancel_button_works_once_and_only_for_its_owner(asker, patient, stranger):
    asker.types(SUMMARY)
    job = patient.jobs.get()
    pressed = [cancel_job(owner=owner, job_id=job.pk) for owner in (stranger, patient, patient)]
    assert pressed == [False, True, False]
    assert [turn.text for turn in patient.turns.filter(pressed=True)] == ["Cancel"]
    assert asker.states == ["cancelled"] and not untold(patient).exists()


# With a model


def test_a_job_cancelled_while_the_model_thinks_writes_nothing(asker, headaches, planner, patient):
    def plan(*, job, run, **_):
        cancel_job(owner=patient, job_id=job.pk)
        return run(THE_LAST)

    planner(plan)
    assert asker.types(DELETE_ONE) == "Okay, I've cancelled the deletion."
    assert len(asker.journal) == 3


def test_a_streamed_answer_becomes_the_final_one(asker, planner, patient):
    def plan(*, say, **_):
        say("One.")
        assert not patient.announcements.get().complete
        return Answer(text="One. Two.")

    planner(plan)
    asker.types(HOW_MANY)
    assert asker.announced == ["One. Two."] and patient.announcements.get().complete


def test_local_steps_stand_in_for_a_model_that_gives_up(asker, headaches, planner):
    planner(lambda **_: None)
    assert "3" in asker.types(HOW_MANY)


def test_a_write_is_not_repeated_after_a_crash(asker, headaches, planner):
    def plan(*, run, **_):
        run(THE_LAST)
        raise OperationalError

    planner(plan)
    with pytest.raises(OperationalError):
        asker.types(DELETE_ONE)
    with after(60):
        asker.waits()
    assert len(asker.journal) == 2 and len(asker.announced) == 1 and asker.states == ["done"]
