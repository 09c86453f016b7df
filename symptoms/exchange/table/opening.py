"""Finding the table in a file: which sheet or delimiter, and which row is the header."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from symptoms.exchange import limits
from symptoms.exchange.findings import Unreadable, Upload
from symptoms.exchange.table.cells import normalise
from symptoms.exchange.table.delimited import DELIMITERS, Delimited
from symptoms.exchange.table.rows import Sheet, Table, check_size
from symptoms.exchange.table.workbook import worksheets

ZIP_SIGNATURE = b"PK\x03\x04"
OFTEN_TRIED = {
    b"%PDF": gettext_noop("This is a PDF, which Juno can’t read. Look for a CSV export in the app that made it."),
    b"\xd0\xcf\x11\xe0": gettext_noop(
        "This is an older Office file, or has a password. Save the spreadsheet as XLSX or CSV, with no password."
    ),
}


class Candidate(NamedTuple):
    sheet: Sheet
    row: int
    titles: list[str]
    header: tuple[str, ...]


def open_table(upload: Upload, *recognisers: Callable[[Sequence[str]], bool]) -> Table:
    """The table under the first row that a recogniser takes for its header. An earlier recogniser wins."""
    candidates = [candidate for sheet in _sheets(upload.path) for candidate in _candidates(sheet)]
    if not candidates:
        raise Unreadable(_("This file is empty."))
    names = list(dict.fromkeys(candidate.sheet.name for candidate in candidates))
    # Of the ways to split a row, the right delimiter gives the most cells.
    candidates.sort(key=lambda each: (names.index(each.sheet.name), each.row, -len(each.titles)))
    for recognises in recognisers:
        headers: dict[str, Candidate] = {}
        for candidate in candidates:
            if candidate.sheet.name not in headers and recognises(candidate.header):
                headers[candidate.sheet.name] = candidate
        if headers:
            table, *others = _tables(upload, list(headers.values()))
            table.others = others
            table.unrecognised_sheets = [name for name in names if name not in headers]
            return table
    raise Unreadable(
        _(
            "Juno doesn’t recognise this file. A spreadsheet needs a row of column names near the top, "
            "with one called “Date”."
        )
    )


def _sheets(path: Path) -> Sequence[Sheet]:
    if path.stat().st_size > limits.TABLE_BYTES:
        cause = _("A spreadsheet can be up to %(most)d MB. Split this one, and import each part.")
        raise Unreadable(cause % {"most": limits.TABLE_BYTES // limits.MB})
    with path.open("rb") as file:
        signature = file.read(len(ZIP_SIGNATURE))
    if signature in OFTEN_TRIED:
        raise Unreadable(_(OFTEN_TRIED[signature]))
    return worksheets(path) if signature == ZIP_SIGNATURE else [Delimited(path, delimiter) for delimiter in DELIMITERS]


def _candidates(sheet: Sheet) -> list[Candidate]:
    found = []
    for number, record in sheet.top():
        if filled := [index for index, cell in enumerate(record) if cell.strip()]:
            titles = record[: filled[-1] + 1]
            header = tuple(map(normalise, titles))
            joined = tuple(name.replace(" ", "_") for name in header)  # an app's "full_date", retyped as "Full date"
            found += [Candidate(sheet, number, titles, each) for each in dict.fromkeys((header, joined))]
    return found


def _tables(upload: Upload, found: list[Candidate]) -> list[Table]:
    """Sheets with the same columns make one table."""
    alike: dict[tuple[str, ...], list[Candidate]] = {}
    for each in found:
        check_size(each.row, columns=len(each.titles), cells=0)
        alike.setdefault(each.header, []).append(each)
    return [
        Table(upload, [(each.sheet, each.row) for each in group], group[0].titles, header)
        for header, group in alike.items()
    ]
