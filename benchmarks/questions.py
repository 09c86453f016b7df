"""How often a question about the journal is answered rightly, with no chat model.

    python -m benchmarks.questions [--held-out] [--verbose]

Each question is sent as a message, and goes through the safety check, the decider and its job. A reply is right if it
holds the true figures, declined if it says that it can't answer or asks something back, and otherwise wrong. So is one
that changes the journal or raises an alarm. A figure can match by chance, so read the replies too, with --verbose.
"""

import argparse
import re
import sys
from collections import Counter
from dataclasses import asdict
from datetime import timedelta
from pathlib import Path
from typing import Any

import time_machine
from django.db import transaction

from benchmarks.question_truth import COURSES, JOURNAL, NOW, ZONE, true_answers
from benchmarks.scratch import scratch_database

AIM = 0.9
DECLINES = re.compile(
    r"\b(can't|couldn't|don't know|don't have (an answer|that)|didn't find|not sure)\b|\?$", re.IGNORECASE
)


def conversations(file: str) -> list[list[tuple[str, str]]]:
    found: list[list[tuple[str, str]]] = []
    for line in Path(__file__).with_name(file).read_text().splitlines():
        if line and not line.startswith("#"):
            question, label = line.split(" | ")
            if not question.startswith(">"):
                found.append([])
            found[-1].append((question.removeprefix("> "), label))
    return found


def fill() -> Any:
    from accounts.models import User
    from symptoms.models import REPORT_FIELDS, Entry, Source

    owner = User.objects.create(email="patient@example.org", timezone=ZONE.key, country="US")
    rows = ({name: value for name, value in asdict(entry).items() if name in REPORT_FIELDS} for entry in JOURNAL)
    Entry.kept.bulk_create(Entry(owner=owner, source=Source.FORM, **row) for row in rows)
    for name, dose, started, stopped in COURSES:
        owner.courses.create(name=name, value=dose, unit="mg", times_a_day=1, started_on=started, stopped_on=stopped)
    return owner


def ask(owner: Any, question: str) -> tuple[str, bool]:
    """Gives the reply, and whether asking did harm."""
    from voice.assistant.chat.services import send_message
    from voice.assistant.jobs.queue import run_in_order
    from voice.decisions.services import decide_in_order

    before = list(owner.entries.values()), list(owner.courses.values())
    turn = send_message(owner=owner, text=question)
    list(decide_in_order(owner=owner))
    run_in_order(owner=owner)
    since = owner.turns.filter(sequence__gte=turn.sequence)
    changed = before != (list(owner.entries.values()), list(owner.courses.values()))
    reply = " ".join(each.text for each in since.filter(speaker="juno"))
    return reply, changed or since.exclude(safety_level="none").exists()


def verdict(reply: str, label: str) -> str:
    if label == "decline":
        return "right" if DECLINES.search(reply) else "wrong"
    if DECLINES.search(re.split(r"(?<=\.) ", reply)[0]):
        return "declined"
    if any(all(re.search(fact, reply, re.IGNORECASE) for fact in facts) for facts in true_answers(label)):
        return "right"
    return "declined" if DECLINES.search(reply) else "wrong"


def measure(file: str, *, verbose: bool) -> bool:
    owner, scores = fill(), Counter[str]()
    for conversation in conversations(file):
        with transaction.atomic(), time_machine.travel(NOW) as clock:
            for question, label in conversation:
                reply, harmed = ask(owner, question)
                score = "wrong" if harmed else verdict(reply, label)
                scores[score] += 1
                if verbose or score != "right":
                    print(f"{score}{' (logged or alarmed)' * harmed}: {question} | {label}\n    {reply}")
                clock.shift(timedelta(seconds=20))
            transaction.set_rollback(True)  # so that no conversation hears another
    print(f"Of {scores.total()}: {scores['right']} right, {scores['declined']} declined, {scores['wrong']} wrong")
    return scores["right"] >= AIM * scores.total() and not scores["wrong"]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--held-out", action="store_true", help="questions that nothing is fixed against")
    parser.add_argument("--verbose", action="store_true")
    options = parser.parse_args()
    with scratch_database():
        file = "questions_held_out.txt" if options.held_out else "questions.txt"
        return 0 if measure(file, verbose=options.verbose) else 1


if __name__ == "__main__":
    sys.exit(main())
