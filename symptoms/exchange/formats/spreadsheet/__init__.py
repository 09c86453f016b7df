"""Anyone's own spreadsheet, with a row for each entry or a column for each symptom."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from symptoms.exchange.findings import Findings, Question, Skipped, Unreadable, Upload
from symptoms.exchange.formats.spreadsheet.columns import Column, Role, read_columns, role_by_title
from symptoms.exchange.formats.spreadsheet.headings import read_heading
from symptoms.exchange.formats.spreadsheet.reading import Reading
from symptoms.exchange.table import Table, parse_number
from symptoms.exchange.table.dates import is_date

LABEL = gettext_lazy("Spreadsheet")


def recognises(header: Sequence[str]) -> bool:
    """A row with a date or a number in it is data, or a line such as "Date, 1 May 2024" above the header."""
    titles = [title for title in header if title]
    if len(header) < 2 or any(is_date(title) or parse_number(title) is not None for title in titles):
        return False
    roles = [role_by_title(title) for title in titles]
    if Role.DATE in roles:
        return len(titles) > 1
    # The dates may be under "Time", or under no title at all.
    known = sum(bool(role or read_heading(title, ()).known) for title, role in zip(titles, roles, strict=True))
    return known > 1 and (not header[0] or Role.TIME in roles)


def read(table: Table, upload: Upload) -> Findings:
    asked = set()
    for finding in _findings(table, upload):
        if isinstance(finding, Question):
            if finding.key in asked:
                continue
            asked.add(finding.key)
        yield finding


def _findings(first: Table, upload: Upload) -> Findings:
    numbered = 0  # "column:N" counts on through a workbook's tables
    for table in (first, *first.others):
        columns = read_columns(table, upload, first_number=numbered + 1)
        numbered += len(table.header)
        if day := next((column for column in columns if column.role is Role.DATE), None):
            yield from Reading(table, upload, columns, day).findings()
        elif first.others or any(column.guess is Role.DATE for column in columns):
            yield from (Skipped(row.number, _("No column holds its date")) for row in table.rows())
        else:
            raise _undated(table, columns)
        yield from (column.question for column in columns)
    for name in first.unrecognised_sheets:
        yield Skipped(1, _("The sheet “%(name)s” has no column called “Date”") % {"name": name})


def _undated(table: Table, columns: Sequence[Column]) -> Unreadable:
    if not columns:
        return Unreadable(_("This file has column names, but nothing under them."))
    cause = _("No column holds dates that Juno can read. Write each with its year, like 2024-03-25 or 25 March 2024.")
    return Unreadable(cause, next(table.survey()).number)
