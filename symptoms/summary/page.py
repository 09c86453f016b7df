"""A summary as plain data, already worded. The screen and the PDF only lay it out, so they cannot disagree."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from hashlib import sha256


@dataclass(frozen=True)
class Figure:
    text: str
    aside: str = ""  # follows the text, more quietly
    detail: str = ""  # goes under it, in a table
    url: str = ""  # the entries behind it
    aside_url: str = ""  # those behind the aside, if they are others


@dataclass(frozen=True)
class Line:
    """A label and the first few of its figures. Paper may have room for fewer, and then adds those to `more`."""

    label: str
    figures: Sequence[Figure]
    more: int = 0
    url: str = ""  # where the rest are


@dataclass(frozen=True)
class Row:
    name: Figure
    cells: Sequence[Figure]
    chart: str = ""  # SVG
    alt: str = ""


@dataclass(frozen=True)
class Table:
    head: Sequence[str]
    rows: Sequence[Row]
    more: int = 0
    url: str = ""
    fewest: int = 3  # rows that paper keeps, however full it is
    axis: Sequence[str] = ()  # the first, middle and last day of its charts


@dataclass(frozen=True)
class Section:
    title: str = ""
    aside: str = ""
    numbered: Line | None = None
    table: Table | None = None
    lines: Sequence[Line] = ()
    note: str = ""


@dataclass(frozen=True)
class Summary:
    title: str
    source: str
    patient: str
    visit: str
    period: Figure
    logged: Figure
    sections: Sequence[Section]
    notes: Sequence[str]

    @property
    def digest(self) -> str:
        """Without the notes, in which only the day that it was made varies."""
        return sha256(repr(replace(self, notes=())).encode()).hexdigest()
