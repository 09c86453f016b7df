from django.db.models import QuerySet

from voice.studies.experiments.models import Experiment
from voice.studies.review.models import Review


def latest_finished() -> Review | None:
    return Review.objects.filter(state=Review.State.DONE).first()


def running_bandits() -> QuerySet[Experiment]:
    """A fixed trial can't take a variant midway."""
    return Experiment.objects.filter(method=Experiment.Method.BANDIT, state=Experiment.State.RUNNING)
