"""From entries to daily series: what a silence means, and which amounts belong together."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from symptoms.insights.series import LEAST_DAYS, LEAST_EACH_WAY, Days, Measure, Series
from symptoms.language.reports import Kind

CRASH, SLEEP, STEPS = (Kind.SYMPTOM, "crash"), (Kind.SLEEP, "sleep"), (Kind.ACTIVITY, "steps")
NIGHTLY = (SLEEP, (Kind.SLEEP, "sleep quality"), (Kind.SLEEP, "time in bed"))
FACTOR_KINDS = (Kind.ACTIVITY, Kind.SLEEP, Kind.FOOD, Kind.MOOD, Kind.MEDICATION)
MOST_SYMPTOMS, MOST_FACTORS = 15, 40
# Exact conversions only: a glass or a cup has no fixed size.
CONVERSIONS = {"min": ("h", 1 / 60), "ml": ("l", 0.001), "m": ("km", 0.001), "mg": ("g", 0.001), "steps": ("", 1)}


class Mention(NamedTuple):
    """An entry that is not a habit."""

    day: int  # from 0
    kind: str
    name: str
    present: bool = True
    severity: float | None = None  # on `scale`, if it has one
    scale: str = ""
    value: float | None = None
    unit: str = ""
    hour: float = np.nan
    imported: bool = False


@dataclass(frozen=True)
class Diary:
    days_logged: int
    symptoms: list[Series]
    factors: list[Series]
    left_out: int = 0  # names beyond the most often logged


def diary_of(mentions: Iterable[Mention], *, days: int, rescue: Collection[str] = ()) -> Diary:
    named: dict[tuple[str, str], list[Mention]] = defaultdict(list)
    for mention in mentions:
        named[mention.kind, mention.name].append(mention)
    spoken = {each.day for group in named.values() for each in group if _is_check_in(each)}
    silence = np.full(days, np.nan)
    silence[list(spoken)] = 0
    ranked = sorted(named, key=lambda key: (-len({each.day for each in named[key]}), key))
    symptoms = [key for key in ranked if key[0] == Kind.SYMPTOM]
    factors = [key for key in ranked if key[0] in FACTOR_KINDS and not (key[0] == Kind.MEDICATION and key[1] in rescue)]
    return Diary(
        days_logged=len(spoken),
        symptoms=[series for key in symptoms[:MOST_SYMPTOMS] for series in _symptom(named[key], silence)],
        factors=[series for key in factors[:MOST_FACTORS] for series in _factor(named[key], silence)],
        left_out=len(symptoms[MOST_SYMPTOMS:]) + len(factors[MOST_FACTORS:]),
    )


def _is_check_in(mention: Mention) -> bool:
    """Whether it makes that day's silences a "no". A watch, or an app that never asked about symptoms, does not."""
    if mention.imported:
        return mention.kind == Kind.SYMPTOM
    return mention.kind != Kind.VITAL and (mention.kind, mention.name) not in (*NIGHTLY, STEPS)


def _symptom(mentions: list[Mention], silence: Days) -> list[Series]:
    """How bad it was, if it is usually rated; whether it was logged, if it comes in episodes; or both."""
    (ratings, scale), logged = _ratings(mentions, len(silence)), _logged(mentions, silence)
    how_bad = replace(_series(mentions, Measure.RATING, ratings), scale=scale)
    rated, present = np.isfinite(ratings), logged == 1
    if (rated & present).sum() * 2 < present.sum():
        return [_series(mentions, Measure.LOGGED, logged)]
    if rated.sum() * 2 > np.isfinite(logged).sum():
        return [how_bad]
    when_present = [how_bad] if rated.sum() >= LEAST_DAYS else []
    return [*when_present, _series(mentions, Measure.LOGGED, logged)]


def _factor(mentions: list[Mention], silence: Days) -> list[Series]:
    kind, name, days = mentions[0].kind, mentions[0].name, len(silence)
    if kind == Kind.MEDICATION and not all(each.present for each in mentions):
        return [_series(mentions, Measure.MISSED, _worst([(each.day, not each.present) for each in mentions], days))]
    logged = _logged(mentions, silence)
    graded = sum(each.severity is not None and bool(each.scale) for each in mentions) * 2 > len(mentions)
    unit = scale = ""
    if graded:
        totals, scale = _ratings(mentions, days)
    else:
        totals, unit = _totals(mentions, days)
    known = totals[np.isfinite(totals)]
    threshold = _even_split(known)
    above = np.where(np.isfinite(totals), totals > threshold, np.nan)
    amount = Series(kind, name, Measure.AMOUNT, above, np.full(days, np.nan), threshold, unit, scale)
    if graded or (kind, name) in (*NIGHTLY, STEPS):  # there is some daily, whether or not it is logged
        return [amount]
    usually_measured = len(known) * 2 > np.isfinite(logged).sum() and kind != Kind.MEDICATION
    varies = min((above == 1).sum(), (above == 0).sum()) >= LEAST_EACH_WAY
    return [amount if usually_measured and varies else _series(mentions, Measure.LOGGED, logged)]


def _series(mentions: list[Mention], measure: Measure, values: Days) -> Series:
    hours = -_worst([(each.day, -each.hour) for each in mentions if each.present], len(values))
    return Series(mentions[0].kind, mentions[0].name, measure, values, hours)


def _logged(mentions: list[Mention], silence: Days) -> Days:
    """Before its first mention, the patient may not have been keeping track of it."""
    logged = np.fmax(silence, _worst([(each.day, each.present) for each in mentions], len(silence)))
    logged[: min(each.day for each in mentions)] = np.nan
    return logged


def _ratings(mentions: list[Mention], days: int) -> tuple[Days, str]:
    rated = [each for each in mentions if each.present and each.severity is not None]
    scale = _commonest(each.scale for each in rated)
    ratings = _worst([(each.day, each.severity or 0) for each in rated if each.scale == scale], days)
    # "No headache" in the morning doesn't make a zero of a day with an unrated one in the evening.
    # Nor do another scale's zeros count, since its bad days don't.
    absent = {each.day for each in mentions if each.scale == scale} - {each.day for each in mentions if each.present}
    ratings[list(absent)] = 0
    return ratings, scale


def _totals(mentions: list[Mention], days: int) -> tuple[Days, str]:
    """Each day's amount in the commonest unit. A day with some of it in another unit, or in none, is unknown."""
    amounts = [(each, *CONVERSIONS.get(each.unit, (each.unit, 1))) for each in mentions]
    unit = _commonest(unit for each, unit, _ in amounts if each.value is not None)
    by_day: dict[int, list[float]] = defaultdict(list)
    for each, own_unit, ratio in amounts:
        if not each.present:
            by_day[each.day].append(0)
        else:
            by_day[each.day].append(each.value * ratio if each.value is not None and own_unit == unit else np.nan)
    # A step count is the day's so far. Sleep and steps with no number ("slept badly") say nothing of the amount.
    key = mentions[0].kind, mentions[0].name
    totals = np.full(days, np.nan)
    for day, values in by_day.items():
        if counted := [value for value in values if key not in (SLEEP, STEPS) or not np.isnan(value)]:
            totals[day] = round(max(counted) if key == STEPS else sum(counted), 4)
    return totals, unit


def _even_split(amounts: Days) -> float:
    """The round figure that comes closest to halving the days. The symptoms play no part in choosing it."""
    rounded = sorted({float(f"{amount:.2g}") for amount in amounts})
    return min(rounded, key=lambda figure: abs((amounts > figure).mean() - 0.5), default=0.0)


def _worst(readings: Sequence[tuple[int, float]], days: int) -> Days:
    worst = np.full(days, np.nan)
    if readings:
        np.fmax.at(worst, [day for day, _ in readings], [float(value) for _, value in readings])
    return worst


def _commonest(labels: Iterable[str]) -> str:
    counts = Counter(labels)
    return max(sorted(counts), key=counts.__getitem__, default="")
