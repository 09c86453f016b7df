"""How often a study's rule names a winner, and how long the results of 5,000 listeners take to load.

    python -m benchmarks.studies [--studies N] [--rounds N]

The listeners are invented. Requests go through all of Django's middleware, with no network, to a fresh SQLite file.
The first load includes importing SciPy, as it does after a restart.
"""

import argparse
import statistics
import sys
from typing import Any

import numpy as np
from django.urls import reverse

from benchmarks.pages import timed, visit
from benchmarks.scratch import scratch_database

LISTENERS, VOICES = 5000, 8
PAGE_MS = 1000
MOST_FALSE_WINNERS = 0.05


def largest_round() -> Any:
    """Eight voices, three scales, five tags, and a comment on one rating in four."""
    from tests.voice.studies.builders import make_round
    from tests.voice.studies.results.crowds import fill, invented_scores

    random = np.random.default_rng(1)
    round = make_round(*(f"Voice {number}" for number in range(1, VOICES)), state="closed", results_token="totals")
    round.study.scales.create(name="Warmth", low="Cold", high="Warm")
    tags = [round.study.tags.create(text=f"Tag {number}").pk for number in range(4)] + [round.study.tags.first().pk]
    overall, *others = (invented_scores(random, LISTENERS, np.linspace(-0.5, 0.5, VOICES)) for _ in range(3))
    return fill(
        round,
        overall,
        others=others,
        tags=lambda *_: [tag for tag in tags if random.random() < 0.2],
        comment=lambda *_: "Calm enough, though it drags at the end of a sentence." if random.random() < 0.25 else "",
    )


def measure_pages(rounds: int) -> bool:
    from accounts.models import Role, User

    round, admin = largest_round(), User.objects.create(email="admin@example.org", role=Role.ADMIN)
    visit(admin, reverse("settings"))()  # an admin gets here by way of other pages
    jobs = [
        ("results, first load", reverse("round_results", args=[round.pk]), 1, PAGE_MS),
        ("results", reverse("round_results", args=[round.pk]), rounds, PAGE_MS),
        ("comments, last page", f"{reverse('round_comments', args=[round.pk])}?page={LISTENERS}", rounds, PAGE_MS),
        ("public page, first load", reverse("public_results", args=["totals"]), 1, PAGE_MS),
        ("public page", reverse("public_results", args=["totals"]), rounds, PAGE_MS),
        ("answers as CSV", reverse("answers_csv", args=[round.pk]), rounds, None),
    ]
    passed = True
    print(f"{f'{LISTENERS} listeners, {VOICES} voices':30}{'median ms':>10}{'CPU':>7}{'limit':>7}{'queries':>9}")
    for name, address, repeats, limit in jobs:
        load = visit(admin, address)
        times, cpu, queries = zip(*(timed(load) for _ in range(repeats)), strict=True)
        median = statistics.median(times)
        slow = limit is not None and median > limit
        print(
            f"{name:30}{median:10.0f}{statistics.median(cpu):7.0f}{limit or '':7}{max(queries):9}{'  too slow' * slow}"
        )
        passed &= not slow
    return passed


def measure_winners(studies: int) -> bool:
    from tests.voice.studies.results.crowds import invented_scores
    from voice.studies.results.analysis import analyse_scale

    random = np.random.default_rng(2)

    def winners(listeners: int, leads: list[float], centre: float = 4.5) -> list[int | None]:
        rounds = (invented_scores(random, listeners, leads, centre=centre) for _ in range(studies))
        return [analyse_scale(scores, control=0).winner for scores in rounds]

    passed = True
    print(f"\n{'voices':>6}{'listeners':>11}{'identical':>11}{'and all liked':>15}{'0.5 better, found':>19}")
    for voices in (2, 3, 5, VOICES):
        for listeners in (10, 60, 300):
            false = [1 - winners(listeners, [0] * voices, centre).count(None) / studies for centre in (4.5, 6.8)]
            found = winners(listeners, [0, 0.5] + [0] * (voices - 2)).count(1) / studies
            print(f"{voices:6}{listeners:11}{false[0]:11.1%}{false[1]:15.1%}{found:19.1%}")
            passed &= max(false) <= MOST_FALSE_WINNERS
    return passed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--studies", type=int, default=1000)
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()
    with scratch_database():
        return 0 if all([measure_pages(options.rounds), measure_winners(options.studies)]) else 1


if __name__ == "__main__":
    sys.exit(main())
