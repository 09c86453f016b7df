"""What the replays say about a proposal. Each call is compared with its own replay, and the patient is the unit."""

from collections import defaultdict
from dataclasses import dataclass
from statistics import fmean
from typing import Any

import numpy as np

from voice.studies.results.statistics import Estimate, mean_of
from voice.studies.review.models import CONSENTED, Proposal
from voice.studies.review.sight import Sight, sights_of
from voice.studies.small_groups import is_shown
from voice.thread.call_settings import CallSettings

Verdict = Proposal.Verdict

NEGLIGIBLE = 0.001  # of a reward that runs from 0 to 1
ENTRIES_KEPT = 0.98  # a turn that is split or joined can be read a little differently
POOR = (Verdict.NO_GAIN, Verdict.WORSE, Verdict.LOSES_ENTRIES)
_SHOWN_SAFE = (Verdict.BETTER, Verdict.UNCERTAIN, Verdict.HARMLESS)


@dataclass(frozen=True)
class Evidence:
    calls: int
    patients: int
    own: dict[str, float]  # the reward and each measure, for a patient's average call
    proposed: dict[str, float]
    gain: Estimate  # in the reward
    real_reward: float  # of the same calls as they happened, to show how like them the replays are


def evidence_for(proposal: Proposal) -> Evidence | None:
    """None when too few patients are behind it."""
    own: defaultdict[int, list[Any]] = defaultdict(list)
    proposed, real = own.copy(), own.copy()
    rows = proposal.replays.filter(CONSENTED, call__score__isnull=False)
    for patient, *values in rows.values_list("call__owner", "own_json", "proposed_json", "call__score__reward"):
        own[patient].append(values[0])
        proposed[patient].append(values[1])
        real[patient].append(values[2])
    if not is_shown(len(own)):
        return None
    before, after = ([_mean(calls) for calls in side.values()] for side in (own, proposed))
    gains = [new["reward"] - old["reward"] for old, new in zip(before, after, strict=True)]
    return Evidence(
        calls=sum(map(len, own.values())),
        patients=len(own),
        own=_mean(before),
        proposed=_mean(after),
        gain=mean_of(np.array(gains)),
        real_reward=fmean(map(fmean, real.values())),
    )


def verdict_on(settings: CallSettings, evidence: Evidence | None) -> Verdict:
    sights = sights_of(settings)
    if sights == {Sight.BLIND}:
        return Verdict.UNSEEN
    if evidence is None:
        return Verdict.TOO_FEW
    if evidence.proposed["entries_saved"] < ENTRIES_KEPT * evidence.own["entries_saved"]:
        return Verdict.LOSES_ENTRIES
    if evidence.gain.value < -NEGLIGIBLE:
        return Verdict.WORSE
    if evidence.gain.value > NEGLIGIBLE:
        return Verdict.BETTER if evidence.gain.low > 0 else Verdict.UNCERTAIN
    return Verdict.NO_GAIN if sights == {Sight.CLEAR} else Verdict.HARMLESS


def may_start_by_itself(settings: CallSettings, verdict: Verdict) -> bool:
    """Whatever a replay couldn't check needs a person."""
    return verdict in _SHOWN_SAFE and Sight.BLIND not in sights_of(settings)


def _mean(rows: list[dict[str, float]]) -> dict[str, float]:
    return {name: fmean(row[name] for row in rows) for name in rows[0]}
