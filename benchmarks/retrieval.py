"""How fast memory is searched, with 50,000 turns of one patient, and how often its judgements are right.

    python -m benchmarks.retrieval [--turns N] [--queries N] [--verbose]

Each search is the call's own: a fresh SQLite file, the query's embedding, the index and the judgement. Embedding
50,000 turns would take minutes, so a generated turn's vector is the sum of its parts' vectors. That affects what is
found a little, and the time not at all.
"""

import argparse
import random
import sys
import time
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from functools import cache
from typing import Any

import numpy as np
import psutil

from benchmarks import relevance
from benchmarks.scratch import scratch_database
from symptoms.language.reports import Kind
from symptoms.language.vocabulary import known_names
from voice.memory.search.vectors import EMBEDDER, meaning_of, packed

P95_MS = 50
TURNS_A_CALL, DAYS = 20, 4 * 365
NOW = datetime(2026, 3, 12, 12, tzinfo=UTC)
PATIENTS = [patient for patients in relevance.SETS.values() for patient in patients]


def turns(count: int, chance: random.Random) -> Iterator[list[str]]:
    """Each is one to three sentences: mostly reports, and some of life."""
    life = [said if isinstance(said, str) else said[1] for patient in PATIENTS for said in patient["said"].values()]
    reports = [f"My {name} is a {chance.randint(1, 9)} today." for name in known_names(Kind.SYMPTOM)]
    reports += [f"I took my {name} this morning." for name in known_names(Kind.MEDICATION)]
    for _ in range(count):
        yield [chance.choice(life if chance.random() < 0.3 else reports) for _ in range(chance.randint(1, 3))]


def fill(count: int) -> Any:
    from accounts.models import User
    from voice.memory.models import Passage

    owner, meaning = User.objects.create(email="patient@example.org"), cache(meaning_of)
    passages = (
        Passage(
            owner=owner,
            origin="turn",
            text=" ".join(sentences),
            said_at=NOW - timedelta(DAYS * (1 - number / count)),
            conversation=str(number // TURNS_A_CALL),
            vector=packed(np.sum([meaning(sentence) for sentence in sentences], axis=0)),
            embedder=EMBEDDER,
        )
        for number, sentences in enumerate(turns(count, random.Random(1)))
    )
    for _ in range(0, count, 1000):
        Passage.objects.bulk_create(passage for _, passage in zip(range(1000), passages, strict=False))
    return owner


def measure(count: int, queries: int) -> bool:
    from voice.memory.recall import recall
    from voice.memory.services import memory_of

    owner = fill(count)

    def timed(text: str, asking: bool) -> tuple[float, float]:
        """Milliseconds on the clock and of this process's CPU, which differ on a busy machine."""
        start, cpu = time.perf_counter(), time.process_time()
        recall(memory=memory_of(owner), text=text, now=NOW, asking=asking)
        return (time.perf_counter() - start) * 1000, (time.process_time() - cpu) * 1000

    before = psutil.Process().memory_info().rss
    clock, cpu = timed("my cardiologist", True)
    grown = (psutil.Process().memory_info().rss - before) / 1e6
    print(f"first search, loading {count:,} turns: {clock:.0f} ms ({cpu:.0f} of CPU), {grown:.0f} MB more in memory")
    passed = True
    for part in ("questions", "turns"):
        texts = random.Random(2).choices([text for patient in PATIENTS for text in patient[part]], k=queries)
        median, p95 = np.percentile([timed(text, part == "questions") for text in texts], [50, 95], axis=0)
        print(f"{part}: median {median[0]:.1f} ms, p95 {p95[0]:.1f} ms ({p95[1]:.1f} of CPU); limit {P95_MS}")
        passed &= bool(p95[0] <= P95_MS)
    return passed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=50_000)
    parser.add_argument("--queries", type=int, default=300)
    parser.add_argument("--verbose", action="store_true", help="list the judgements that were wrong")
    options = parser.parse_args()
    with scratch_database():
        relevance.report(verbose=options.verbose)
        return 0 if measure(options.turns, options.queries) else 1


if __name__ == "__main__":
    sys.exit(main())
