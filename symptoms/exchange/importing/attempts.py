"""One process's turn at an import: the lock that shows it is alive, and the claim that lets it write."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from uuid import uuid4

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from filelock import BaseFileLock, FileLock, Timeout

from symptoms.exchange.models import Import, State

PROGRESS_SECONDS = 1
# A writer that is waiting for SQLite tries again after about half as long as it has waited, and every 0.1 s at most.
LEAST_REST, MOST_REST = 0.01, 0.11


class Stopped(Exception):
    """The import was abandoned, erased or taken over."""


def import_lock(patient_id: int) -> BaseFileLock:
    """The system frees it when its holder dies, so a killed import can be run again at once."""
    folder = settings.DATA_DIR / "locks"
    folder.mkdir(mode=0o700, exist_ok=True)
    return FileLock(folder / f"import-{patient_id}.lock", timeout=1)  # long enough to outlast `is_running`


def is_running(patient_id: int) -> bool:
    try:
        with import_lock(patient_id).acquire(blocking=False):
            return False
    except Timeout:
        return True


class Attempt:
    """Make one while holding the patient's `import_lock`. Each method raises Stopped once the claim is gone."""

    def __init__(self, job: Import) -> None:
        claim = uuid4()
        # `changed_at` shows that nothing, such as an answer, has changed since the row was read.
        unchanged = Import.objects.filter(pk=job.pk, state=job.state, changed_at=job.changed_at)
        if not unchanged.update(claim=claim, changed_at=timezone.now()):
            raise Stopped
        self.job = job
        self._mine: QuerySet[Import] = Import.objects.filter(pk=job.pk, claim=claim)
        self._reported = self._rested = time.monotonic()

    def progress(self, fraction: float) -> None:
        if time.monotonic() - self._reported >= PROGRESS_SECONDS:
            self.record(progress=fraction)

    def record(self, **changes: Any) -> None:
        if not self._mine.update(changed_at=timezone.now(), **changes):
            raise Stopped
        self._reported = time.monotonic()

    @contextmanager
    def batch(self, **changes: Any) -> Iterator[None]:
        """A transaction that commits only under the claim, and leaves a gap after the last for a call's commits."""
        time.sleep(max(0, self._rested - time.monotonic()))
        began = time.monotonic()
        with transaction.atomic():
            self.record(**changes)
            yield
        ended = time.monotonic()
        self._rested = ended + min(MOST_REST, LEAST_REST + (ended - began) / 2)

    def finish(self, state: State, **changes: Any) -> None:
        self.record(state=state, claim=None, progress=1, **changes)
        if state != State.PREVIEW:
            self.job.path.unlink(missing_ok=True)
