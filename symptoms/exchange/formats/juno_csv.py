"""Juno's own CSV, as it was written or as a spreadsheet saved it again.

The sort key restores what the cells leave out, such as which 1:30 it was on the night that the clocks went back. It
counts only while it agrees with the date and time beside it, so rows can be edited, copied and added by hand.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, time, tzinfo
from functools import cached_property
from typing import Any
from zoneinfo import ZoneInfo

from django.utils.translation import gettext as _

from symptoms.exchange.cell_guard import unguard
from symptoms.exchange.export_csv import FLAGS, KEY_ORIGIN, KEY_STEP, NUMBERS, TEXTS, Column, part_of
from symptoms.exchange.findings import Findings, Found, Question, Skipped, Upload
from symptoms.exchange.formats.people import check_one_person
from symptoms.exchange.table import DateColumn, Row, Table, normalise, parse_number, parse_time
from symptoms.exchange.table.dates import DAY_FIRST, MONTH_FIRST, ORDER
from symptoms.exchange.table.rows import DECIMAL
from symptoms.language.reports import Kind, Precision, Report
from symptoms.language.times import PARTS

LABEL = "Juno (CSV)"

NAMES = {column: normalise(column) for column in Column}
TELLING = (Column.DATE, Column.KIND, Column.NAME, Column.PRESENT, Column.ORIGINAL_VALUE)
ANSWERS = {"yes": True, "true": True, "1": True, "no": False, "false": False, "0": False}
KEY = re.compile(r"k([0-9]{16})", re.IGNORECASE)
EITHER_ORDER = [DateColumn([], {ORDER: order}) for order in (DAY_FIRST, MONTH_FIRST)]
NOON = time(12)


class _OddRow(Exception):
    """With the reason for skipping it."""


def recognises(header: Sequence[str]) -> bool:
    return all(NAMES[column] in header for column in TELLING)


def read(table: Table, upload: Upload) -> Findings:
    check_one_person(table)
    times, mark = _Times(table, upload.zone), _decimal_mark(table)
    for row in table.rows():
        try:
            yield Found(row.number, Report(**_what(row, mark), **times.of(row)))
        except _OddRow as odd:
            yield Skipped(row.number, str(odd))
    yield from times.questions


def _decimal_mark(table: Table) -> str:
    """That of the first number to show it. A spreadsheet may have added thousands marks, though Juno writes none."""
    cells = (row[NAMES[column]] for row in table.survey() for column in NUMBERS.values())
    return next((match[1] for cell in cells if (match := DECIMAL.fullmatch(cell))), "")


def _what(row: Row, mark: str) -> dict[str, Any]:
    values: dict[str, Any] = {field: unguard(row[NAMES[column]]) for field, column in TEXTS.items()}
    try:
        values |= {"kind": Kind(normalise(row[NAMES[Column.KIND]])), "side": values["side"].lower()}
    except ValueError:
        raise _OddRow(_("Its kind isn’t one that Juno has")) from None
    if not values["name"].strip():
        raise _OddRow(_("It has no name"))
    for field, column in NUMBERS.items():
        if text := row[NAMES[column]]:
            values[field] = parse_number(text, mark or ("," if "," in text else "."))
            if values[field] is None:
                raise _OddRow(_("“%s” isn’t a number") % column.value)
    for field, column in FLAGS.items():
        if text := normalise(row[NAMES[column]]):
            if text not in ANSWERS:
                raise _OddRow(_("“%s” is neither yes nor no") % column.value)
            values[field] = ANSWERS[text]
    return values


@dataclass
class _Times:
    table: Table
    zone: ZoneInfo
    questions: tuple[Question, ...] = ()  # only once a date has been open to two readings, and no key settled it

    def of(self, row: Row) -> dict[str, Any]:
        given = normalise(row[NAMES[Column.TIME]])
        clock = parse_time(given)
        if given and not clock and given not in PARTS:
            raise _OddRow(_("Its time can’t be read"))
        precision = Precision.MINUTE if clock else Precision.PART_OF_DAY if given else Precision.DAY
        keys = [KEY_ORIGIN + int(steps) * KEY_STEP for steps in KEY.findall(row[NAMES[Column.KEY]])]
        offset = _offset(row[NAMES[Column.OFFSET]]) or self.zone
        at = self._start(row[NAMES[Column.DATE]], clock, given, keys[0].astimezone(offset) if keys else None, offset)
        ended = row[NAMES[Column.ENDED]]
        return {"at": at, "precision": precision, "ended_at": self._end(ended, at, keys[1:], offset) if ended else None}

    def _start(self, text: str, clock: time | None, part: str, key: datetime | None, offset: tzinfo) -> datetime:
        if key and key.date() in _readings(text):
            local = key.astimezone(self.zone)
            if clock and (clock.hour, clock.minute) == (key.hour, key.minute):
                return local
            if not clock and part in ("", part_of(key)):
                # In an account in another zone, a day stays that day.
                return local if local.utcoffset() == key.utcoffset() else key.replace(tzinfo=self.zone)
            day = key.date()
        else:
            day = self._day(text)
        at = datetime.combine(day, clock or (time(PARTS[part][1]) if part else NOON), self.zone)
        second = at.replace(fold=1)
        return second if at.utcoffset() != second.utcoffset() == offset.utcoffset(at) else at

    def _end(self, text: str, at: datetime, keys: list[datetime], offset: tzinfo) -> datetime:
        days = _readings(text)
        agreeing = (key for key in keys for zone in (self.zone, offset) if key.astimezone(zone).date() in days)
        end = (next(agreeing, None) or datetime.combine(self._day(text), NOON, self.zone)).astimezone(self.zone)
        return at if end.date() == at.date() and end.timestamp() < at.timestamp() else end

    def _day(self, text: str) -> date:
        if not (days := _readings(text)):
            raise _OddRow(_("Its date can’t be read"))
        if len(days) > 1:
            self.questions = self._dates.questions
            return self._dates.day(text) or min(days)
        return days.pop()

    @cached_property
    def _dates(self) -> DateColumn:
        return self.table.dates(NAMES[Column.DATE])


def _readings(text: str) -> set[date]:
    return {day for order in EITHER_ORDER if (day := order.day(text))}


def _offset(text: str) -> tzinfo | None:
    with suppress(ValueError):
        return time.fromisoformat(f"00:00{normalise(text).removeprefix('utc')}").tzinfo
    return None
