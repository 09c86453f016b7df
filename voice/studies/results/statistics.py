"""Intervals and tests for listeners who each heard every voice. No Django.

SciPy is imported late, and only its special functions: `scipy.stats` would stall the process that carries audio.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist

import numpy as np
from numpy.typing import NDArray

Scores = NDArray[np.float64]

FALSE_ALARMS = 0.05
UPPER = 1 - FALSE_ALARMS / 2


@dataclass(frozen=True)
class Estimate:
    """With its 95% interval."""

    value: float
    low: float
    high: float


def mean_of(values: Scores) -> Estimate:
    """Student's interval. One value bounds nothing."""
    from scipy.special import stdtrit

    mean = float(values.mean())
    margin = float(stdtrit(values.size - 1, UPPER)) * _standard_error(values) if values.size > 1 else np.inf
    return Estimate(mean, mean - margin, mean + margin)


def share_of(count: int, total: int) -> Estimate:
    """Wilson's interval, which holds up near none and all."""
    z = NormalDist().inv_cdf(UPPER)
    centre = (count + z**2 / 2) / (total + z**2)
    margin = z * sqrt(count * (total - count) / total + z**2 / 4) / (total + z**2)
    return Estimate(count / total, max(centre - margin, 0), min(centre + margin, 1))


def paired_test(differences: Scores) -> float:
    """The two-sided p of a paired t-test."""
    from scipy.special import stdtr

    if np.ptp(differences) == 0:
        # With no spread, t would be infinite however few had answered. Their signs still count.
        return split_test(int(np.count_nonzero(differences)), 0)
    return float(2 * stdtr(differences.size - 1, -abs(differences.mean()) / _standard_error(differences)))


def split_test(one: int, other: int) -> float:
    """The exact two-sided p of so uneven a split, among those who picked either of two voices."""
    from scipy.special import bdtr

    return 1.0 if one == other else min(2 * float(bdtr(min(one, other), one + other, 0.5)), 1.0)


def holm(chances: Sequence[float]) -> list[float]:
    """The same p-values, corrected for their number."""
    corrected, highest = [1.0] * len(chances), 0.0
    for rank, index in enumerate(sorted(range(len(chances)), key=chances.__getitem__)):
        highest = max(highest, chances[index] * (len(chances) - rank))
        corrected[index] = min(highest, 1.0)
    return corrected


def _standard_error(values: Scores) -> float:
    return float(values.std(ddof=1)) / sqrt(values.size)
