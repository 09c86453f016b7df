"""For `services`: checking, inserting and deleting entries by the thousand, without the cost of a model for each."""

import math
import time
from collections.abc import Callable, Mapping, Sequence
from datetime import datetime
from functools import lru_cache
from operator import attrgetter
from typing import Any
from uuid import UUID, uuid4

from django.core.exceptions import ValidationError
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Field, ManyToOneRel
from django.utils import timezone

from symptoms.language.reports import Report
from symptoms.models import REPORT_FIELDS, Entry
from symptoms.validators import EARLIEST

FIELDS: dict[str, Field] = {field.attname: field for field in Entry._meta.concrete_fields}
TIMES = ("at", "ended_at")
REPEATING = tuple(name for name in REPORT_FIELDS if name not in (*TIMES, "quote"))
COUNTER_BITS = 24
REMEMBERED = 4096
FIRST_SECOND = EARLIEST.timestamp()

_repeating_values: Callable[[Report], tuple[Any, ...]] = attrgetter(*REPEATING)


def is_plainly_valid(report: Report) -> bool:
    """By each field's own rules, and wholly in the past. Where this says no, the model decides."""
    start = _seconds(report.at)
    end = start if report.ended_at is None else _seconds(report.ended_at)
    return (
        FIRST_SECOND <= start <= end <= time.time()
        and _accepts_all(_repeating_values(report))
        and (report.quote == "" or _accepts("quote", report.quote))
    )


class Rows:
    """Valid reports, by their source keys, in the database's own terms."""

    def __init__(self, reports: Mapping[str, Report], **shared: Any) -> None:
        self._database = connections[DEFAULT_DB_ALIAS]
        now = timezone.now()
        shared |= {"created_at": now, "updated_at": now}
        same = tuple(self._stored(name, value) for name, value in shared.items())
        self._names = ("id", "source_key", *TIMES, "quote", *REPEATING, *shared)
        # Neighbouring ids share a few pages of the index, where random ones would rewrite a page each.
        first = uuid4().int >> COUNTER_BITS << COUNTER_BITS
        moment = self._database.ops.adapt_datetimefield_value
        self._values = [
            (
                f"{first + index:032x}",
                key,
                moment(report.at),
                report.ended_at and moment(report.ended_at),
                report.quote,
                *_repeating_values(report),
                *same,
            )
            for index, (key, report) in enumerate(reports.items())
        ]

    def insert(self) -> None:
        quoted = self._database.ops.quote_name
        columns = ", ".join(quoted(str(FIELDS[name].column)) for name in self._names)
        places = ", ".join(["%s"] * len(self._names))
        with self._database.cursor() as cursor:
            cursor.executemany(
                f"INSERT INTO {quoted(Entry._meta.db_table)} ({columns}) VALUES ({places})", self._values
            )

    def _stored(self, name: str, value: Any) -> Any:
        return FIELDS[name].get_db_prep_save(value, self._database)


def delete_unattached(*, owner_id: int, ids: Sequence[UUID]) -> list[UUID]:
    """Deletes the owner's entries that nothing points at. Returns the ids that something does, whoever's they are."""
    database = connections[DEFAULT_DB_ALIAS]
    quoted, stored = database.ops.quote_name, [pk.hex for pk in ids]
    among = f"IN ({', '.join(['%s'] * len(ids))})"
    attached: list[UUID] = []
    with database.cursor() as cursor:
        for link in _links():
            table, column = quoted(link.model._meta.db_table), quoted(str(link.column))
            cursor.execute(f"SELECT DISTINCT {column} FROM {table} WHERE {column} {among}", stored)
            attached += [FIELDS["id"].to_python(pk) for (pk,) in cursor.fetchall()]
        if free := [pk.hex for pk in set(ids).difference(attached)]:
            # The sum keeps SQLite from walking their whole journal.
            theirs = f"id IN ({', '.join(['%s'] * len(free))}) AND owner_id + 0 = %s"
            cursor.execute(f"DELETE FROM {quoted(Entry._meta.db_table)} WHERE {theirs}", [*free, owner_id])
    return attached


def _links() -> list[Field]:
    """Every foreign key to an entry, with those behind many-to-many fields."""
    relations = Entry._meta.get_fields(include_hidden=True)
    return [each.field for each in relations if isinstance(each, ManyToOneRel)]


def _seconds(moment: Any) -> float:
    """Not a number, which fails every comparison, unless it is a time with a zone."""
    return moment.timestamp() if isinstance(moment, datetime) and moment.tzinfo else math.nan


def _accepts(name: str, value: Any) -> bool:
    field = FIELDS[name]
    if value is None or value == "":
        return field.blank
    try:
        field.clean(value, None)
    except ValidationError:
        return False
    return True


_accepts_again = lru_cache(REMEMBERED)(_accepts)


@lru_cache(REMEMBERED)
def _accepts_all(values: tuple[Any, ...]) -> bool:
    return all(map(_accepts_again, REPEATING, values))
