"""How often a trial of identical variants declares a difference, and one of the advised size finds a real one.

    python -m benchmarks.trials [--trials N]

The patients are invented, and each is drawn into an arm by chance. The statistics are the product's own. A
difference in either direction counts as declared. "By call" is the same test with every call taken as independent.
"""

import argparse
import sys
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from voice.studies.experiments.trials.effects import Effect, Group, effects_of
from voice.studies.experiments.trials.size import RETURNING, SPREAD, patients_needed
from voice.studies.results.statistics import Scores
from voice.studies.small_groups import is_shown

MOST_FALSE_WINNERS = 0.05
MOST_CALLS = 200

# Given a number of patients: the outcome of each call, and whose call it was.
Crowd = Callable[[Generator, int], tuple[Scores, np.ndarray]]


def rewards(*, unequal: bool, a: float = 6, b: float = 4) -> Crowd:
    """Each patient has a level of their own. With `unequal`, most call once or twice, and a few up to 200 times."""

    def crowd(random: Generator, patients: int) -> tuple[Scores, np.ndarray]:
        calls = np.minimum(random.zipf(1.7, patients), MOST_CALLS) if unequal else np.full(patients, 3)
        whose = np.repeat(np.arange(patients), calls)
        levels = random.beta(a, b, patients).clip(0.01, 0.99)[whose]
        return random.beta(8 * levels, 8 * (1 - levels)), whose

    return crowd


def returns(rate: float) -> Crowd:
    return lambda random, patients: ((random.random(patients) < rate).astype(float), np.arange(patients))


@dataclass(frozen=True)
class Scenario:
    name: str
    crowd: Crowd
    patients: int
    variants: int = 1
    binary: bool = False


SCENARIOS = [
    Scenario("Reward, 3 calls each", rewards(unequal=False), 140),
    Scenario("Reward, 1 to 200 calls each", rewards(unequal=True), 140),
    Scenario("Reward, 1 to 200 calls each", rewards(unequal=True), 20),
    Scenario("Reward, 1 to 200 calls each", rewards(unequal=True), 200, variants=4),
    Scenario("Skewed reward, 1 to 200 calls each", rewards(unequal=True, a=4, b=0.4), 30),
    Scenario("Skewed reward, 1 to 200 calls each", rewards(unequal=True, a=4, b=0.4), 80, variants=7),
    Scenario("Returns at 40%", returns(0.4), 400, binary=True),
    Scenario("Returns at 40%", returns(0.4), 400, variants=4, binary=True),
    Scenario("Returns at 3%", returns(0.03), 100, binary=True),
    Scenario("Returns at 3%", returns(0.03), 2000, binary=True),
    Scenario("Returns at 0.5%", returns(0.005), 2000, binary=True),
]


def effects(values: Scores, arms: np.ndarray, *, variants: int, binary: bool) -> list[Effect]:
    control, *others = (Group.of(values[arms == arm].tolist()) for arm in range(variants + 1))
    if not is_shown(control.patients):
        return []
    shown = [group if is_shown(group.patients) else None for group in others]
    return [effect for effect in effects_of(control, shown, binary=binary) if effect]


def false_differences(scenario: Scenario, trials: int) -> tuple[float, float, float]:
    """The shares of trials that declare a difference, name a variant the winner, and declare a difference by call."""
    random, declared, won, by_call = np.random.default_rng(1), 0, 0, 0
    for _ in range(trials):
        outcomes, whose = scenario.crowd(random, scenario.patients)
        arms = random.integers(scenario.variants + 1, size=scenario.patients)
        means = np.bincount(whose, outcomes) / np.bincount(whose)
        found = effects(means, arms, variants=scenario.variants, binary=scenario.binary)
        declared += any(effect.real for effect in found)
        won += any(effect.real and effect.lead.value > 0 for effect in found)
        naive = effects(outcomes, arms[whose], variants=scenario.variants, binary=scenario.binary)
        by_call += any(effect.real for effect in naive)
    return declared / trials, won / trials, by_call / trials


def real_differences(lead: float, *, binary: bool, trials: int) -> tuple[float, float]:
    """At the advised size: the shares of trials that find the lead, and whose interval holds it."""
    random, found, held = np.random.default_rng(1), 0, 0
    patients = patients_needed(lead, variants=1, binary=binary)
    for _ in range(trials):
        arms = random.integers(2, size=patients)
        values = random.random(patients) < RETURNING + lead * arms if binary else random.normal(lead * arms, SPREAD)
        [effect] = effects(np.asarray(values, dtype=float), arms, variants=1, binary=binary)
        found += effect.real and effect.lead.value > 0
        held += effect.lead.low <= lead <= effect.lead.high
    return found / trials, held / trials


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--trials", type=int, default=10_000)
    trials, worst = parser.parse_args().trials, 0.0
    print(f"{'Identical variants':36} patients variants  declared  variant won  by call")
    for scenario in SCENARIOS:
        declared, won, by_call = false_differences(scenario, trials)
        worst = max(worst, declared)
        size = f"{scenario.patients:8} {scenario.variants:8}"
        print(f"{scenario.name:36} {size} {declared:9.1%} {won:12.1%} {by_call:8.1%}", flush=True)
    for name, lead, binary in (("returns", 0.15, True), ("reward", 0.075, False)):
        found, held = real_differences(lead, binary=binary, trials=trials)
        patients = patients_needed(lead, variants=1, binary=binary)
        print(
            f"A lead of {lead} in {name}, {patients} patients: found in {found:.1%}, inside the interval in {held:.1%}"
        )
    return int(worst > MOST_FALSE_WINNERS)


if __name__ == "__main__":
    sys.exit(main())
