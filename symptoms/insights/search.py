"""Every factor against every symptom, keeping only what so many comparisons would rarely give by chance."""

from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from symptoms.insights.diary import Diary
from symptoms.insights.direction import may_run_backwards
from symptoms.insights.regression import Fits, fit
from symptoms.insights.series import LEAST_DAYS, LEAST_EACH_WAY, Days, Measure, Series, days_later

LAGS = (0, 1, 2, 3)
DAY_AFTER = -1  # a factor can't act on the day before it, so a link here shows it following the symptom
FALSE_ALARMS = 0.03  # shared among all of a diary's comparisons; under 5%, as no diary fits the model exactly
POWER = 0.9  # what "could have been detected" means


class Lack(StrEnum):
    DAYS = "days"
    DAYS_WITH = "days_with"
    DAYS_WITHOUT = "days_without"
    VARIATION = "variation"  # the same rating every day
    OVERLAP = "overlap"  # too few days beside anything else, once weekdays and trend are allowed for


@dataclass(frozen=True)
class Shortfall:
    series: Series
    lack: Lack
    have: int = 0
    need: int = 0


@dataclass(frozen=True)
class Finding:
    factor: Series
    symptom: Series
    lag: int
    effect: float  # in points, or as a share of days
    interval: tuple[float, float]  # 95%
    p_value: float  # corrected
    with_factor: Days  # the symptom on each day compared
    without_factor: Days

    @property
    def mean_with(self) -> float:
        return float(self.with_factor.mean())

    @property
    def mean_without(self) -> float:
        return float(self.without_factor.mean())


@dataclass(frozen=True)
class Search:
    findings: list[Finding]
    comparisons: int
    symptoms: list[Series]  # those with enough days
    factors: list[Series]
    detectable: dict[Series, float]  # for each symptom compared, with a typical factor
    shortfalls: list[Shortfall]


def search(diary: Diary) -> Search:
    lacking = {each: short for each in (*diary.symptoms, *diary.factors) if (short := _shortfall(each))}
    symptoms = [each for each in diary.symptoms if each not in lacking]
    factors = [each for each in diary.factors if each not in lacking]
    if not symptoms or not factors:
        return Search([], 0, symptoms, factors, {}, list(lacking.values()))

    table = np.stack([factor.values for factor in factors])
    fits = {symptom: {lag: fit(symptom.values, table, lag) for lag in LAGS} for symptom in symptoms}
    made = np.isfinite([[each.error for each in by_lag.values()] for by_lag in fits.values()])  # symptom, lag, factor
    ever = np.concatenate([made.any(axis=(1, 2)), made.any(axis=(0, 1))], axis=None)
    used = dict(zip([*symptoms, *factors], ever, strict=True))
    comparisons = int(made.sum())
    return Search(
        findings=_findings(fits, factors, comparisons),
        comparisons=comparisons,
        symptoms=symptoms,
        factors=[each for each in factors if used[each] or not comparisons],
        detectable={each: _detectable(fits[each], comparisons) for each in symptoms if used[each]},
        shortfalls=[*lacking.values(), *(Shortfall(each, Lack.OVERLAP) for each in used if not used[each])],
    )


def interval(fits: Fits, index: int) -> tuple[float, float]:
    reach = _quantile(fits.freedom[index], 0.975) * fits.error[index]
    return float(fits.effect[index] - reach), float(fits.effect[index] + reach)


def _shortfall(series: Series) -> Shortfall | None:
    known = series.values[np.isfinite(series.values)]
    counts = [(Lack.DAYS, len(known), LEAST_DAYS)]
    if series.measure != Measure.RATING:
        each_way = [
            (Lack.DAYS_WITH, known.sum(), LEAST_EACH_WAY),
            (Lack.DAYS_WITHOUT, (1 - known).sum(), LEAST_EACH_WAY),
        ]
        counts = counts + each_way if series.measure == Measure.AMOUNT else each_way + counts
    for lack, have, need in counts:
        if have < need:
            return Shortfall(series, lack, int(have), need)
    return Shortfall(series, Lack.VARIATION) if np.ptp(known) == 0 else None


def _findings(fits: dict[Series, dict[int, Fits]], factors: list[Series], comparisons: int) -> list[Finding]:
    """The clearest first, and one for each pair of names."""
    found = []
    for symptom, by_lag in fits.items():
        chances = {lag: _chance(each) * max(comparisons, 1) for lag, each in by_lag.items()}
        for index in np.flatnonzero(np.min(list(chances.values()), axis=0) < FALSE_ALARMS).tolist():
            factor = factors[index]
            for lag in _leading_lags(factor, symptom, {lag: each.t[index] for lag, each in by_lag.items()}):
                found.append(_finding(factor, symptom, lag, by_lag[lag], index, chances[lag][index]))
    clearest: dict[tuple[str, str, str], Finding] = {}
    for each in sorted(found, key=lambda each: each.p_value):
        if each.p_value < FALSE_ALARMS and _shows_unadjusted(each):
            clearest.setdefault((each.factor.kind, each.factor.name, each.symptom.name), each)
    return list(clearest.values())


def _leading_lags(factor: Series, symptom: Series, strength: dict[int, float]) -> list[int]:
    """A link spills into the lags beside it, so only the strongest each way counts. It must run forwards."""
    strength = strength | {DAY_AFTER: fit(symptom.values, factor.values[None], DAY_AFTER).t[0]}
    extremes = {max(strength, key=strength.__getitem__), min(strength, key=strength.__getitem__)}
    return [lag for lag in extremes if not may_run_backwards(factor, symptom, lag=lag, worse=strength[lag] > 0)]


def _finding(factor: Series, symptom: Series, lag: int, fits: Fits, index: int, chance: float) -> Finding:
    exposed = np.where(np.isfinite(symptom.values), days_later(factor.values, lag), np.nan)
    groups = symptom.values[exposed == 1], symptom.values[exposed == 0]
    return Finding(factor, symptom, lag, float(fits.effect[index]), interval(fits, index), float(chance), *groups)


def _shows_unadjusted(finding: Finding) -> bool:
    """Adjusting for yesterday turns the day after a real effect into an opposite one, which the plain means lack."""
    return (finding.mean_with - finding.mean_without) / finding.effect > 1 / 3


def _detectable(by_lag: dict[int, Fits], comparisons: int) -> float:
    freedom = np.concatenate([each.freedom for each in by_lag.values()])
    errors = np.concatenate([each.error for each in by_lag.values()])
    made = np.isfinite(errors)
    typical = float(np.median(freedom[made]))
    needed = _quantile(typical, 1 - FALSE_ALARMS / comparisons / 2) + _quantile(typical, POWER)
    return needed * float(np.median(errors[made]))


# SciPy is imported late, so that a server where nobody looks for patterns doesn't hold it in memory.


def _chance(fits: Fits) -> Days:
    from scipy.special import stdtr

    return 2 * stdtr(fits.freedom, -np.abs(fits.t))


def _quantile(freedom: float, share: float) -> float:
    from scipy.special import stdtrit

    return float(stdtrit(freedom, share))
