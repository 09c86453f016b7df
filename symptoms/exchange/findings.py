"""What a format is given, and what it finds in a file. Formats never touch the database."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from symptoms.language.reports import OwnTerm, Report


@dataclass(frozen=True, kw_only=True)
class Upload:
    path: Path  # only ever read; its name says nothing of its format
    zone: ZoneInfo
    terms: tuple[OwnTerm, ...] = ()
    answers: Mapping[str, str] = field(default_factory=dict)  # a choice's value, by its question's key
    progress: Callable[[float], None] = lambda fraction: None  # may raise, to end the reading


@dataclass(slots=True)  # what is made for every row is not frozen, which would take three times as long
class Found:
    """One entry. Its name is as the file spells it, unless the format knows Juno's own for it."""

    row: int
    report: Report
    # Set for a total that a later export can improve, such as a day's steps: the new one replaces the old.
    summary_of: str = ""


@dataclass(frozen=True, slots=True)
class Skipped:
    row: int
    reason: str  # the preview groups by this, so it leaves out the cell's own value
    count: int = 1


@dataclass(frozen=True, kw_only=True)
class Question:
    """Something that the file leaves open. It is asked even once answered, so that the answer can be changed."""

    key: str  # "date-order", "mood:wiped out", "column:3"
    text: str
    choices: dict[str, str]  # label by value
    default: str = ""  # what the format does unanswered; with none, nothing can be imported until it is answered
    examples: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Exported:
    """When the file was made, if it says. Of two files' versions of a total, the later file's is kept."""

    at: int  # in seconds since 1970


Finding = Found | Skipped | Question | Exported
Findings = Iterator[Finding]


class Unreadable(Exception):  # the file as a whole, unlike a skipped row
    def __init__(self, cause: str, row: int | None = None) -> None:
        super().__init__(cause)
        self.cause, self.row = cause, row


def amended(report: Report, **changes: Any) -> Report:
    """As `dataclasses.replace`, but quick enough for every row of a file."""
    fields = vars(report) | changes
    if len(fields) > len(vars(report)):
        raise TypeError(f"A report has no {changes.keys() - vars(report).keys()}")
    copy = object.__new__(Report)
    object.__setattr__(copy, "__dict__", fields)
    return copy
