"""The patient's own day of a moment, worked out inside the database."""

from bisect import bisect_left
from datetime import date, datetime
from functools import lru_cache
from typing import Any
from zoneinfo import ZoneInfo

from django.db.models import Func, IntegerField

from symptoms.validators import EARLIEST

DAY, WEEK = 86_400, 604_800  # seconds
JULIAN_DAY_ZERO = 1_721_424.5  # the midnight that begins `date.toordinal` day 0


class LocalDay(Func):
    """As `date.toordinal`. Django's TruncDate calls Python for each row on SQLite, which is too slow for years."""

    output_field = IntegerField()

    def __init__(self, field: str, zone: ZoneInfo) -> None:
        super().__init__(field)
        self.zone = zone

    def as_postgresql(self, compiler: Any, connection: Any) -> tuple[str, list[Any]]:
        column, _ = compiler.compile(self.source_expressions[0])
        return f"(({column} AT TIME ZONE %s)::date - DATE '0001-01-01' + 1)", [self.zone.key]

    def as_sqlite(self, compiler: Any, connection: Any, **_: Any) -> tuple[str, tuple[()]]:
        column = compiler.compile(self.source_expressions[0])[0]
        first, *changes = _offsets(self.zone, datetime.now(self.zone).year + 2)
        # Newest first, so that most rows match early. These are the zone's own numbers, not anyone's text.
        cases = "".join(f"WHEN {column} >= '{moment}' THEN {offset} " for moment, offset in reversed(changes))
        offset = f"CASE {cases}ELSE {first[1]} END" if cases else str(first[1])
        # Whole seconds, plus a half, keep rounding away from midnight.
        return f"CAST(julianday(substr({column}, 1, 19)) + ({offset} + 0.5) / {DAY} - {JULIAN_DAY_ZERO} AS INTEGER)", ()


@lru_cache
def _offsets(zone: ZoneInfo, before_year: int) -> list[tuple[str, int]]:
    """Each moment in UTC at which the zone's clocks changed, with their new offset in seconds."""

    def offset(second: int) -> int:
        ahead = datetime.fromtimestamp(second, zone).utcoffset()
        return int(ahead.total_seconds()) if ahead else 0

    start = int(EARLIEST.timestamp())
    found = [(start, offset(start))]
    for week in range(start, start + (date(before_year, 1, 1) - EARLIEST.date()).days * DAY, WEEK):
        if offset(week + WEEK) != (old := found[-1][1]):
            change = week + bisect_left(range(week, week + WEEK), True, key=lambda second: offset(second) != old)
            found.append((change, offset(change)))
    return [(f"{datetime.fromtimestamp(second, EARLIEST.tzinfo):%Y-%m-%d %H:%M:%S}", ahead) for second, ahead in found]
