"""The difference in a symptom between days after a factor and other days, with the usual explanations taken out."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from symptoms.insights.series import LEAST_DAYS, LEAST_EACH_WAY, Days, days_later

DAYS_PER_BEND = 30  # of the trend
HALF_LIVES = (0.1, 4.0)  # in days: the last known level, and the level of late
LEAST_OWN_VARIATION = 0.2  # the share of a factor's variation that the adjustments must leave
RIDGE = 1e-6  # lets a column be empty, as for a weekday that is never logged


@dataclass(frozen=True)
class Fits:
    """One value for each factor. Where a comparison can't be made, its error is infinite."""

    effect: Days
    error: Days
    freedom: Days

    @property
    def t(self) -> Days:
        return self.effect / self.error


def fit(symptom: Days, factors: Days, lag: int) -> Fits:
    """Least squares, for every row of `factors` at once. A day counts only if both of its sides are known."""
    exposed = days_later(factors, lag)
    known = np.isfinite(exposed) & np.isfinite(symptom)
    design = _adjustments(symptom, factors, lag) * known[..., None]
    across = design.transpose(0, 2, 1)
    projector = design @ np.linalg.inv(across @ design + RIDGE * np.eye(design.shape[-1]))
    sides = np.stack([np.where(known, exposed, 0), np.where(known, symptom, 0)], axis=-1)
    x, y = np.moveaxis(sides - projector @ (across @ sides), -1, 0)

    spread = (x**2).sum(axis=1) + RIDGE
    effect = (x * y).sum(axis=1) / spread
    residuals = y - effect[:, None] * x
    leverage = np.einsum("fdk,fdk->fd", projector, design) + x**2 / spread[:, None]
    freedom = np.maximum(known.sum(axis=1) - leverage.sum(axis=1), 1)
    # With rare events each estimate is too small in one tail, and the other one covers it. The second is HC2.
    pooled = (residuals**2).sum(axis=1) / freedom / spread
    robust = ((x * residuals) ** 2 / np.maximum(1 - leverage, RIDGE)).sum(axis=1) / spread**2

    days, days_with = known.sum(axis=1), sides[..., 0].sum(axis=1)
    enough = (days >= LEAST_DAYS) & (np.minimum(days_with, days - days_with) >= LEAST_EACH_WAY)
    separable = spread * days >= LEAST_OWN_VARIATION * days_with * (days - days_with)
    varies = (y**2).sum(axis=1) > 0.01
    error = np.sqrt(np.maximum(pooled, robust)) + RIDGE
    return Fits(effect, np.where(enough & separable & varies, error, np.inf), freedom)


def _adjustments(symptom: Days, factors: Days, lag: int) -> Days:
    """By factor, day and term."""
    last, lately = (_level(symptom, half_life) for half_life in HALF_LIVES)
    of_symptom = [
        days_later(last, 1),
        days_later(lately, 1),
        np.isnan(days_later(symptom, 1)),  # a gap is often a bad day
        *([days_later(last, lag)] if lag > 1 else []),  # how the patient was when they chose to do the thing
    ]
    # With its own past taken out, a factor that comes in runs is as good as one that doesn't.
    of_factors = [days_later(_level(factors, half_life), lag + 1) for half_life in HALF_LIVES]
    shared = np.column_stack([_calendar(symptom), np.nan_to_num(np.column_stack(of_symptom))])
    own = np.nan_to_num(np.stack(of_factors, axis=-1))
    return np.concatenate([np.broadcast_to(shared, (len(factors), *shared.shape)), own], axis=-1)


def _calendar(symptom: Days) -> Days:
    """A level for each weekday, and a smooth trend over the days that the symptom covers."""
    day = np.arange(len(symptom))
    first, last = day[np.isfinite(symptom)][[0, -1]]
    along = (day - first) / max(last - first, 1)
    bends = np.sin(np.pi * np.outer(along, np.arange(1, 2 + (last - first) // DAYS_PER_BEND)))
    return np.column_stack([np.eye(7)[day % 7], along, bends])


def _level(values: Days, half_life: float) -> Days:
    """The fading mean of the known days so far, as a distance from the overall mean: with none, it is average."""
    known = np.isfinite(values)
    mean = np.nansum(values, axis=-1, keepdims=True) / np.maximum(known.sum(axis=-1, keepdims=True), 1)
    weights = _fading(values.shape[-1], half_life)
    return (np.where(known, values - mean, 0) @ weights) / (known @ weights + 1e-12)


@lru_cache(maxsize=4)
def _fading(days: int, half_life: float) -> Days:
    age = np.arange(days) - np.arange(days)[:, None]
    return np.where((age >= 0) & (age < 60 * half_life), 0.5 ** (np.abs(age) / half_life), 0)
