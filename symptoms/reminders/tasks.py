import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager

from celery import shared_task
from django.utils import timezone

from symptoms.reminders import raising, sending

logger = logging.getLogger(__name__)

SENDING_SECONDS = 12  # then the next sweep carries on, so that a slow push service can't fill the workers


@shared_task
def sweep_reminders() -> None:
    now = timezone.now()
    for reminder in raising.waiting(now):
        with _on_its_own():
            raising.raise_notices(reminder=reminder, now=now)
    stop_at = time.monotonic() + SENDING_SECONDS
    for owner in sending.recipients(now):
        if time.monotonic() < stop_at:
            with _on_its_own():
                sending.send_due(owner=owner, now=timezone.now())


@shared_task
def forget_old_reminders() -> None:
    raising.forget_old(timezone.now())


@contextmanager
def _on_its_own() -> Iterator[None]:
    """One patient's fault must not cost the others their reminders."""
    try:
        yield
    except Exception:
        logger.exception("A reminder could not be handled.")
