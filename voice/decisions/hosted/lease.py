"""Limits on waiting for a model: one worker to a turn, once for each revision, and never every thread."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta

import environ
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.db.models import Q
from django.utils import timezone

from voice.thread.models import Turn

LONGEST_TIMEOUT = 18
TIMEOUT: float = environ.Env().float("JUNO_DECIDER_TIMEOUT", 5)  # seconds, for both requests together
if not 0 < TIMEOUT <= LONGEST_TIMEOUT:
    raise ImproperlyConfigured(f"JUNO_DECIDER_TIMEOUT must be more than 0 and at most {LONGEST_TIMEOUT} seconds.")
TIME_TO_WRITE = 2  # seconds

_threads = threading.BoundedSemaphore(max(1, settings.CELERY_WORKER_CONCURRENCY - 1))


class Leased(Exception):
    """Another worker has this turn, and goes on to the patient's later ones."""


def under_lease(turn: Turn, decide: Callable[[], bool]) -> bool:
    """`decide` says whether it claimed the turn, which ends the lease. It lapses too, in case the worker dies."""
    now, row = timezone.now(), turn.owner.turns.filter(pk=turn.pk)
    free = Q(asked_at=None) | Q(asked_at__lt=now - timedelta(seconds=TIMEOUT + TIME_TO_WRITE))
    as_read = Q(decided_revision=turn.decided_revision, asked_revision=turn.asked_revision)
    if not row.filter(free, as_read).update(asked_at=now, asked_revision=turn.revision):
        raise Leased
    claimed = False
    try:
        claimed = decide()
    finally:
        if not claimed:
            row.filter(asked_at=now).update(asked_at=None)
    return claimed


@contextmanager
def chance_to_ask(turn: Turn) -> Iterator[bool]:
    """False for a turn that was asked about before or has waited too long, and when no thread can be spared."""
    overdue = timezone.now() - turn.updated_at >= timedelta(seconds=TIMEOUT)
    with spare_thread() as spared:
        yield spared and turn.asked_revision < turn.revision and not overdue


@contextmanager
def spare_thread() -> Iterator[bool]:
    """Whether this worker may wait for a model. One thread is always left for local work."""
    granted = _threads.acquire(blocking=False)
    try:
        yield granted
    finally:
        if granted:
            _threads.release()
