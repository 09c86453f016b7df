from celery import shared_task

from accounts.erasure import scrubbing, services
from accounts.models import User


@shared_task
def finish_erasure(person_id: int) -> None:
    if person := User.objects.filter(pk=person_id, erasing_at__isnull=False).first():
        services.erase(person=person)


@shared_task
def sweep_erasures() -> None:
    for person_id in services.claim_stalled():
        finish_erasure.delay(person_id)


@shared_task
def scrub_database() -> None:
    scrubbing.scrub_if_due()
