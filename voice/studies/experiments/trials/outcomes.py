"""Turns a trial's scored calls into one number for each patient, and those into totals for each arm."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime, timedelta
from statistics import fmean
from typing import NamedTuple

from pydantic import TypeAdapter

from voice.studies.experiments.models import Assignment, Experiment
from voice.studies.experiments.trials.effects import Group
from voice.thread.call_settings import CallKind

FOLLOW_UP = timedelta(days=7)  # the same for everyone, so that early joiners count for no more than late ones
LONGEST_WAIT = timedelta(days=7)  # beyond that, for a score that may never come


@dataclass(frozen=True)
class Totals:
    groups: dict[int, Group]  # by arm
    enrolled: int
    awaited: int  # patients whose outcome may yet change
    left_out: int  # withdrew, or have no scored call


TOTALS = TypeAdapter(Totals)


class _Call(NamedTuple):
    at: datetime
    outcome: float | None


def is_binary(experiment: Experiment) -> bool:
    return experiment.outcome == Experiment.Outcome.RETURNED


def totals_of(experiment: Experiment, now: datetime) -> Totals:
    """A patient counts in the arm that they were drawn for, whatever settings of their own overrode it."""
    calls = _calls_by_patient(experiment)
    first_only = is_binary(experiment) or experiment.kind == CallKind.FIRST
    enrolments = experiment.enrolments.values_list("owner", "arm", "at", "owner__participation__takes_part")
    values, awaited, left_out = defaultdict(list), 0, 0
    for owner, arm, joined, takes_part in enrolments:
        if not takes_part:
            left_out += 1
            continue
        closes = joined + FOLLOW_UP
        counted = [call.outcome for call in calls[owner] if call.at < closes][: 1 if first_only else None]
        known = [float(outcome) for outcome in counted if outcome is not None]
        complete = len(known) == len(counted) and (now >= closes or (first_only and bool(known)))
        is_awaited = not complete and now < closes + LONGEST_WAIT
        awaited += is_awaited
        if known:
            values[arm].append(fmean(known))
        elif not is_awaited:
            left_out += 1
    return Totals({arm: Group.of(each) for arm, each in values.items()}, len(enrolments), awaited, left_out)


def _calls_by_patient(experiment: Experiment) -> dict[int, list[_Call]]:
    outcome = "call__score__returned" if is_binary(experiment) else "call__score__reward"
    assignments = Assignment.objects.filter(arm__experiment=experiment).order_by("at", "pk")
    calls = defaultdict(list)
    for owner, at, value in assignments.values_list("call__owner", "at", outcome).iterator():
        calls[owner].append(_Call(at, value))
    return calls
