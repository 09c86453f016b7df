"""When a row happened, no more precisely than it says."""

from collections.abc import Sequence
from datetime import date, datetime, time
from typing import NamedTuple

from symptoms.exchange.findings import Upload
from symptoms.exchange.formats.spreadsheet.columns import Column
from symptoms.exchange.formats.spreadsheet.headings import PARTS_OF_DAY
from symptoms.exchange.table import Row, Table, normalise, parse_time
from symptoms.language.reports import Precision
from symptoms.language.times import PARTS

NOON = time(12)


class When(NamedTuple):
    at: datetime
    precision: Precision

    def during(self, part: str) -> "When":
        """For a column such as "Fatigue (evening)". The row's own time says more, if it has one."""
        if not part or self.precision is not Precision.DAY:
            return self
        return When(self.at.replace(hour=PARTS[part][1]), Precision.PART_OF_DAY)


class Timing:
    def __init__(self, table: Table, upload: Upload, day: Column, clock: Column | None) -> None:
        self._dates, self._zone = table.dates(day.index), upload.zone
        self._day, self._clock = day, clock
        self.questions = self._dates.questions
        self._stamped = self._has_real_clocks(day.sample)

    def date_in(self, row: Row) -> str:
        return row[self._day.index]

    def when(self, written: str, row: Row) -> When | None:
        moment = self._dates.moment(written)
        if not moment:
            return None
        said = row[self._clock.index] if self._clock else ""
        clock = parse_time(said) or (stamp.clock if (stamp := self._dates.moment(said)) else None)
        if clock := clock or (moment.clock if self._stamped else None):
            return When(self._at(moment.day, clock), Precision.MINUTE)
        return When(self._at(moment.day, NOON), Precision.DAY).during(PARTS_OF_DAY.get(normalise(said), ""))

    def _at(self, day: date, clock: time) -> datetime:
        return datetime.combine(day, clock, clock.tzinfo or self._zone).astimezone(self._zone)

    def _has_real_clocks(self, sample: Sequence[str]) -> bool:
        """Programs write a plain date as midnight, so a column of nothing but midnights has no times."""
        clocks = (moment.clock for cell in sample if (moment := self._dates.moment(cell)))
        return any(clock and (clock.hour or clock.minute) for clock in clocks)
