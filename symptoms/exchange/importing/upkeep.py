"""Keeps imports moving: starts a child process for each, starts it again after a crash, and deletes old uploads."""

import threading
import time
from contextlib import suppress
from datetime import timedelta
from uuid import UUID

from django.db import connection
from django.db.models import F
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from symptoms.exchange.aside import run_aside
from symptoms.exchange.importing import services
from symptoms.exchange.importing.attempts import is_running
from symptoms.exchange.models import BUSY, OPEN, Import, State, upload_folder

MOST_AT_ONCE, MOST_ATTEMPTS = 2, 3
MOST_SECONDS = 2 * 60 * 60
LOST_AFTER = timedelta(seconds=5)
ABANDONED_AFTER = timedelta(days=1)  # a preview; someone with little energy may come back to it tomorrow
STRAY_AFTER = timedelta(minutes=10)  # a file is copied in just before its row is saved

_watched: set[UUID] = set()
_watching = threading.Lock()


def start(*, job_id: UUID) -> None:
    """Returns at once, as the worker's few threads also decide turns. The sweeper brings back one that must wait."""
    with _watching:
        if job_id in _watched or len(_watched) >= MOST_AT_ONCE:
            return
        _watched.add(job_id)
    threading.Thread(target=_watch, args=(job_id,), name="import", daemon=True).start()


def see_through(*, job_id: UUID) -> None:
    """Until it needs the patient, or has died too often."""
    from symptoms.exchange.importing.running import work_on  # with every format, which a server needs no sooner

    busy = Import.objects.filter(pk=job_id, state__in=BUSY, from_command=False)
    while (job := busy.first()) and not is_running(job.owner_id):
        if job.attempts >= MOST_ATTEMPTS:
            give_up(job=job)
        else:
            busy.update(attempts=F("attempts") + 1)
            if not connection.in_atomic_block:
                connection.close()  # or it would be kept from the pool for as long as the child runs
            run_aside(work_on, job_id, most_seconds=MOST_SECONDS)


def sweep() -> None:
    now = timezone.now()
    for job in list(Import.objects.filter(state__in=BUSY, changed_at__lte=now - LOST_AFTER).order_by("changed_at")):
        if is_running(job.owner_id):
            continue
        if job.from_command:
            give_up(job=job)
        else:
            services.enqueue(job.pk)
    for job in list(Import.objects.filter(state=State.PREVIEW, changed_at__lte=now - ABANDONED_AFTER)):
        services.abandon_import(job=job)
    _delete_stray_uploads()


def give_up(*, job: Import) -> None:
    with translation.override(job.language):
        if job.state == State.UNDOING:
            error = _("Undoing this import stopped partway. Undo it again to remove the rest.")
        else:
            error = _("This import stopped partway. Import the file again, and only what is missing will be added.")
    unchanged = Import.objects.filter(pk=job.pk, state=job.state, changed_at=job.changed_at)
    if unchanged.update(state=State.FAILED, claim=None, error=error, changed_at=timezone.now()):
        job.path.unlink(missing_ok=True)


def _watch(job_id: UUID) -> None:
    try:
        see_through(job_id=job_id)
    finally:
        _watched.discard(job_id)
        connection.close()


def _delete_stray_uploads() -> None:
    if not (uploads := set(upload_folder().glob("*.upload"))):
        return
    for path in uploads - {job.path for job in Import.objects.filter(state__in=OPEN).only("pk")}:
        with suppress(FileNotFoundError):
            if time.time() - path.stat().st_mtime > STRAY_AFTER.total_seconds():
                path.unlink()
