"""What the scoring page shows. Nothing here is about one patient."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, fields
from datetime import datetime, timedelta
from statistics import fmean

from django.db.models import F, Q

from voice.studies.scoring.measures import Measures
from voice.studies.scoring.models import Question, Score
from voice.studies.scoring.prediction import Followed, Share, share_by_patient
from voice.studies.scoring.reward import Weights, earned, reward
from voice.studies.small_groups import is_shown

PERIOD = timedelta(days=90)
MOST_CALLS = 10_000


@dataclass(frozen=True)
class Scored:
    patient: int
    measures: Measures
    returned: bool | None


@dataclass(frozen=True)
class Averages:
    calls: int
    patients: int
    points: dict[str, float]  # of each weight


@dataclass(frozen=True)
class Judged:
    question: Question
    yes: Share | None


def recent_scores(now: datetime) -> list[Scored]:
    names = [field.name for field in fields(Measures)]
    scores = Score.objects.filter(scored_at__gt=now - PERIOD).order_by("-scored_at")
    rows = scores.values_list("call__owner", "returned", *names)[:MOST_CALLS]
    return [Scored(row[0], Measures(**dict(zip(names, row[2:], strict=True))), row[1]) for row in rows]


def averages_of(scores: Sequence[Scored], weights: Weights) -> Averages | None:
    patients = len({score.patient for score in scores})
    if not is_shown(patients):
        return None
    parts = [earned(score.measures) for score in scores]
    points = {name: weight * fmean(part[name] for part in parts) for name, weight in asdict(weights).items()}
    return Averages(len(scores), patients, points)


def followed(scores: Sequence[Scored], weights: Weights) -> list[Followed]:
    """Weighed afresh, so that it is today's weights that are tested."""
    return [Followed(s.patient, reward(s.measures, weights), s.returned) for s in scores if s.returned is not None]


def judged_questions(now: datetime) -> list[Judged]:
    """The open ones first, and then those retired within the period."""
    questions = Question.objects.filter(Q(retired_at=None) | Q(retired_at__gt=now - PERIOD))
    in_order = questions.order_by(F("retired_at").desc(nulls_first=True), "pk")
    return [Judged(question, _share_of_yes(question, now)) for question in in_order]


def _share_of_yes(question: Question, now: datetime) -> Share | None:
    answers = question.judgements.filter(call__owner__participation__reviewed=True, call__started_at__gt=now - PERIOD)
    rows = answers.order_by("-pk").values_list("call__owner", "probability")[:MOST_CALLS]
    return share_by_patient((patient, probability > 0.5) for patient, probability in rows if probability is not None)
