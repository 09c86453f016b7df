"""How well the bandit learns, how the guardrails behave, and how long assigning a call takes.

    python -m benchmarks.bandit [--runs N] [--calls N] [--harder]

Callers and results are invented and seeded. Evidence, shares, retirement and pausing come from the product's code.
There are 500 calls a day for 40 days. As with coming back, a call's result is unknown until the next day is over.
Regret is the successes expected from the best variant on offer, less those expected from the variants given.
"""

import argparse
import statistics
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from uuid import UUID

import numpy as np

from benchmarks.pages import timed
from benchmarks.scratch import scratch_database
from voice.studies.experiments.bandit.evidence import Evidence, Ids, weigh
from voice.studies.experiments.bandit.harm import is_worse
from voice.studies.experiments.bandit.thompson import Contender, plan

RATES = (0.030, 0.036, 0.024, 0.043)  # the first is the control, and the last is added midway
CALLS, DAILY, DAYS_LATE = 20_000, 500, 2
DAY_OF_CALL = np.arange(CALLS) // DAILY
HEAVY_CALLER = 0
ASSIGNMENT_MS = 10


def one_call_each(random: np.random.Generator) -> Ids:
    return np.arange(1, CALLS + 1)


def regulars(random: np.random.Generator) -> Ids:
    """Some of the 4,000 call far more than others."""
    keenness = random.lognormal(size=4000)
    return 1 + random.choice(keenness.size, CALLS, p=keenness / keenness.sum())


def with_a_heavy_caller(random: np.random.Generator) -> Ids:
    """One patient makes a call in twenty, and always succeeds. Another arrives every two calls, and stays a while."""
    arrivals = 1 + np.arange(CALLS) // 2 + random.integers(1000, size=CALLS)
    return np.where(random.random(CALLS) < 0.05, HEAVY_CALLER, arrivals)


@dataclass(frozen=True)
class World:
    name: str
    callers: Callable[[np.random.Generator], Ids] = one_call_each
    rates: tuple[float, ...] = RATES
    keeps_arm: bool = False
    counts_calls: bool = False  # as if each were a patient, which the product never does

    def on_offer(self, call: int) -> int:
        return len(self.rates) - (call < CALLS // 2)


PLAIN = World("each patient calls once")
HARDER = (
    World("4,000 regulars, drawn by call", regulars),
    World("kept voices, one heavy caller", with_a_heavy_caller, keeps_arm=True),
    World("  the same if calls were counted", with_a_heavy_caller, keeps_arm=True, counts_calls=True),
)
IDENTICAL = World("identical variants", rates=(RATES[0],) * len(RATES))


@dataclass(frozen=True)
class Run:
    regret: float
    even_regret: float
    shares: list[float]
    retired: list[bool]


def simulate(world: World, seed: int) -> Run:
    random, rates = np.random.default_rng(seed), np.array(world.rates)
    patients = world.callers(random)
    voters = np.arange(CALLS) if world.counts_calls else patients
    arms, results, kept = np.zeros(CALLS, np.int64), np.zeros(CALLS), np.full(patients.max() + 1, -1)
    retired: set[int] = set()
    regret = even_regret = 0.0

    def shares_before(call: int) -> list[float]:
        settled = DAY_OF_CALL[:call] <= call // DAILY - DAYS_LATE
        evidence = weigh(voters[:call], arms[:call], np.where(settled, results[:call], np.nan))
        active = (arm for arm in range(world.on_offer(call)) if arm not in retired)
        planned = plan({arm: Contender(evidence.get(arm, Evidence()), is_control=arm == 0) for arm in active})
        retired.update(planned.retired)
        return [planned.shares.get(arm, 0) for arm in range(rates.size)]

    for first in range(0, CALLS, DAILY):
        today, offered = slice(first, first + DAILY), rates[: world.on_offer(first)]
        callers, drawn = patients[today], random.choice(rates.size, DAILY, p=shares_before(first))
        if world.keeps_arm:
            kept[callers] = np.where(kept[callers] < 0, drawn, kept[callers])
            drawn = kept[callers]
        arms[today], results[today] = drawn, (random.random(DAILY) < rates[drawn]) | (callers == HEAVY_CALLER)
        regret += float((offered.max() - rates[drawn]).sum())
        even_regret += DAILY * float(offered.max() - offered.mean())
    return Run(regret, even_regret, shares_before(CALLS), [arm in retired for arm in range(rates.size)])


def measure_learning(worlds: Sequence[World], runs: int) -> bool:
    passed, best = True, int(np.argmax(RATES))
    rates = "".join(f"{rate:7.1%}" for rate in RATES)
    print(f"{f'{runs} runs':58}{'':12}{'mean final share':>28}{'retired in':>28}")
    print(f"{'':34}{'regret':>12}{'even split':>12}{'best leads':>12}{rates}{rates}")
    for world in worlds:
        done = [simulate(world, seed) for seed in range(runs)]
        regrets, even = [run.regret for run in done], done[0].even_regret
        regret, error = statistics.mean(regrets), statistics.stdev(regrets) / runs**0.5
        leads = statistics.mean(int(np.argmax(run.shares)) == best for run in done)
        by_arm = np.mean([run.shares + run.retired for run in done], axis=0)
        figures = "".join(f"{figure:7.0%}" for figure in by_arm)
        print(f"{world.name:34}{regret:6.1f} ±{error:4.1f}{even:12.1f}{leads:12.0%}{figures}")
        passed &= world.counts_calls or (leads > 0.5 and regret < even)
    return passed


def measure_wrongful_retirement(runs: int) -> None:
    wronged = statistics.mean(any(simulate(IDENTICAL, seed).retired) for seed in range(runs))
    print(f"With identical variants, one is retired in {wronged:.0%} of runs.")


def calls_until_paused(usual: float, raised: float, seed: int) -> int | None:
    """Looks after every 20 of 1,000 calls, which are split evenly."""
    random, patients = np.random.default_rng(seed), np.arange(1000)
    arms = patients % 2
    went_wrong = (random.random(arms.size) < np.where(arms, raised, usual)).astype(float)
    for seen in range(20, arms.size + 1, 20):
        evidence = weigh(patients[:seen], arms[:seen], went_wrong[:seen])
        if is_worse(evidence[1], evidence[0]):
            return seen // 2
    return None


def measure_guardrails(runs: int) -> None:
    print(f"\n{'calls that go wrong':24}{'paused':>8}{'after its calls, median':>26}")
    for usual, raised in ((0.1, 0.1), (0.1, 0.3), (0.02, 0.2)):
        paused = list(filter(None, (calls_until_paused(usual, raised, seed) for seed in range(runs))))
        after = f"{statistics.median(paused):.0f}" if paused else "-"
        print(f"{f'{raised:.0%} against {usual:.0%}':24}{len(paused) / runs:8.0%}{after:>26}")


def fill(experiment_id: UUID) -> None:
    """As many earlier calls as in the simulation, ten to a patient."""
    from accounts.models import User
    from voice.studies.experiments.models import Arm, Assignment, Enrolment
    from voice.thread.models import Call

    arm = Arm.objects.filter(experiment=experiment_id)[0]
    people = User.objects.bulk_create(User(email=f"{arm.pk}.{number}@example.org") for number in range(CALLS // 10))
    Enrolment.objects.bulk_create(
        Enrolment(owner=owner, experiment_id=arm.experiment_id, arm=arm, probability=0.25) for owner in people
    )
    calls = Call.objects.bulk_create(Call(owner=owner) for owner in people * 10)
    Assignment.objects.bulk_create(Assignment(call=call, kind="usual", arm=arm, probability=0.25) for call in calls)


def measure_assignment(calls: int) -> bool:
    """On a fresh SQLite file, with its commit. Each caller is new, so a trial enrols them as well."""
    from accounts.models import User
    from voice.studies.experiments import services
    from voice.studies.experiments.assigning import settings_for
    from voice.studies.experiments.models import Participation
    from voice.thread.call_settings import CallKind

    variants = [services.save_variant(name="Patient", settings={"patience": wait}) for wait in (1.2, 1.5, 2)]
    passed = True
    print(f"\n{'assigning a call':24}{'median ms':>10}{'95th':>7}{'CPU':>7}{'limit':>7}{'queries':>9}")
    for method in ("bandit", "trial"):
        experiment = services.create_experiment(name=method, method=method, variants=variants, planned_patients=CALLS)
        services.start(experiment=experiment)
        fill(experiment.pk)
        timings = []
        for number in range(calls):
            caller = User.objects.create(email=f"{method}.{number}@example.org")
            Participation.objects.create(owner=caller, takes_part=True)
            timings.append(timed(partial(settings_for, caller.calls.create(), CallKind.USUAL)))
        times, cpu, queries = zip(*timings, strict=True)
        median, slowest = np.percentile(times, [50, 95])
        print(f"{method:24}{median:10.1f}{slowest:7.1f}{statistics.median(cpu):7.1f}{ASSIGNMENT_MS:7}{max(queries):9}")
        passed &= median <= ASSIGNMENT_MS and experiment.arms.filter(assignments__isnull=False).count() == CALLS + calls
        services.stop(experiment=experiment)
    return passed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=100)
    parser.add_argument("--calls", type=int, default=200, help="how many assignments to time")
    parser.add_argument("--harder", action="store_true", help="add repeat callers and identical variants")
    options = parser.parse_args()
    if min(options.runs, options.calls) < 2:
        parser.error("--runs and --calls must be at least 2")
    learns = measure_learning([PLAIN, *HARDER] if options.harder else [PLAIN], options.runs)
    if options.harder:
        measure_wrongful_retirement(options.runs)
    measure_guardrails(options.runs)
    with scratch_database():
        return 0 if measure_assignment(options.calls) and learns else 1


if __name__ == "__main__":
    sys.exit(main())
