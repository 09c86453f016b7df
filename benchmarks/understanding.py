"""How often the local decider reads a turn exactly right, and how long it takes.

Run `python -m benchmarks.understanding`, with `--misses` to list the wrong ones. understanding.txt explains its cases.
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


def cases() -> Iterator[tuple[str, str, list[str]]]:
    group = ""
    for line in Path(__file__).with_suffix(".txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            group = line.strip("[]")
        elif line and not line.startswith("#"):
            conversation, _, expected = line.partition(" =>")
            yield group, conversation, sorted(filter(None, map(str.strip, expected.split(";"))))


def main() -> None:
    warm_up()
    scores: dict[str, list[bool]] = {}
    milliseconds = []
    for group, conversation, expected in cases():
        began = time.perf_counter()
        journal = journal_after(conversation)
        milliseconds.append((time.perf_counter() - began) * 1000 / (conversation.count(" || ") + 1))
        scores.setdefault(group, []).append(journal == expected)
        if not expected:
            scores.setdefault("of these, nothing to log", []).append(not journal)
        if journal != expected and "--misses" in sys.argv:
            print(f"{conversation}\n    gave {'; '.join(journal)}\n    not  {'; '.join(expected)}")
    for group, results in sorted(scores.items()):
        print(f"{group}: {sum(results)} of {len(results)} right")
    print("decision time: p50 {:.1f} ms, p95 {:.1f} ms".format(*np.percentile(milliseconds, [50, 95])))


if __name__ == "__main__":
    main()
