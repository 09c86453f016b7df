from collections.abc import Iterable
from datetime import timedelta

import numpy as np
from django.db.models import QuerySet
from django.utils import timezone

from voice.studies.experiments.bandit.evidence import Evidence, weigh
from voice.studies.experiments.models import Assignment, Experiment

REMEMBERED = timedelta(days=90)  # so that an old lead can't outweigh a change for ever


def scored_calls(experiment: Experiment) -> QuerySet[Assignment]:
    """The recent ones, of patients who still take part."""
    return Assignment.objects.filter(
        arm__experiment=experiment,
        at__gte=timezone.now() - REMEMBERED,
        call__score__isnull=False,
        call__owner__participation__takes_part=True,
    )


def evidence_for(experiment: Experiment) -> dict[int, Evidence]:
    """By arm id. An arm with no results yet is left out."""
    return weigh_rows(scored_calls(experiment).values_list("call__owner", "arm", f"call__score__{experiment.outcome}"))


def weigh_rows(rows: Iterable[tuple[int, int, float | None]]) -> dict[int, Evidence]:
    """Each row is a call's patient, arm and result."""
    patients, arms, results = np.array(list(rows), dtype=float).reshape(-1, 3).T
    return weigh(patients.astype(np.int64), arms.astype(np.int64), results)
