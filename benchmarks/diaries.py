"""Invented diaries in which the truth is known: five symptoms, and ten things that might matter."""

from dataclasses import dataclass

import numpy as np

from symptoms.insights.diary import Diary, Mention, diary_of
from symptoms.insights.series import Days

SYMPTOMS = ("fatigue", "headache", "dizziness", "nausea", "brain fog")
ACTIVITIES = ("shopping", "walking", "gardening", "driving", "cooking", "cleaning", "swimming", "reading", "work")
PLANTED = ("shopping", "fatigue", 2)


@dataclass(frozen=True, kw_only=True)
class Life:
    days: int = 180
    effect: float = 0  # points of fatigue, two days after shopping
    clustering: float = 0.6  # from one day to the next, in symptoms and in habits
    trend: float = 1  # a slope and a slow wave, in both, against a daily spread of 1
    wander: float = 0  # each day's step in a random walk
    weekly: float = 0
    rating_noise: float = 0.3
    bad_days_missing: float = 0.5  # of the worst fifth; a tenth of the others go missing too
    habit_threshold: float = 0.5  # higher makes activities rarer
    episodes: bool = False  # symptoms are logged on their worst days only, with no rating
    talkative: float = 0  # how far days differ in the share of things that get mentioned
    reacting: float = 0  # how strongly activities follow fatigue, today's or yesterday's


def simulate(life: Life, seed: int) -> Diary:
    chance = np.random.default_rng(seed)
    unwell = _course(life, chance, 1) * 0.6 + _course(life, chance, len(SYMPTOMS)) * 0.8
    urges = _course(life, chance, len(ACTIVITIES))
    for index, urge in enumerate(urges):
        urge += life.reacting * (1 if index % 4 < 2 else -1) * np.roll(unwell[0], index % 2)
    done = urges > life.habit_threshold * urges.std(axis=1, keepdims=True)
    sleep = np.round(2 * (7 + _course(life, chance, 1)[0])) / 2

    levels = 4.5 + 1.3 * (unwell + chance.normal(0, life.rating_noise, unwell.shape))
    levels[0, PLANTED[2] :] += life.effect * done[0, : -PLANTED[2]]
    bad = levels[0] > np.quantile(levels[0], 0.8)
    logged = chance.random(life.days) > np.where(bad, life.bad_days_missing, 0.1)
    told = 1 - life.talkative * chance.random(life.days)
    done &= chance.random(done.shape) < told
    mentioned = chance.random(levels.shape) < told
    if life.episodes:
        mentioned &= levels > np.quantile(levels, 0.85, axis=1, keepdims=True)
    ratings = np.clip(np.round(levels), 0, 10)

    mentions = [Mention(day, "sleep", "sleep", value=hours, unit="h") for day, hours in enumerate(sleep) if logged[day]]
    mentions += [Mention(day, "activity", ACTIVITIES[row]) for row, day in np.argwhere(done & logged).tolist()]
    mentions += [
        Mention(day, "symptom", SYMPTOMS[row], severity=None if life.episodes else ratings[row, day])
        for row, day in np.argwhere(mentioned & logged).tolist()
    ]
    return diary_of(mentions, days=life.days)


def _course(life: Life, chance: np.random.Generator, count: int) -> Days:
    """That many independent series, one a row."""
    series = chance.normal(size=(count, life.days))
    for day in range(1, life.days):
        series[:, day] = life.clustering * series[:, day - 1] + (1 - life.clustering**2) ** 0.5 * series[:, day]
    days = np.arange(life.days)
    slope, height = chance.normal(0, life.trend, (2, count, 1))
    wave = np.sin(2 * np.pi * (days / chance.uniform(60, 240, (count, 1)) + chance.random((count, 1))))
    series += 1.5 * slope * (days / life.days - 0.5) + 0.6 * height * wave
    series += chance.normal(0, life.wander, series.shape).cumsum(axis=1)
    series += chance.normal(0, life.weekly, (count, 7))[:, days % 7]
    return series - series.mean(axis=1, keepdims=True)
