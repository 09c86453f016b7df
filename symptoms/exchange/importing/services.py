"""An import's steps, as the patient takes them. Each refuses with a ValidationError, and is harmless to repeat.

READING → PREVIEW (→ READING, with answers) → IMPORTING → DONE → UNDOING → UNDONE, or FAILED from any busy state.
"""

from collections.abc import Mapping
from pathlib import Path
from typing import Any
from uuid import UUID

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.files.move import file_move_safe
from django.core.files.uploadedfile import UploadedFile
from django.db import transaction
from django.utils import timezone
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from accounts.locks import lock_person
from accounts.models import User
from symptoms.exchange.importing import selectors
from symptoms.exchange.models import BUSY, Import, State


def begin_import(*, patient: User, file: UploadedFile) -> Import:
    """Keeps a private copy and has it read. It takes the place of an import that was never confirmed."""
    if not file.size:
        raise ValidationError(_("This file is empty."))
    job = new_import(patient=patient, file_name=file.name or "", size=file.size)
    try:
        _keep(file, job.path)
        with transaction.atomic():
            make_way(patient=patient)
            job.save()
            enqueue(job.pk)
    except BaseException:
        job.path.unlink(missing_ok=True)
        raise
    return job


def answer_questions(*, job: Import, answers: Mapping[str, str]) -> None:
    """Takes a choice's value by its question's key. If that changes any answer, the file is read again."""
    preview = selectors.preview_of(job)
    asked = {question.key: question for question in preview.questions} if preview else {}
    changed = {}
    for key, value in answers.items():
        if key in asked and value and value != job.answers.get(key, asked[key].default):
            if value not in asked[key].choices:
                raise ValidationError(_("That isn’t one of the answers to “%(text)s”") % {"text": asked[key].text})
            changed[key] = value
    if changed:
        _move(job, State.READING, answers=job.answers | changed, only_from=(State.PREVIEW,))


def confirm_import(*, job: Import) -> None:
    if job.state != State.PREVIEW:
        return
    preview = selectors.preview_of(job)
    if preview and preview.unanswered(job.answers):
        raise ValidationError(_("Answer the questions about this file first."))
    if not selectors.can_confirm(job):
        raise ValidationError(job.error or _("This file has nothing new to import."))
    _move(job, State.IMPORTING, only_from=(State.PREVIEW,))


def abandon_import(*, job: Import) -> None:
    """An import that was not confirmed goes without trace. One under way stops, and takes back what it added."""
    path = job.path
    if Import.objects.filter(pk=job.pk, state__in=(State.READING, State.PREVIEW)).delete()[0]:
        path.unlink(missing_ok=True)
    elif job.restores and job.state == State.IMPORTING:
        raise ValidationError(_("An archive can’t be stopped while it is being restored."))
    elif _move(job, State.UNDOING, only_from=(State.IMPORTING,)):
        path.unlink(missing_ok=True)


@transaction.atomic
def undo_import(*, job: Import) -> None:
    """Removes every entry that it added, and brings back the totals that it replaced."""
    if job.state in (State.UNDOING, State.UNDONE):
        return
    if not job.can_undo:
        raise ValidationError(_("This import can’t be undone."))
    make_way(patient=job.owner, besides=job.pk)
    _move(job, State.UNDOING, only_from=(State.DONE, State.FAILED))


def end_imports(patient: User) -> None:
    """Before erasure. With its row gone, a running import can write no more."""
    paths = [job.path for job in patient.imports.all()]
    patient.imports.all().delete()
    for path in paths:
        path.unlink(missing_ok=True)


def new_import(*, patient: User, file_name: str, size: int) -> Import:
    shown = "".join(letter for letter in file_name if letter.isprintable())[-255:]
    return Import(owner=patient, file_name=shown, size=size, language=get_language() or settings.LANGUAGE_CODE)


def make_way(*, patient: User, besides: UUID | None = None) -> None:
    """Call inside the transaction that opens an import, as a patient has one open at a time."""
    lock_person(patient)
    if (other := selectors.open_import(patient)) and other.pk != besides:
        path = other.path
        if not patient.imports.filter(pk=other.pk, state__in=(State.READING, State.PREVIEW)).delete()[0]:
            raise ValidationError(_("Another import is still running. Try again when it has finished."))
        transaction.on_commit(lambda: path.unlink(missing_ok=True))


def enqueue(job_id: UUID) -> None:
    from symptoms.exchange import tasks  # they call this module

    # Robust, because the sweeper sends whatever the broker refuses now.
    transaction.on_commit(lambda: tasks.start_import.delay(str(job_id)), robust=True)


def _move(job: Import, state: State, *, only_from: tuple[State, ...], **changes: Any) -> bool:
    fresh = {"progress": 0, "attempts": 0, "claim": None, "error": "", "error_row": None, "changed_at": timezone.now()}
    if state == State.UNDOING:
        fresh["from_command"] = False  # whoever imported it, a worker can undo it
    moved = Import.objects.filter(pk=job.pk, state__in=only_from).update(state=state, **fresh, **changes)
    if moved:
        job.refresh_from_db()
        if state in BUSY:
            enqueue(job.pk)
    return bool(moved)


def _keep(file: UploadedFile, path: Path) -> None:
    path.touch(mode=0o600)
    if hasattr(file, "temporary_file_path"):
        file_move_safe(file.temporary_file_path(), str(path), allow_overwrite=True)
        path.chmod(0o600)
    else:
        with path.open("wb") as copy:
            copy.writelines(file.chunks())
