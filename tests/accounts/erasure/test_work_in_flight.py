from datetime import timedelta

import pytest
from celery.app.task import Task
from django.utils import timezone

from accounts.erasure.services import erase, lock_account
from accounts.models import User
from juno.celery import app
from symptoms.summary import services as summaries
from tests.accounts.erasure.everything import rows_about, tables_with
from tests.voice.assistant.jobs.conftest import Asker
from voice.assistant.chat.services import send_message
from voice.assistant.jobs import running
from voice.assistant.tasks import run_jobs
from voice.decisions import services as decisions
from voice.decisions.tasks import decide_turns
from voice.memory import indexes
from voice.memory.tasks import sweep_memory, tidy_call, warm_up

pytestmark = pytest.mark.django_db


@pytest.fixture
def erased_during(patient, monkeypatch, caplog):
    """The patient is erased just as that function returns. Nothing may come back, and nothing may fail."""

    def interrupt(module, name):
        original = getattr(module, name)

        def interrupted(*args, **kwargs):
            result = original(*args, **kwargs)
            erase(person=patient)
            return result

        monkeypatch.setattr(module, name, interrupted)

    yield interrupt
    assert not any(rows_about(patient).values())
    assert [record.getMessage() for record in caplog.get_records("call") if record.levelname == "ERROR"] == []


def test_a_turn_that_is_being_decided_saves_nothing(patient, erased_during):
    send_message(owner=patient, text="My headache is a six.")
    erased_during(decisions, "with_generalities_noted")

    decide_turns(patient.pk)

    assert tables_with("headache") == set()


def test_a_question_that_is_being_answered_leaves_no_answer(patient, erased_during, log):
    log()
    send_message(owner=patient, text="How many headaches did I have this week?")
    decide_turns(patient.pk)
    erased_during(running, "run_step")

    run_jobs(patient.pk)

    assert tables_with("headache") == set()


def test_a_pdf_that_is_being_typeset_is_not_stored(patient, erased_during, log, monkeypatch):
    log(at=timezone.now() - timedelta(days=1))
    Asker(patient).types("Make me a summary for my doctor.")
    monkeypatch.setattr(summaries, "render_pdf", lambda *_: b"%PDF- quokka")
    erased_during(summaries, "render_pdf")

    summaries.make_pdf(pdf_id=patient.summary_pdfs.get().pk)

    assert tables_with("quokka") == set()


@pytest.mark.django_db(transaction=True)
def test_queued_work_and_every_sweeper_do_nothing_for_a_locked_or_erased_patient(patient, settings, monkeypatch):
    asker = Asker(patient)
    asker.says("Remember that my sister is called Quokka.")
    patient.calls.update(ended_at=timezone.now())
    send_message(owner=patient, text="My headache is a six.")
    monkeypatch.setattr(Task, "apply_async", lambda task, args=(), *_, **options: task(*args))
    app.loader.import_default_modules()

    def run_everything():
        for task in (decide_turns, run_jobs, warm_up):
            task(patient.pk)
        tidy_call(str(asker.call.pk))
        for scheduled in settings.CELERY_BEAT_SCHEDULE.values():
            app.tasks[scheduled["task"]]()

    lock_account(person=patient)
    run_everything()
    assert not patient.entries.filter(name="headache").exists()
    assert not patient.call_summaries.exists()

    erase(person=patient)
    run_everything()
    assert tables_with("quokka") == tables_with("headache") == set()


def test_the_search_index_leaves_this_process_at_once_and_any_other_at_its_next_sweep(patient, stranger):
    elsewhere = User.objects.create(email="elsewhere@example.org")
    for person in (patient, stranger, elsewhere):
        indexes.warm_up(person)

    erase(person=patient)
    assert set(indexes._copies) == {stranger.pk, elsewhere.pk}

    elsewhere.delete()
    sweep_memory()
    assert set(indexes._copies) == {stranger.pk}
