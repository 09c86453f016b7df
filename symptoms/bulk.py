"""For `services`: checking and inserting entries by the thousand, without the cost of a model for each."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from operator import attrgetter
from typing import Any
from uuid import UUID, uuid4

from django.core.exceptions import ValidationError
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Field
from django.utils import timezone

from symptoms.language.reports import Report
from symptoms.models import REPORT_FIELDS, Entry

FIELDS: dict[str, Field] = {field.attname: field for field in Entry._meta.concrete_fields}
TIMES = ("at", "ended_at")
PLAIN = tuple(name for name in REPORT_FIELDS if name not in TIMES)  # the database takes these as they are
REPEATING = tuple(name for name in PLAIN if name != "quote")
COUNTER_BITS = 24

_plain_values: Callable[[Report], tuple[Any, ...]] = attrgetter(*PLAIN)
_repeating_values: Callable[[Report], tuple[Any, ...]] = attrgetter(*REPEATING)


def is_plainly_valid(report: Report) -> bool:
    """By each field's own rules. Where this says no, the model says why."""
    return (
        all(map(_accepts_again, REPEATING, _repeating_values(report)))
        and all(_accepts(name, getattr(report, name)) for name in (*TIMES, "quote"))
        and not (report.ended_at and report.ended_at.timestamp() < report.at.timestamp())
    )


class Rows:
    """Valid reports, by their source keys, in the database's own terms."""

    def __init__(self, reports: Mapping[str, Report], **shared: Any) -> None:
        self._database = connections[DEFAULT_DB_ALIAS]
        now = timezone.now()
        shared |= {"created_at": now, "updated_at": now}
        same = tuple(self._stored(name, value) for name, value in shared.items())
        self._names = ("id", "source_key", *TIMES, *PLAIN, *shared)
        # Neighbouring ids share a few pages of the index, where random ones would rewrite a page each.
        first = uuid4().int >> COUNTER_BITS << COUNTER_BITS
        self._values = [
            (
                self._stored("id", UUID(int=first + index)),
                key,
                self._stored("at", report.at),
                report.ended_at and self._stored("ended_at", report.ended_at),
                *_plain_values(report),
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


def _accepts(name: str, value: Any) -> bool:
    field = FIELDS[name]
    if value is None or value == "":
        return field.blank
    try:
        field.clean(value, None)
    except ValidationError:
        return False
    return True


_accepts_again = lru_cache(maxsize=4096)(_accepts)
