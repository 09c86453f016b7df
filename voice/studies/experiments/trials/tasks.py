from celery import shared_task
from django.utils import timezone

from voice.studies.experiments.trials.services import finish_full_trials


@shared_task
def finish_trials() -> None:
    finish_full_trials(now=timezone.now())
