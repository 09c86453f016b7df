"""How often the search finds a pattern that is not there, how often one that is, and how good its intervals are.

Run `OPENBLAS_NUM_THREADS=1 python -m benchmarks.patterns`. It fails if the 1,000 diaries with no effect show a finding
in over 5%. `--more N` multiplies the other samples, which are small to keep the run short.
"""

import argparse
import sys
from collections.abc import Iterator
from itertools import count, islice

import numpy as np
from scipy.special import betaincinv

from benchmarks.diaries import PLANTED, Life, simulate
from symptoms.insights.diary import Diary
from symptoms.insights.regression import fit
from symptoms.insights.search import interval, search

TARGET = 0.05
OTHER_NULLS = {
    "60 days": Life(days=60),
    "long spells, noisy ratings": Life(clustering=0.9, rating_noise=0.7),
    "strong drift and a random walk": Life(trend=2, wander=0.2),
    "weekly rhythms": Life(weekly=1),
    "rare unrated episodes, rare activities": Life(episodes=True, habit_threshold=1.1),
    "talkative days and quiet ones": Life(episodes=True, talkative=0.8, bad_days_missing=0.1),
    "activities that follow symptoms": Life(reacting=1),
}
SEEDS = count(1_000_000)  # every diary of a run has its own


def diaries(life: Life, number: int) -> Iterator[Diary]:
    return (simulate(life, seed) for seed in islice(SEEDS, number))


def false_alarms(label: str, life: Life, number: int) -> float:
    searches = [(bool(found.findings), found.comparisons) for found in map(search, diaries(life, number))]
    alarms, comparisons = sum(alarm for alarm, _ in searches), np.median([made for _, made in searches])
    most = betaincinv(alarms + 1, number - alarms, 0.95)
    print(
        f"  {label}: {alarms} of {number} ({alarms / number:.1%}, under {most:.1%}), {comparisons:.0f} comparisons each"
    )
    return alarms / number


def power(life: Life, number: int) -> str:
    """Intervals are checked twice, since the estimates that become findings are the lucky ones."""
    covered, covered_when_found, others = [], [], 0
    for diary in diaries(life, number):
        findings = {(each.factor.name, each.symptom.name, each.lag): each for each in search(diary).findings}
        others += bool(findings.keys() - {PLANTED})
        if planted := findings.get(PLANTED):
            covered_when_found.append(planted.interval[0] <= life.effect <= planted.interval[1])
        values = {series.name: series.values for series in (*diary.symptoms, *diary.factors)}
        low, high = interval(fit(values[PLANTED[1]], values[PLANTED[0]][None], PLANTED[2]), 0)
        if np.isfinite(low):
            covered.append(low <= life.effect <= high)
    found = len(covered_when_found)
    return (
        f"found in {found} of {number} ({found / number:.0%}), something else in {others}; the interval held the truth "
        f"in {sum(covered)} of {len(covered)}, and in {sum(covered_when_found)} of the {found} found"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--more", type=int, default=1, metavar="N")
    more = parser.parse_args().more
    print("Diaries with no effect that show a finding (with a 95% upper bound)")
    rate = false_alarms("trends, clustering and missing bad days", Life(), 1000)
    for label, life in OTHER_NULLS.items():
        false_alarms(label, life, 60 * more)
    print("A real effect, two days on")
    for days in (60, 120, 180):
        for effect in (1, 1.5, 2.5):
            print(f"  {days} days, {effect} points: {power(Life(days=days, effect=effect), 40 * more)}")
    if rate > TARGET:
        sys.exit(f"False findings in {rate:.1%} of diaries, which is over {TARGET:.0%}.")


if __name__ == "__main__":
    main()
