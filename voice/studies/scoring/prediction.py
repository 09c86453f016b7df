"""How well the quick reward foretells a call on the next day. Every patient counts the same. No Django."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from statistics import fmean

import numpy as np
from numpy.typing import NDArray

from voice.studies.results.statistics import FALSE_ALARMS, Estimate, share_of
from voice.studies.small_groups import is_shown

EDGES = (0, 50, 70, 85, 101)  # of the bands, in hundredths of the reward
FEWEST_PATIENTS = 20  # below this, resampling them gives an interval that is too narrow
RESAMPLES = 1000


@dataclass(frozen=True)
class Followed:
    """A call whose next day is over."""

    patient: int
    reward: float
    returned: bool

    @property
    def level(self) -> int:
        return round(100 * self.reward)


@dataclass(frozen=True)
class Share:
    estimate: Estimate
    patients: int
    calls: int


@dataclass(frozen=True)
class Band:
    lowest: int
    highest: int
    returned: Share | None  # None for a small group


def share_by_patient(values: Iterable[tuple[int, float]]) -> Share | None:
    """Of (patient, a value from 0 to 1). The interval is as wide as if each patient had given one yes or no."""
    by_patient = defaultdict(list)
    for patient, value in values:
        by_patient[patient].append(value)
    if not is_shown(len(by_patient)):
        return None
    means = [fmean(own) for own in by_patient.values()]
    estimate = replace(share_of(round(sum(means)), len(means)), value=fmean(means))
    return Share(estimate, len(means), sum(map(len, by_patient.values())))


def bands_of(calls: Sequence[Followed]) -> list[Band]:
    return [
        Band(low, high - 1, share_by_patient((c.patient, c.returned) for c in calls if low <= c.level < high))
        for low, high in pairwise(EDGES)
    ]


def concordance(calls: Sequence[Followed]) -> Estimate | None:
    """The chance that a call followed by a return scored above one that wasn't. A half is no better than a coin."""
    rows = {patient: row for row, patient in enumerate(sorted({call.patient for call in calls}))}
    sides = ({call.patient for call in calls if call.returned == side} for side in (True, False))
    if len(rows) < FEWEST_PATIENTS or not all(is_shown(len(side)) for side in sides):
        return None
    counts = np.zeros((len(rows), 2, EDGES[-1]))
    for call in calls:
        counts[rows[call.patient], int(call.returned), call.level] += 1
    counts /= counts.sum(axis=(1, 2), keepdims=True)
    draws = np.random.default_rng(0).multinomial(len(rows), np.full(len(rows), 1 / len(rows)), RESAMPLES)
    resampled = np.tensordot(draws, counts, axes=1)
    resampled = resampled[resampled.sum(axis=2).all(axis=1)]  # a draw can miss one side altogether
    low, high = np.quantile(_area(resampled), [FALSE_ALARMS / 2, 1 - FALSE_ALARMS / 2])
    return Estimate(float(_area(counts.sum(axis=0))), float(low), float(high))


def _area(counts: NDArray[np.float64]) -> NDArray[np.float64]:
    """Under the ROC curve. The last two axes are whether they returned, and the level. A tie counts half."""
    away, back = counts[..., 0, :], counts[..., 1, :]
    beaten = away.cumsum(axis=-1) - away / 2
    return np.round((back * beaten).sum(axis=-1) / (back.sum(axis=-1) * away.sum(axis=-1)), 9)
