"""Finding the table in a file: which sheet or delimiter, and which row is the header."""

from collections.abc import Callable, Sequence
from pathlib import Path

from django.utils.translation import gettext as _

from symptoms.exchange import limits
from symptoms.exchange.findings import Unreadable, Upload
from symptoms.exchange.table.cells import normalise
from symptoms.exchange.table.delimited import DELIMITERS, Delimited
from symptoms.exchange.table.rows import Sheet, Table, check_width


def open_table(upload: Upload, *recognisers: Callable[[Sequence[str]], bool]) -> Table:
    """The table under the first row that a recogniser takes for its header. An earlier recogniser wins."""
    candidates = [
        (sheet, number, _without_blank_end(record))
        for sheet in _sheets(upload.path)
        for number, record in sheet.top()
        if any(map(str.strip, record))
    ]
    if not candidates:
        raise Unreadable(_("This file is empty."))
    for recognises in recognisers:
        for sheet, number, titles in candidates:
            if recognises(tuple(map(normalise, titles))):
                check_width(number, len(titles))
                return Table(upload, sheet, number, titles)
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
    return [Delimited(path, delimiter) for delimiter in DELIMITERS]


def _without_blank_end(record: list[str]) -> list[str]:
    return record[: max(index for index, cell in enumerate(record) if cell.strip()) + 1]
