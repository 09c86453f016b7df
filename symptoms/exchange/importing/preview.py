"""What importing a file would do, or did."""

from dataclasses import dataclass, field
from datetime import date

from pydantic import TypeAdapter

from symptoms.exchange.findings import Question
from symptoms.language.reports import Report

SHOWN_ROWS = 10


@dataclass(kw_only=True)
class Count:
    new: int = 0
    updated: int = 0  # totals, such as a day's steps, that replace an earlier import's
    known: int = 0  # already in the journal

    @property
    def total(self) -> int:
        return self.new + self.updated + self.known


@dataclass(kw_only=True)
class Skip:
    reason: str
    count: int = 0
    rows: list[int] = field(default_factory=list)  # the first SHOWN_ROWS; a format may have none to give


@dataclass(kw_only=True)
class Preview:
    format: str  # "Bearable"
    kinds: dict[str, Count] = field(default_factory=dict)  # by Kind, in its order
    since: date | None = None
    until: date | None = None
    days: int = 0  # that have an entry
    skips: list[Skip] = field(default_factory=list)  # the commonest first
    questions: list[Question] = field(default_factory=list)
    samples: list[Report] = field(default_factory=list)  # a few of the new entries, as they would be saved
    renamed: dict[str, str] = field(default_factory=dict)  # the journal's name, by the file's, where they differ
    # Set in place of all the above when an archive will restore an empty account: a count by label.
    restores: dict[str, int] | None = None

    @property
    def new(self) -> int:
        return sum(count.new for count in self.kinds.values())

    @property
    def updated(self) -> int:
        return sum(count.updated for count in self.kinds.values())

    @property
    def known(self) -> int:
        return sum(count.known for count in self.kinds.values())

    @property
    def skipped(self) -> int:
        return sum(skip.count for skip in self.skips)

    def unanswered(self, answers: dict[str, str]) -> list[Question]:
        """Those that must be answered before anything is imported."""
        return [each for each in self.questions if not each.default and answers.get(each.key) not in each.choices]


PREVIEW = TypeAdapter(Preview)
