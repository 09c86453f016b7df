"""Compares groups of patients, each of whom gives one number however often they called. No Django.

SciPy is imported late, and only its special functions: `scipy.stats` would stall the process that carries audio.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import hypot, sqrt
from typing import Self

import numpy as np

from voice.studies.results.statistics import UPPER, Estimate, holm, share_of

# Identical variants may be told apart in at most 5% of trials. Welch's test is only approximate on skewed rewards,
# so some of that is held back.
THRESHOLD = 0.04


@dataclass(frozen=True)
class Group:
    patients: int = 0
    mean: float = 0.0
    variance: float = 0.0

    @classmethod
    def of(cls, values: Sequence[float]) -> Self:
        if len(values) < 2:
            return cls(len(values), float(sum(values)))
        return cls(len(values), float(np.mean(values)), float(np.var(values, ddof=1)))

    @property
    def successes(self) -> int:
        return round(self.mean * self.patients)

    @property
    def squared_error(self) -> float:
        return self.variance / self.patients


@dataclass(frozen=True)
class Effect:
    lead: Estimate  # over the control
    chance: float  # the two-sided p, corrected for the number of variants

    @property
    def real(self) -> bool:
        return self.chance < THRESHOLD


def level_of(group: Group, *, binary: bool) -> Estimate:
    from scipy.special import stdtrit

    if binary:
        return share_of(group.successes, group.patients)
    margin = float(stdtrit(group.patients - 1, UPPER)) * sqrt(group.squared_error)
    return Estimate(group.mean, max(group.mean - margin, 0), min(group.mean + margin, 1))


def effects_of(control: Group, variants: Sequence[Group | None], *, binary: bool) -> list[Effect | None]:
    """A variant that can't be judged is None. It was planned, so it still counts in the correction."""
    compare = _compare_shares if binary else _compare_means
    results = [compare(variant, control) if variant else None for variant in variants]
    chances = holm([result[1] if result else 1.0 for result in results])
    return [Effect(result[0], chance) if result else None for result, chance in zip(results, chances, strict=True)]


def _compare_means(variant: Group, control: Group) -> tuple[Estimate, float]:
    """Welch's interval and test."""
    from scipy.special import stdtr, stdtrit

    lead, error = variant.mean - control.mean, sqrt(variant.squared_error + control.squared_error)
    if error < 1e-9:
        # With no spread, t would be infinite however few took part. All that counts is that the groups don't overlap.
        apart = _exact_chance(Group(variant.patients, 1), Group(control.patients, 0))
        return Estimate(lead, lead, lead), apart if abs(lead) > 1e-9 else 1.0
    freedom = error**4 / sum(group.squared_error**2 / (group.patients - 1) for group in (variant, control))
    margin = float(stdtrit(freedom, UPPER)) * error
    return Estimate(lead, lead - margin, lead + margin), float(2 * stdtr(freedom, -abs(lead) / error))


def _compare_shares(variant: Group, control: Group) -> tuple[Estimate, float]:
    """Newcombe's interval and Fisher's exact test, which both hold up when hardly anyone comes back."""
    one, other = level_of(variant, binary=True), level_of(control, binary=True)
    lead = one.value - other.value
    below = hypot(one.value - one.low, other.high - other.value)
    above = hypot(one.high - one.value, other.value - other.low)
    return Estimate(lead, lead - below, lead + above), _exact_chance(variant, control)


def _exact_chance(variant: Group, control: Group) -> float:
    """Twice the smaller tail, over every way that the successes could have fallen between the two groups."""
    from scipy.special import gammaln, softmax

    total = variant.successes + control.successes
    here = np.arange(max(0, total - control.patients), min(total, variant.patients) + 1)
    cells = np.array([here, variant.patients - here, total - here, control.patients - total + here])
    chances = softmax(-gammaln(cells + 1).sum(axis=0))
    tail = min(chances[here <= variant.successes].sum(), chances[here >= variant.successes].sum())
    return min(2 * float(tail), 1.0)
