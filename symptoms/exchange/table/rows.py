"""The rows under a header."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Protocol

from django.utils.translation import gettext as _

from symptoms.exchange import limits
from symptoms.exchange.findings import Unreadable, Upload
from symptoms.exchange.table.cells import TWO_WAYS, parse_number
from symptoms.exchange.table.dates import DateColumn

Progress = Callable[[float], None]
Records = Iterator[tuple[int, list[str]]]  # each with the number that a spreadsheet shows beside it
ROWS_PER_REPORT = 1000
DECIMAL = re.compile(r"-?\d+([.,])(\d\d?|\d{4,})")


class Sheet(Protocol):
    """One way to read a file: a workbook's sheet, or text split at one delimiter."""

    @property
    def name(self) -> str: ...

    @property
    def usual_decimal_mark(self) -> str: ...

    def top(self) -> Records:
        """The records among which the header may be."""

    def below(self, header_row: int, progress: Progress) -> Records:
        """Raises Unreadable on reaching damage."""


@dataclass(slots=True)
class Row:
    number: int
    cells: list[str]  # trimmed, and never fewer than the header's; more only if the row spills past it
    columns: Mapping[str, int]

    def __getitem__(self, column: str | int) -> str:
        """By position, or by normalised name: the first of that name, and blank if there is none."""
        index = self.columns.get(column) if isinstance(column, str) else column
        return "" if index is None else self.cells[index]


class Table:
    def __init__(
        self, upload: Upload, parts: Sequence[tuple[Sheet, int]], titles: Sequence[str], header: tuple[str, ...]
    ) -> None:
        """Each part is a sheet and the row of its header. A workbook may have one for each month."""
        self.header_row = parts[0][1]
        self.others: list[Table] = []  # a workbook's further tables, which have other columns
        self.unrecognised_sheets: list[str] = []
        self.titles = tuple(title.strip() for title in titles)  # as spelt, in order, with any repeats
        self.header = header  # normalised
        self._columns = {name: index for index, name in reversed(list(enumerate(self.header)))}
        self._upload, self._parts = upload, parts

    def rows(self) -> Iterator[Row]:
        """Each row that holds something, while reporting progress."""
        return self._rows(self._upload.progress)

    def survey(self) -> Iterator[Row]:
        """The same rows, for a first look that doesn't count as progress."""
        return self._rows(lambda fraction: self._upload.progress(0))

    def dates(self, column: str | int) -> DateColumn:
        """Looks through the whole column. Yield its `questions`."""
        cells = ((row[column], row["weekday"] or row["day"]) for row in self.survey())
        return DateColumn(cells, self._upload.answers, self.header[column] if isinstance(column, int) else column)

    def number(self, text: str) -> float | None:
        return parse_number(text, self._decimal_mark) if TWO_WAYS.fullmatch(text) else parse_number(text)

    @cached_property
    def _decimal_mark(self) -> str:
        marks = Counter(match[1] for row in self.survey() for cell in row.cells if (match := DECIMAL.fullmatch(cell)))
        return marks.most_common(1)[0][0] if marks else self._parts[0][0].usual_decimal_mark

    def _records(self, progress: Progress) -> Records:
        def advance(done: int, fraction: float) -> None:
            progress((done + fraction) / len(self._parts))

        for done, (sheet, header_row) in enumerate(self._parts):
            yield from sheet.below(header_row, partial(advance, done))

    def _rows(self, progress: Progress) -> Iterator[Row]:
        width, seen = len(self.header), 0
        first = next(index for index, name in enumerate(self.header) if name)
        for number, record in self._records(progress):
            seen += max(width, len(record))
            check_size(number, len(record), seen)
            cells = list(map(str.strip, record))
            if not any(cells):
                continue
            while len(cells) > width and not cells[-1]:
                cells.pop()
            cells += [""] * (width - len(cells))
            if cells[first] == self.titles[first] and tuple(cells) == self.titles:
                continue  # the header again, where two files were joined
            yield Row(number, cells, self._columns)


def check_size(row: int, columns: int, cells: int) -> None:
    if row > limits.TABLE_ROWS:
        cause = _("This file has more than %(most)s rows. Split it, and import each part.")
        raise Unreadable(cause % {"most": f"{limits.TABLE_ROWS:,}"})
    if cells > limits.TABLE_CELLS:
        cause = _("This file has more than %(most)s cells. Split it, and import each part.")
        raise Unreadable(cause % {"most": f"{limits.TABLE_CELLS:,}"})
    if columns > limits.TABLE_COLUMNS:
        raise Unreadable(_("This file has more than %(most)s columns.") % {"most": f"{limits.TABLE_COLUMNS:,}"}, row)


def too_long(row: int) -> Unreadable:
    cause = _("A row is longer than %(most)s characters. It may have a quotation mark that is never closed.")
    return Unreadable(cause % {"most": f"{limits.ROW_CHARACTERS:,}"}, row)
