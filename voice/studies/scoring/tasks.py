from celery import shared_task
from django.utils import timezone

from voice.studies.scoring import judging, services


@shared_task
def score_calls() -> None:
    services.score_due_calls(timezone.now())


@shared_task
def judge_calls() -> None:
    judging.judge_waiting(timezone.now())


@shared_task
def settle_returns() -> None:
    services.settle_returns(timezone.now())
