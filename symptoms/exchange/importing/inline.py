"""An import from start to end in this process, for the command. It reads the file where it is, and copies nothing."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _
from filelock import Timeout

from accounts.models import User
from symptoms.exchange.archive import restoring
from symptoms.exchange.findings import Unreadable
from symptoms.exchange.importing import running, services, upkeep, writing
from symptoms.exchange.importing.attempts import Attempt, Stopped, import_lock
from symptoms.exchange.importing.planning import Progress, plan_import
from symptoms.exchange.importing.preview import PREVIEW, Preview
from symptoms.exchange.models import BUSY, Import, State


def import_file(
    *, patient: User, path: Path, answers: Mapping[str, str], progress: Progress
) -> tuple[Preview, Import | None]:
    """There is no Import if nothing was new, or a question is open. Raises Unreadable or ValidationError."""
    with _alone(patient):
        if running.would_restore(patient=patient, path=path):
            preview = running.restoration_preview(path)
            with _attempt(_open(patient, path, preview, answers), State.DONE) as attempt:
                restoring.restore_archive(patient=patient, path=path, progress=_both(attempt, progress))
            return preview, attempt.job
        read = running.halves(progress)[0]
        with plan_import(patient=patient, path=path, answers=answers, progress=read) as plan:
            check_answers(plan.preview, answers)
            if not plan.batches or plan.preview.unanswered(dict(answers)):
                return plan.preview, None
            with _attempt(_open(patient, path, plan.preview, answers), State.DONE) as attempt:
                writing.write_plan(attempt=attempt, plan=plan, progress=running.halves(_both(attempt, progress))[1])
            return plan.preview, attempt.job


def undo_now(*, job: Import, progress: Progress) -> None:
    with _alone(job.owner):
        job.refresh_from_db()
        if not job.can_undo:
            raise ValidationError(_("This import can’t be undone."))
        with transaction.atomic():
            services.make_way(patient=job.owner)
            job.state, job.from_command, job.error = State.UNDOING, True, ""
            job.save()
        with _attempt(job, State.UNDONE) as attempt:
            writing.take_back(attempt=attempt, progress=_both(attempt, progress))


def check_answers(preview: Preview, answers: Mapping[str, str]) -> None:
    """An answer to a question that this file doesn't raise is ignored, so that one set can serve many files."""
    for question in preview.questions:
        if question.key in answers and answers[question.key] not in question.choices:
            choices = ", ".join(question.choices)
            raise ValidationError(_("%(key)s must be one of: %(choices)s.") % {"key": question.key, "choices": choices})


@contextmanager
def _alone(patient: User) -> Iterator[None]:
    try:
        with import_lock(patient.pk):
            # With the lock in hand, any other that looks busy has died, unless a worker is just starting on it.
            for job in patient.imports.filter(state__in=BUSY):
                if job.from_command or job.changed_at <= timezone.now() - upkeep.LOST_AFTER:
                    upkeep.give_up(job=job)
            yield
    except Timeout:
        raise ValidationError(_("Another import is still running. Try again when it has finished.")) from None
    except Stopped:
        raise ValidationError(_("This import was stopped from elsewhere.")) from None


@transaction.atomic
def _open(patient: User, path: Path, preview: Preview, answers: Mapping[str, str]) -> Import:
    """Carries on the last import if that was of this file and stopped partway, so that one undo covers both runs."""
    services.make_way(patient=patient)
    job = services.new_import(patient=patient, file_name=path.name, size=path.stat().st_size)
    last = patient.imports.first()
    if last and last.state == State.FAILED and (last.file_name, last.size) == (job.file_name, job.size):
        job = last
    job.state, job.from_command, job.error, job.error_row = State.IMPORTING, True, "", None
    job.answers, job.preview = dict(answers), PREVIEW.dump_python(preview, mode="json")
    job.restores = preview.restores is not None
    job.save()
    return job


@contextmanager
def _attempt(job: Import, ending: State) -> Iterator[Attempt]:
    attempt = Attempt(job)
    try:
        yield attempt
    except Unreadable as refusal:
        attempt.finish(State.FAILED, error=refusal.cause, error_row=refusal.row)
        raise
    attempt.finish(ending)
    job.refresh_from_db()


def _both(attempt: Attempt, progress: Progress) -> Progress:
    def report(fraction: float) -> None:
        attempt.progress(fraction)
        progress(fraction)

    return report
