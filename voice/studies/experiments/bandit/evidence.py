"""What calls say about each arm, with the patient as the unit. No Django."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Ids = NDArray[np.int64]
Values = NDArray[np.float64]

DRAWS = 10_000


@dataclass(frozen=True)
class Evidence:
    patients: int = 0
    affected: int = 0  # those with any result above 0
    size: float = 0.0  # how many patients of equal weight they amount to
    mean: float = 0.0
    mean_square: float = 0.0

    def plausible_means(self, random: np.random.Generator) -> Values:
        """Draws from a Beta that has the mean and spread of the results, with one 0 and one 1 added as the prior.

        For yes-or-no results that is exactly Beta(1 + yeses, 1 + noes). For rewards that vary less, it is narrower.
        """
        size = self.size + 2
        mean = (self.size * self.mean + 1) / size
        variance = (self.size * self.mean_square + 1) / size - mean**2
        concentration = size * mean * (1 - mean) / variance
        return random.beta(mean * concentration, (1 - mean) * concentration, DRAWS)


def weigh(patients: Ids, arms: Ids, results: Values) -> dict[int, Evidence]:
    """Takes a row for each call. Its result is from 0 to 1, or NaN while it is awaited, which is no failure.

    Each patient has one vote, split evenly over their calls. A whole vote in every arm that they met would fill
    the rare arms with frequent callers, who differ from the rest.
    """
    known = ~np.isnan(results)
    arms, results = arms[known], results[known]
    _, callers, calls = np.unique(patients[known], return_inverse=True, return_counts=True)
    evidence = {}
    for arm in np.unique(arms):
        here = arms == arm
        counts = np.bincount(callers[here], minlength=calls.size)
        totals = np.bincount(callers[here], results[here], minlength=calls.size)
        met = counts > 0
        votes, means = counts[met] / calls[met], totals[met] / counts[met]
        evidence[int(arm)] = Evidence(
            patients=votes.size,
            affected=int(np.count_nonzero(means)),
            size=float(votes.sum() ** 2 / (votes**2).sum()),
            mean=float(np.average(means, weights=votes)),
            mean_square=float(np.average(means**2, weights=votes)),
        )
    return evidence


def same_dice() -> np.random.Generator:
    """The same evidence must give the same answer, or looking often enough would cross any threshold by luck."""
    return np.random.default_rng(0)
