"""The journal as a spreadsheet, with a row for each entry. `formats/juno_csv.py` reads it back."""

import csv
import io
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from enum import StrEnum
from itertools import islice
from typing import BinaryIO

from symptoms.exchange.cell_guard import guard
from symptoms.language.reports import Precision
from symptoms.language.times import PARTS
from symptoms.models import Entry
from symptoms.viewing import Journal

BATCH = 250
KEY_ORIGIN = datetime(1899, 1, 1, tzinfo=UTC)  # before any entry, so that no key is negative
KEY_STEP = timedelta(microseconds=1)


class Column(StrEnum):
    """Never translated: a file is recognised by these."""

    DATE = "Date"
    TIME = "Time"
    KIND = "Kind"
    NAME = "Name"
    PRESENT = "Present"
    SEVERITY = "Severity (0-10)"
    ORIGINAL_VALUE = "Rating as given"
    SCALE = "Scale"
    VALUE = "Amount"
    UNIT = "Unit"
    DIASTOLIC = "Diastolic"
    SITE = "Body site"
    SIDE = "Side"
    HABITUAL = "Habit"
    CRASH = "Crash"
    ENDED = "End date"
    QUOTE = "Words"
    SOURCE = "Source"
    OFFSET = "Time zone"
    KEY = "Juno sort key"


# By the entry's field.
TEXTS = {
    "name": Column.NAME,
    "original_value": Column.ORIGINAL_VALUE,
    "scale": Column.SCALE,
    "unit": Column.UNIT,
    "site": Column.SITE,
    "side": Column.SIDE,
    "quote": Column.QUOTE,
}
NUMBERS = {"severity": Column.SEVERITY, "value": Column.VALUE, "diastolic": Column.DIASTOLIC}
FLAGS = {"present": Column.PRESENT, "habitual": Column.HABITUAL, "crash": Column.CRASH}


def write_csv(*, journal: Journal, to: BinaryIO) -> None:
    to.writelines(csv_chunks(journal))


def csv_chunks(journal: Journal) -> Iterator[bytes]:
    """Oldest first. Without the byte-order mark, Excel takes UTF-8 for the local code page."""
    yield _lines([list(Column)]).encode("utf-8-sig")
    entries = journal.entries().order_by("at", "created_at", "id").iterator(chunk_size=BATCH)
    while batch := list(islice(entries, BATCH)):
        yield _lines([_row(journal, journal.shown(entry)) for entry in batch]).encode()


def part_of(moment: datetime) -> str:
    return next((part for part, (begins, _) in reversed(PARTS.items()) if moment.hour >= begins), "night")


def _row(journal: Journal, entry: Entry) -> list[str]:
    at = entry.at.astimezone(journal.zone)
    times: dict[str, str] = {Precision.MINUTE: f"{at:%H:%M}", Precision.PART_OF_DAY: part_of(at), Precision.DAY: ""}
    cells = {
        Column.DATE: at.date().isoformat(),
        Column.TIME: times[entry.precision],
        Column.KIND: entry.kind,
        # An end has no precision of its own, so only its day can be trusted.
        Column.ENDED: entry.ended_at.astimezone(journal.zone).date().isoformat() if entry.ended_at else "",
        Column.SOURCE: entry.source,
        Column.OFFSET: f"UTC{at.isoformat(timespec='minutes')[16:]}",
        Column.KEY: _key(entry),
    }
    cells |= {column: guard(getattr(entry, field)) for field, column in TEXTS.items()}
    cells |= {column: _number(getattr(entry, field)) for field, column in NUMBERS.items()}
    cells |= {column: "yes" if getattr(entry, field) else "no" for field, column in FLAGS.items()}
    return [cells[column] for column in Column]


def _key(entry: Entry) -> str:
    """The instants that order an entry, which may be nobody's clock time, in a form that no spreadsheet respells."""
    return "".join(f"k{(moment - KEY_ORIGIN) // KEY_STEP:016d}" for moment in (entry.at, entry.ended_at) if moment)


def _number(value: float | None) -> str:
    return "" if value is None else repr(abs(value)).removesuffix(".0")


def _lines(rows: list[list[str]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()
