from uuid import UUID

from celery import shared_task

from voice.studies.experiments import guardrails
from voice.studies.experiments.bandit.allocating import reallocate
from voice.studies.experiments.models import Experiment


@shared_task
def sweep_experiments() -> None:
    """A task for each, so that a fault in one leaves the others guarded."""
    for pk in Experiment.objects.filter(state=Experiment.State.RUNNING).values_list("pk", flat=True):
        tend_experiment.apply_async([str(pk)], expires=60)


@shared_task
def tend_experiment(experiment_id: str) -> None:
    if experiment := Experiment.objects.filter(pk=UUID(experiment_id), state=Experiment.State.RUNNING).first():
        guardrails.enforce(experiment=experiment)
        reallocate(experiment=experiment)
