from datetime import datetime, timedelta

from django.db.models import Exists, OuterRef, Q, QuerySet

from voice.calls.tracing.models import TracePart
from voice.memory.upkeep import ABANDONED_AFTER
from voice.studies.experiments.models import Experiment
from voice.studies.scoring.models import Question, Weighting
from voice.studies.scoring.reward import Weights
from voice.thread.models import UNDECIDED, Call, Turn

SECOND_THOUGHTS = timedelta(minutes=2)  # in which an entry that is put right on the screen still counts


def current_weights() -> Weights:
    return weights_of(Weighting.objects.first())


def weights_of(weighting: Weighting | None) -> Weights:
    return weighting.weights if weighting else Weights()


def experiments_on_the_reward() -> QuerySet[Experiment]:
    return Experiment.objects.filter(state=Experiment.State.RUNNING, outcome=Experiment.Outcome.REWARD)


def traced_calls() -> QuerySet[Call]:
    """Those that were really held here: not older than tracing, restored from an archive, or never connected."""
    return Call.objects.filter(Exists(TracePart.objects.filter(call=OuterRef("pk"))), owner__erasing_at=None)


def due_calls(now: datetime) -> QuerySet[Call]:
    over = Q(ended_at__lte=now - SECOND_THOUGHTS) | Q(active_at__lte=now - ABANDONED_AFTER)
    undecided = Exists(Turn.objects.filter(UNDECIDED, call=OuterRef("pk")))
    return traced_calls().filter(over, ~undecided, score=None)


def open_questions() -> QuerySet[Question]:
    return Question.objects.filter(retired_at=None)
