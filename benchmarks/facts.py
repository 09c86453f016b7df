"""How many lasting facts and requests memory reads rightly, how many it makes up, and how long it takes.

Run `python -m benchmarks.facts`, with `--misses` to list the wrong ones. facts.txt explains its cases.
"""

import sys
import time
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

import numpy as np

from voice.memory.language.reader import read_for_memory, warm_up
from voice.memory.language.shapes import Ask, MemoryReading, Statement

NOW = datetime(2026, 3, 10, 11, tzinfo=UTC)  # a Tuesday
FITTED = Path(__file__).with_suffix(".txt")
HELD_OUT = FITTED.with_stem("facts_held_out")


@dataclass(frozen=True)
class Case:
    question: str
    text: str
    facts: list[str]
    ask: Ask

    def read(self) -> MemoryReading:
        return read_for_memory(self.text, now=NOW, question=self.question)

    def missed(self, reading: MemoryReading) -> list[str]:
        return [fact for fact in self.facts if not any(_is(statement, fact) for statement in reading.statements)]

    def made_up(self, reading: MemoryReading) -> list[Statement]:
        return [statement for statement in reading.statements if not any(_is(statement, fact) for fact in self.facts)]


def _is(statement: Statement, fact: str) -> bool:
    kind, _, words = fact.partition(" ")
    found = f"{statement.text} {statement.due_on or 'undated'} {'closes' * statement.closes}".lower()
    agrees = statement.kind == kind and statement.closes == ("closes" in words)
    return agrees and all(word in found for word in words.split())


def cases(path: Path) -> Iterator[Case]:
    for line in path.read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            said, _, wanted = line.partition(" => ")
            question, _, text = said.rpartition(" >> ")
            labels = list(filter(None, wanted.split("; ")))
            ask = next((Ask(label.lower()) for label in labels if label.isupper()), Ask.NONE)
            yield Case(question, text, [label for label in labels if not label.isupper()], ask)


def score(path: Path, *, show_misses: bool) -> None:
    read, milliseconds = [], []
    for case in cases(path):
        began = time.perf_counter()
        reading = case.read()
        milliseconds.append((time.perf_counter() - began) * 1000)
        read.append((case, reading))
        if show_misses and (case.missed(reading) or case.made_up(reading) or case.ask is not reading.ask):
            print(
                case.text,
                case.facts,
                case.ask,
                "\n   ",
                reading.ask,
                [(s.kind.value, s.text) for s in reading.statements],
            )
    facts = sum(len(case.facts) for case, _ in read)
    asks = [case.ask is reading.ask for case, reading in read if case.ask is not Ask.NONE]
    unasked = [reading.ask is not Ask.NONE for case, reading in read if case.ask is Ask.NONE]
    print(f"{path.name}: {len(read)} turns")
    print(f"  facts found: {facts - sum(len(case.missed(reading)) for case, reading in read)} of {facts}")
    print(f"  false facts: {sum(len(case.made_up(reading)) for case, reading in read)}")
    print(f"  requests right: {sum(asks)} of {len(asks)}; false requests: {sum(unasked)} in {len(unasked)} turns")
    print("  time: p50 {:.1f} ms, p95 {:.1f} ms".format(*np.percentile(milliseconds, [50, 95])))


def main() -> None:
    warm_up()
    score(FITTED, show_misses="--misses" in sys.argv)
    score(HELD_OUT, show_misses=False)


if __name__ == "__main__":
    main()
