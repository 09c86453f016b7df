"""Text files: CSV, and its relatives with semicolons or tabs."""

import codecs
import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import TextIO

from django.utils.translation import gettext as _

from symptoms.exchange import limits
from symptoms.exchange.findings import Unreadable
from symptoms.exchange.table.rows import ROWS_PER_REPORT, Progress, Records, too_long

DELIMITERS = ",;\t|"
NOT_TEXT = re.compile("[\0\udc80-\udcff]")  # "surrogateescape" marks each byte that isn't UTF-8, so its row is known
LONGEST_CHARACTER = 4  # bytes


@dataclass(frozen=True)
class Delimited:
    path: Path
    delimiter: str
    name = ""

    @property
    def usual_decimal_mark(self) -> str:
        return "," if self.delimiter == ";" else "."

    def top(self) -> Records:
        with self._open() as file:
            yield from islice(_Reader(file, self.delimiter), limits.ROWS_ABOVE_HEADER + 1)

    def below(self, header_row: int, progress: Progress) -> Records:
        size = self.path.stat().st_size
        with self._open() as file:
            reader = _Reader(file, self.delimiter)
            narrowest = limits.TABLE_COLUMNS
            for number, record in reader:
                # Some writers leave off empty cells, so a short last row proves a cut only if no other is as short.
                if not reader.line_ended and len(record) < narrowest and any(record) and number > header_row:
                    raise _cut_short(number)
                if reader.quote_left_open:
                    cause = _("This file is cut short, or a quotation mark in this row is never closed.")
                    raise Unreadable(cause, number)
                if number >= header_row and any(record):
                    narrowest = min(narrowest, len(record))
                if number > header_row:
                    yield number, record
                if number % ROWS_PER_REPORT == 0:
                    progress(file.buffer.tell() / size)

    def _open(self) -> TextIO:
        with self.path.open("rb") as file:
            if file.read(2) in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):  # Excel's "Unicode Text"
                return self.path.open(encoding="utf-16", newline="")
        return self.path.open(encoding="utf-8-sig", errors="surrogateescape", newline="")


class _Reader:
    """Numbered records, and how the latest one ended."""

    def __init__(self, file: TextIO, delimiter: str) -> None:
        self._file, self._delimiter = file, delimiter
        self._number = 1
        self.line_ended, self.quote_left_open = True, False

    def __iter__(self) -> Records:
        try:
            for record in csv.reader(self._lines(), delimiter=self._delimiter, skipinitialspace=True):
                if sum(map(len, record)) > limits.ROW_CHARACTERS:
                    raise too_long(self._number)
                yield self._number, record
                self._number += 1
        except csv.Error as error:  # a lenient reader objects only to a cell's length
            raise too_long(self._number) from error
        except UnicodeDecodeError:  # UTF-16 is decoded ahead of the rows, so which one it was isn't known
            raise Unreadable(_("This file is cut short or damaged. Export it again.")) from None

    def _lines(self) -> Iterator[str]:
        while line := self._file.readline(limits.ROW_CHARACTERS + 1):
            self.line_ended = line.endswith(("\n", "\r"))
            if fault := NOT_TEXT.search(line):
                if not self.line_ended and self._number > 1 and len(line) - fault.start() < LONGEST_CHARACTER:
                    raise _cut_short(self._number)
                cause = _("This isn’t UTF-8 text. If it is a spreadsheet, save it as XLSX or as “CSV UTF-8”.")
                raise Unreadable(cause, self._number)
            if len(line) > limits.ROW_CHARACTERS:
                raise too_long(self._number)
            yield line
        self.quote_left_open = True  # if a record still follows, the reader was waiting for its closing quote


def _cut_short(row: int) -> Unreadable:
    return Unreadable(_("This file is cut short in the middle of a row. Export it again."), row)
