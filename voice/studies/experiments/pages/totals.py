"""What an admin may see of an experiment's calls: totals, each over enough patients to hide any one of them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from statistics import fmean
from typing import NamedTuple

import numpy as np
from django.db.models.functions import TruncDate

from voice.studies.experiments.models import Assignment, Experiment
from voice.studies.results.statistics import Estimate, mean_of
from voice.studies.small_groups import is_shown


class AssignedCall(NamedTuple):
    patient: int
    day: date
    probability: float | None
    outcome: float | None  # unknown until the call is scored, or its next day is over
    talked_over: int | None
    errors: int | None


@dataclass(frozen=True)
class Totals:
    patients: int
    calls: int
    outcome: Estimate | None
    talked_over: float | None  # the share of calls in which it happened
    errors: float | None


@dataclass(frozen=True)
class Period:
    since: date
    until: date
    outcome: Estimate


def calls_by_arm(experiment: Experiment) -> dict[int, list[AssignedCall]]:
    """Each arm's calls, without those of patients who have withdrawn."""
    assignments = Assignment.objects.filter(arm__experiment=experiment, call__owner__participation__takes_part=True)
    assignments = assignments.annotate(day=TruncDate("at"))
    scores = (f"call__score__{name}" for name in (experiment.outcome, "talked_over", "errors"))
    calls = defaultdict(list)
    for arm, *call in assignments.values_list("arm", "call__owner", "day", "probability", *scores):
        calls[arm].append(AssignedCall(*call))
    return calls


def patients_in(calls: Sequence[AssignedCall]) -> int:
    return len({call.patient for call in calls})


def totals_of(calls: Sequence[AssignedCall]) -> Totals | None:
    if not is_shown(patients := patients_in(calls)):
        return None
    scored = [call for call in calls if call.errors is not None]
    if not is_shown(patients_in(scored)):
        return Totals(patients, len(calls), None, None, None)
    talked_over, errors = fmean(bool(call.talked_over) for call in scored), fmean(bool(call.errors) for call in scored)
    return Totals(patients, len(calls), outcome_of(calls), talked_over, errors)


def outcome_of(calls: Sequence[AssignedCall]) -> Estimate | None:
    """Each patient counts once, however often they called."""
    outcomes = defaultdict(list)
    for call in calls:
        if call.outcome is not None:
            outcomes[call.patient].append(call.outcome)
    if not is_shown(len(outcomes)):
        return None
    mean = mean_of(np.array([fmean(own) for own in outcomes.values()]))
    return Estimate(mean.value, max(mean.low, 0), min(mean.high, 1))


def periods_of(calls: Sequence[AssignedCall], *, days: int) -> Iterator[Period]:
    """Runs of at least so many days, each stretched until it has enough patients.

    A running average would give a small group away, as the difference between two of its points.
    """
    by_day = defaultdict(list)
    for call in calls:
        by_day[call.day].append(call)
    since, last = min(by_day, default=date.max), max(by_day, default=date.min)
    gathered: list[AssignedCall] = []
    for day, of_day in sorted(by_day.items()):
        gathered += of_day
        if ((day - since).days + 1 >= days or day == last) and (outcome := outcome_of(gathered)):
            yield Period(since, day, outcome)
            since, gathered = day + timedelta(1), []
