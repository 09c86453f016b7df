import os
from datetime import date, timedelta

import pytest
from django.core.exceptions import ValidationError
from django.utils import timezone

from accounts.erasure.services import erase
from symptoms.exchange.importing import running, services, upkeep
from symptoms.exchange.importing.attempts import import_lock
from symptoms.exchange.models import Import, upload_folder
from symptoms.models import Entry
from tests.symptoms.exchange.importing.conftest import SAMPLES, bearable, dose, symptom

WEEK = bearable(*(dose(day) for day in range(1, 8)))


class Killed(BaseException):
    pass


def kill():
    raise Killed


@pytest.fixture
def confirmed(importer):
    job = importer.uploads(WEEK)
    services.confirm_import(job=job)
    return job


def test_a_patient_sees_a_preview_and_then_imports(importer):
    importer.imports(bearable(dose()))
    job = importer.uploads(bearable(dose(), dose(day=3), symptom(), dose(amount="-4")))
    preview = importer.preview
    assert (job.state, preview.format, preview.new, preview.known) == ("preview", "Bearable", 2, 1)
    assert (preview.since, preview.until, preview.days) == (date(2021, 12, 1), date(2021, 12, 3), 2)
    assert [report.name for report in preview.samples] == ["midodrine", "headache"]
    assert (len(importer.journal("name")), job.path.stat().st_mode & 0o777) == (1, 0o600)

    services.confirm_import(job=job)
    assert (importer.waits_for(job).state, job.added, importer.copies) == ("done", 2, [])
    assert len(importer.journal("name")) == 3


def test_an_answer_has_the_file_read_again(importer):
    job = importer.uploads((SAMPLES / "daylio_8col.csv").read_bytes())
    with pytest.raises(ValidationError, match="isn’t one of the answers"):
        services.answer_questions(job=job, answers={"mood:drained": "9"})
    services.answer_questions(job=job, answers={"mood:drained": "2"})
    assert job.state == "reading"

    services.confirm_import(job=importer.waits_for(job))
    importer.waits_for(job)
    assert ("drained", 2) in importer.journal("original_value", "value")


@pytest.mark.parametrize(
    ("content", "cause"), [("Dear diary", "doesn’t recognise"), (bearable(), "no entries|no rows")]
)
def test_a_file_that_cannot_be_read_says_why_and_is_deleted(importer, content, cause):
    job = importer.uploads(content)
    assert (job.state, importer.copies) == ("failed", [])
    assert any(words in job.error for words in cause.split("|"))


def test_a_new_upload_replaces_a_preview_but_waits_for_an_import(
    importer, django_capture_on_commit_callbacks, monkeypatch
):
    monkeypatch.setattr(services, "enqueue", lambda job_id: None)
    importer.uploads(WEEK)
    with django_capture_on_commit_callbacks(execute=True):
        job = importer.uploads(WEEK)
    services.confirm_import(job=job)
    for another in (importer.uploads, importer.imports):
        with pytest.raises(ValidationError, match="still running"):
            another(bearable(symptom()))
    assert (list(Import.objects.all()), importer.copies) == ([job], [job.path])


def test_the_sweeper_deletes_forgotten_and_stray_uploads(importer, time_machine):
    job = importer.uploads(WEEK)
    (stray := upload_folder() / "stray.upload").touch()
    for path in (stray, job.path):
        os.utime(path, (0, 0))
    upkeep.sweep()
    assert importer.copies == [job.path]

    time_machine.move_to(timezone.now() + upkeep.ABANDONED_AFTER)
    upkeep.sweep()
    assert (importer.copies, Import.objects.count()) == ([], 0)


def test_a_killed_import_is_sent_again_and_finishes(importer, confirmed, after_first_batch, time_machine, monkeypatch):
    after_first_batch(kill)
    with pytest.raises(Killed):
        running.work_on(confirmed.pk)
    assert len(importer.journal("name")) == 2

    sent = []
    monkeypatch.setattr(services, "enqueue", sent.append)
    time_machine.move_to(timezone.now() + timedelta(minutes=1))
    with import_lock(importer.patient.pk):
        upkeep.sweep()
    assert sent == []
    upkeep.sweep()
    assert sent == [confirmed.pk]
    assert (importer.waits_for(confirmed).added, len(importer.journal("name"))) == (7, 7)


def test_an_import_that_always_dies_is_given_up(importer, confirmed, monkeypatch):
    children = []
    monkeypatch.setattr(upkeep, "run_aside", lambda *job, **limits: children.append(job))
    upkeep.see_through(job_id=confirmed.pk)
    confirmed.refresh_from_db()
    assert (len(children), confirmed.state, importer.copies) == (upkeep.MOST_ATTEMPTS, "failed", [])


def test_a_killed_command_can_be_run_again_at_once_and_undone_whole(importer, after_first_batch):
    after_first_batch(kill)
    with pytest.raises(Killed):
        importer.imports(WEEK)
    job = importer.imports(WEEK)
    assert (job.added, len(importer.journal("name"))) == (7, 7)

    importer.undoes(job)
    assert importer.journal("name") == []


def test_cancelling_midway_takes_back_what_was_added(importer, confirmed, after_first_batch):
    after_first_batch(lambda: services.abandon_import(job=confirmed))
    assert (importer.waits_for(confirmed).state, confirmed.added) == ("undoing", 2)
    assert (importer.waits_for(confirmed).state, importer.journal("name"), importer.copies) == ("undone", [], [])


def test_an_erased_patients_running_import_brings_nothing_back(importer, confirmed, after_first_batch):
    after_first_batch(lambda: erase(person=importer.patient))
    running.work_on(confirmed.pk)
    running.work_on(confirmed.pk)
    assert (Entry.with_deleted.count(), Import.objects.count(), importer.copies) == (0, 0, [])
