from contextlib import suppress

from celery import shared_task

from accounts.models import User
from voice.assistant.jobs import queue

LOOK_AGAIN = 0.5  # seconds


@shared_task
def run_jobs(owner_id: int) -> None:
    owner = User.objects.filter(pk=owner_id, erasing_at=None).first()
    with suppress(User.DoesNotExist):  # erased in the middle of a job
        if owner and queue.run_in_order(owner=owner):
            run_jobs.apply_async((owner_id,), countdown=LOOK_AGAIN)


@shared_task
def sweep_jobs() -> None:
    """Sends again what a crash lost, and ends the jobs whose approvals have expired."""
    for owner_id in queue.patients_with_stale_jobs():
        run_jobs.delay(owner_id)
    queue.lapse_unanswered()
