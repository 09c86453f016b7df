"""The work behind each busy state. A page's import does it in a child process, and the command in its own."""

import logging
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from uuid import UUID

from django.db import InterfaceError, OperationalError
from django.utils import translation
from django.utils.translation import gettext as _
from filelock import Timeout

from accounts.models import User
from symptoms.exchange.archive import reading, restoring
from symptoms.exchange.findings import Unreadable
from symptoms.exchange.importing import writing
from symptoms.exchange.importing.attempts import Attempt, Stopped, import_lock
from symptoms.exchange.importing.planning import Progress, plan_import
from symptoms.exchange.importing.preview import PREVIEW, Preview
from symptoms.exchange.models import BUSY, Import, State

READING_SHARE = 0.5  # of an import's progress; the rest is writing

logger = logging.getLogger(__name__)


def work_on(job_id: UUID) -> None:
    """Harmless to repeat: what an earlier attempt wrote is found to be there already."""
    busy = Import.objects.filter(pk=job_id, state__in=BUSY, from_command=False).select_related("owner")
    if not (job := busy.first()):
        return
    with suppress(Stopped, Timeout), import_lock(job.owner_id), translation.override(job.language):
        attempt = Attempt(job)
        try:
            STEPS[State(job.state)](attempt)
        except Unreadable as refusal:
            # An answer may be the cause, and then it can be changed.
            state = State.PREVIEW if job.state == State.READING and job.preview else State.FAILED
            attempt.finish(state, error=refusal.cause, error_row=refusal.row)
        except (Stopped, OperationalError, InterfaceError):  # the database may be back for the next attempt
            raise
        except Exception:
            attempt.finish(State.FAILED, error=_("Something went wrong in Juno while it worked on this file."))
            logger.exception("An import failed")


def preview_file(*, patient: User, path: Path, answers: Mapping[str, str], progress: Progress) -> Preview:
    if would_restore(patient=patient, path=path):
        return restoration_preview(path)
    with plan_import(patient=patient, path=path, answers=answers, progress=progress) as plan:
        return plan.preview


def would_restore(*, patient: User, path: Path) -> bool:
    return reading.is_archive(path) and restoring.is_empty(patient)


def restoration_preview(path: Path) -> Preview:
    counts = {str(label): count for label, count in restoring.contents(path).items()}
    return Preview(format=str(reading.LABEL), restores=counts)


def _read(attempt: Attempt) -> None:
    job = attempt.job
    preview = preview_file(patient=job.owner, path=job.path, answers=job.answers, progress=attempt.progress)
    stored = PREVIEW.dump_python(preview, mode="json")
    attempt.finish(State.PREVIEW, preview=stored, restores=preview.restores is not None)


def _import(attempt: Attempt) -> None:
    job = attempt.job
    if job.restores and restoring.is_empty(job.owner):
        restoring.restore_archive(patient=job.owner, path=job.path, progress=attempt.progress)
        attempt.finish(State.DONE)
        return
    read, written = halves(attempt.progress)
    with plan_import(patient=job.owner, path=job.path, answers=job.answers, progress=read) as plan:
        if job.restores:  # but the account has been used since, so only the entries come in
            attempt.record(restores=False, preview=PREVIEW.dump_python(plan.preview, mode="json"))
        writing.write_plan(attempt=attempt, plan=plan, progress=written)
    attempt.finish(State.DONE)


def _undo(attempt: Attempt) -> None:
    writing.take_back(attempt=attempt, progress=attempt.progress)
    attempt.finish(State.UNDONE)


def halves(progress: Progress) -> tuple[Progress, Progress]:
    """For reading, and then for writing."""
    return (
        lambda fraction: progress(fraction * READING_SHARE),
        lambda fraction: progress(READING_SHARE + fraction * (1 - READING_SHARE)),
    )


STEPS: dict[State, Callable[[Attempt], None]] = {State.READING: _read, State.IMPORTING: _import, State.UNDOING: _undo}
