from celery import shared_task
from django.db import connection
from django.utils import timezone

from symptoms.exchange.aside import run_aside
from voice.studies.review import services


@shared_task
def run_due_review() -> None:
    review = services.due_review(timezone.now())
    if not review or not services.claim_review(review_id=review.pk):
        return
    finished = False
    try:
        from voice.studies.review.job import review_calls  # a server that never reviews needn't load it

        if not connection.in_atomic_block:
            connection.close()  # or it would be kept from the pool for as long as the child runs
        finished = run_aside(review_calls, review.pk, most_seconds=services.MOST_SECONDS)
    finally:
        services.close_review(review_id=review.pk, finished=finished)
