"""How long the assistant takes to answer from a journal of 50,000 entries over four years, with no language model.

    python -m benchmarks.assistant [--rounds N]

Each question is read by local understanding and run by its tools, against a fresh SQLite file. The queue and speech
are not included. It misses if the 95th percentile is too slow, or if a question was not answered.
"""

import argparse
import statistics
import sys
from functools import partial
from typing import Any

import numpy as np
from django.utils import timezone

from benchmarks.pages import ENTRIES, timed
from benchmarks.scratch import scratch_database

LIMIT_MS = 300
QUESTIONS = (
    "How many headaches have I had in the last seven days?",
    "How many headaches have I ever had?",
    "How many days did I have pain this year?",
    "How many entries do I have?",
    "How many crashes have I had this year?",
    "How many times was I dizzy since I started midodrine?",
    "How much ibuprofen did I take last month?",
    "What did I log yesterday?",
    "What symptoms have I had this year?",
    "What was my worst headache in the past week?",
    "What was my worst symptom ever?",
    "What was my highest heart rate ever?",
    "What's my average blood pressure?",
    "What's my average sleep this year?",
    "What was my average fatigue last month?",
    "When did I last take propranolol?",
    "When was my first crash?",
    "Compare my fatigue this month with last month",
    "Compare my headaches before and after I started midodrine",
    "Compare my heart rate this year with last year",
    "What medicines am I on?",
    "What patterns have you found?",
    "What triggers my headaches?",
    "Delete all my nausea entries from last month",  # as far as asking for approval
)


def answer(patient: Any, question: str) -> None:
    from symptoms.language.reports import Context
    from symptoms.terms import own_terms
    from voice.assistant.language.reader import read_request
    from voice.assistant.results import Ambiguous, Scope
    from voice.assistant.steps import Frozen
    from voice.assistant.tools.dispatch import run_step

    now = timezone.now().astimezone(patient.zone)
    frozen = Frozen(medicines=tuple(set(patient.courses.values_list("name", flat=True))))
    request = read_request(question, context=Context(now=now, own_terms=own_terms(patient)), frozen=frozen)
    scope = Scope(owner=patient, now=now, key="benchmark", frozen=frozen)
    results = [run_step(step, scope) for step in request.steps] if request else []
    if not results or any(isinstance(result, Ambiguous) for result in results):
        raise SystemExit(f"Not answered: {question}")


def measure(rounds: int) -> bool:
    from accounts.models import User
    from tests.symptoms.big_journal import fill_journal

    patient = User.objects.create(email="patient@example.org", timezone="America/New_York")
    fill_journal(patient, entries=ENTRIES)
    for question in QUESTIONS:  # a running server has loaded its vocabulary and routes already
        answer(patient, question)
    clock: list[float] = []
    cpu: list[float] = []
    print(f"{'':62}{'median ms':>10}{'CPU':>7}{'queries':>9}")
    for question in QUESTIONS:
        times, used, counts = zip(*(timed(partial(answer, patient, question)) for _ in range(rounds)), strict=True)
        print(f"{question:62}{statistics.median(times):10.0f}{statistics.median(used):7.0f}{max(counts):9}")
        clock += times
        cpu += used
    for label, share in (("p50", 50), ("p95", 95), ("slowest", 100)):
        print(f"{label:62}{np.percentile(clock, share):10.0f}{np.percentile(cpu, share):7.0f}")
    return bool(np.percentile(clock, 95) <= LIMIT_MS)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    rounds = parser.parse_args().rounds
    with scratch_database():
        return 0 if measure(rounds) else 1


if __name__ == "__main__":
    sys.exit(main())
