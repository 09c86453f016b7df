"""Counts a file's findings into a preview."""

from collections import defaultdict
from dataclasses import replace
from datetime import date
from zoneinfo import ZoneInfo

from symptoms.exchange.findings import Question, Skipped
from symptoms.exchange.importing.preview import SHOWN_ROWS, Count, Preview, Skip
from symptoms.language.reports import Kind, Report

SAMPLES, SAMPLED_NAMES, SHOWN_NAMES, SHOWN_REASONS, SHOWN_QUESTIONS = 8, 200, 40, 100, 2_100


class Tally:
    def __init__(self, label: str, zone: ZoneInfo) -> None:
        self._label, self._zone = label, zone
        self.kinds: defaultdict[str, Count] = defaultdict(Count)
        self._days: set[date] = set()
        self._skips: dict[str, Skip] = {}
        self._questions: dict[str, Question] = {}
        self._samples: dict[tuple[Kind, str], Report] = {}
        self._renamed: dict[str, str] = {}

    def ask(self, question: Question) -> None:
        if len(self._questions) < SHOWN_QUESTIONS:
            self._questions.setdefault(question.key, question)

    def skip(self, skipped: Skipped) -> None:
        skip = self._skips.setdefault(skipped.reason, Skip(reason=skipped.reason))
        skip.count += skipped.count
        if skipped.row and len(skip.rows) < SHOWN_ROWS and skipped.row not in skip.rows:
            skip.rows.append(skipped.row)

    def found(self, report: Report, *, spelt: str) -> None:
        self._days.add(report.at.astimezone(self._zone).date())
        if len(self._renamed) < SHOWN_NAMES and spelt.lower() != report.name.lower():
            self._renamed[spelt] = report.name

    def sample(self, report: Report) -> None:
        if len(self._samples) < SAMPLED_NAMES:
            self._samples.setdefault((report.kind, report.name), report)

    def preview(self) -> Preview:
        return Preview(
            format=self._label,
            kinds={kind.value: self.kinds[kind] for kind in Kind if kind in self.kinds},
            since=min(self._days, default=None),
            until=max(self._days, default=None),
            days=len(self._days),
            skips=sorted(self._skips.values(), key=lambda skip: -skip.count)[:SHOWN_REASONS],
            questions=list(self._questions.values()),
            samples=self._varied_samples(),
            renamed=self._renamed,
        )

    def _varied_samples(self) -> list[Report]:
        """One of each kind, before a second of any."""
        by_kind = [[each for each in self._samples.values() if each.kind == kind] for kind in Kind]
        in_turn = [reports[place] for place in range(SAMPLES) for reports in by_kind if place < len(reports)]
        local = [replace(each, at=each.at.astimezone(self._zone), entry_id=None) for each in in_turn[:SAMPLES]]
        return sorted(local, key=lambda report: report.at, reverse=True)
