"""How often the local decider reads a turn exactly right, and how long it takes.

Run `python -m benchmarks.understanding`, with `--misses` to list the wrong ones. understanding.txt explains its cases.
The held-out cases are scored apart and never listed, because a case that has been fixed no longer measures anything.
"""

import sys
import time
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import numpy as np

from symptoms.language.reader import read, warm_up
from symptoms.language.reports import Context, Kind, Precision, Report

NOW = datetime(2026, 3, 11, 15, tzinfo=ZoneInfo("Europe/London"))  # a Wednesday
FITTED = Path(__file__).with_name("understanding.txt")
HELD_OUT = Path(__file__).with_name("understanding_held_out.txt")


def describe(report: Report) -> str:
    """A report in the notation of the cases."""
    parts = [report.name if report.present else f"no {report.name}"]
    if report.severity is not None:
        parts.append(f"{report.severity:g}/10")
    if report.value is not None:
        parts += [f"{report.value:g}" + (f"/{report.diastolic:g}" if report.diastolic else ""), report.unit]
    parts += ["habit" * report.habitual, "ended" * bool(report.ended_at)]
    if days := (NOW.date() - report.at.date()).days:
        parts.append(f"-{days}d")
    if report.precision is Precision.MINUTE and report.at != NOW:
        parts.append(f"@{report.at:%H:%M}")
    return " ".join(filter(None, parts))


def journal_after(conversation: str) -> list[str]:
    """What is in the journal after some turns, leaving notes aside."""
    journal: dict[str, Report] = {}
    focus: tuple[str, ...] = ()
    for number, turn in enumerate(conversation.split(" || ")):
        question, _, text = turn.rpartition(" >> ")
        reading = read(text, Context(now=NOW, question=question, recent=tuple(reversed(journal.values())), focus=focus))
        saved = {report.entry_id or f"{number}.{index}": report for index, report in enumerate(reading.reports)}
        journal |= {key: replace(report, entry_id=key) for key, report in saved.items()}
        journal = {key: report for key, report in journal.items() if key not in reading.retracted}
        focus = tuple(saved)
    return sorted(describe(report) for report in journal.values() if report.kind is not Kind.NOTE)


def cases(file: Path) -> Iterator[tuple[str, str, list[str]]]:
    group = ""
    for line in file.read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            group = line.strip("[]")
        elif line and not line.startswith("#"):
            conversation, _, expected = line.partition(" =>")
            yield group, conversation, sorted(filter(None, map(str.strip, expected.split(";"))))


def score(title: str, file: Path, *, list_misses: bool) -> None:
    scores: dict[str, list[bool]] = {}
    false_entries, milliseconds = [], []
    for group, conversation, expected in cases(file):
        began = time.perf_counter()
        journal = journal_after(conversation)
        milliseconds.append((time.perf_counter() - began) * 1000 / (conversation.count(" || ") + 1))
        scores.setdefault(group, []).append(journal == expected)
        if not expected:
            false_entries.append(bool(journal))
        if journal != expected and list_misses:
            print(f"{conversation}\n    gave {'; '.join(journal)}\n    not  {'; '.join(expected)}")
    print(f"{title}: {sum(map(sum, scores.values()))} of {len(milliseconds)} right")
    for group, results in scores.items():
        print(f"  {group}: {sum(results)} of {len(results)}")
    print(f"  an entry where there was nothing to log: {sum(false_entries)} of {len(false_entries)}")
    print("  decision time: p50 {:.1f} ms, p95 {:.1f} ms".format(*np.percentile(milliseconds, [50, 95])))


def main() -> None:
    warm_up()
    score("Cases that the rules were fitted to", FITTED, list_misses="--misses" in sys.argv)
    score("Held-out cases", HELD_OUT, list_misses=False)


if __name__ == "__main__":
    main()
