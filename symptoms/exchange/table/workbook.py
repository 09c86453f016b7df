"""XLSX workbooks. Each cell becomes the text that a CSV file would hold."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, time, timedelta
from io import BytesIO
from itertools import count, islice
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from defusedxml import DefusedXmlException
from django.utils.translation import gettext as _
from openpyxl import load_workbook

from symptoms.exchange import limits
from symptoms.exchange.findings import Unreadable
from symptoms.exchange.table.rows import ROWS_PER_REPORT, Progress, Records, check_size, too_long


class Worksheet:
    """Its XML is slow to parse, so rows are parsed when first needed, and kept for later passes."""

    usual_decimal_mark = "."

    def __init__(self, sheet: Any) -> None:
        self.name: str = sheet.title
        self._stated_rows = sheet.max_row or limits.TABLE_ROWS
        sheet.reset_dimensions()  # some writers understate them, which would hide rows
        self._unparsed = sheet.iter_rows()
        self._parsed: list[list[str]] = []
        self._cells = 0

    def top(self) -> Records:
        return islice(self.below(0, lambda fraction: None), limits.ROWS_ABOVE_HEADER + 1)

    def below(self, header_row: int, progress: Progress) -> Records:
        for number in count(header_row + 1):
            if number > len(self._parsed) and not self._parse(number):
                return
            yield number, self._parsed[number - 1]
            if number % ROWS_PER_REPORT == 0:
                progress(number / max(self._stated_rows, len(self._parsed)))

    def _parse(self, number: int) -> bool:
        with _naming_damage(number):
            cells = next(self._unparsed, None)
            record = [_text(cell) for cell in cells or ()]
        self._cells += len(record)
        while record and not record[-1]:
            record.pop()
        check_size(number, len(record), self._cells)
        if sum(map(len, record)) > limits.ROW_CHARACTERS:
            raise too_long(number)
        if cells is not None:
            self._parsed.append(record)
        return cells is not None


def worksheets(path: Path) -> list[Worksheet]:
    packed = BytesIO(path.read_bytes())  # so that a table has no file to close
    with _naming_damage():
        _check_parts(ZipFile(packed))
        book = load_workbook(packed, read_only=True, data_only=True, keep_links=False)
        return [Worksheet(sheet) for sheet in book.worksheets if sheet.sheet_state == "visible"]


def _check_parts(archive: ZipFile) -> None:
    """A part never unpacks to more than its stated size: zipfile stops there."""
    parts = archive.infolist()
    if not any(part.filename.startswith("xl/") for part in parts):
        raise Unreadable(_("This zip holds nothing that Juno can import. If it has a CSV file inside, choose that."))
    if len(parts) > limits.WORKBOOK_PARTS:
        raise Unreadable(_("This workbook has more than %(most)s parts.") % {"most": f"{limits.WORKBOOK_PARTS:,}"})
    if sum(part.file_size for part in parts) > limits.WORKBOOK_UNPACKED_BYTES:
        cause = _("This workbook unpacks to more than %(most)d MB. Save it as CSV, and import that.")
        raise Unreadable(cause % {"most": limits.WORKBOOK_UNPACKED_BYTES // limits.MB})


@contextmanager
def _naming_damage(row: int | None = None) -> Iterator[None]:
    try:
        yield
    except Unreadable:
        raise
    except Exception as error:  # openpyxl has no error of its own: it fails with whatever the damage runs into
        if isinstance(error.__cause__ or error, DefusedXmlException):
            raise Unreadable(_("This workbook declares XML entities, which Juno doesn’t read.")) from error
        raise Unreadable(_("This file is damaged or cut short. Save or download it again."), row) from error


def _text(cell: Any) -> str:
    match value := cell.value:
        case None:
            return ""
        case datetime() if value.time() == time() and "h" not in cell.number_format.casefold():
            return value.date().isoformat()
        case datetime() | time():
            return value.isoformat(timespec="seconds")
        case timedelta():
            minutes, seconds = divmod(round(value.total_seconds()), 60)
            return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
        case int() | float() if "%" in cell.number_format:
            return f"{value * 100:.12g}%"
        case float():
            return f"{value:.12g}"
    return str(value)
