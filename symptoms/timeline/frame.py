"""What all of a timeline's charts share: the days, the crashes and medicine changes across them, and the links."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date
from functools import cached_property
from typing import Any, NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from symptoms.charts import Band, Chart, Line, Mark, Point, Strip, Symbol, over_days
from symptoms.medicines.selectors import MedicineEvent
from symptoms.timeline.crashes import days_within, lead_up
from symptoms.timeline.periods import Grain, Period

CLOSEST_TAGS = 0.06  # of a chart's width


class Change(NamedTuple):
    """Medicine events too close together to number apart."""

    number: int
    events: list[MedicineEvent]


class Frame:
    def __init__(self, period: Period, crashes: Sequence[Period], events: Sequence[MedicineEvent], url: str) -> None:
        """`url` is that of the entries page."""
        self.period, self.crashes, self.events, self.url = period, crashes, events, url
        self.daily = period.grain == Grain.DAY

    @cached_property
    def changes(self) -> list[Change]:
        changes: list[Change] = []
        for event in self.events:
            if not changes or (event.day - changes[-1].events[0].day).days > CLOSEST_TAGS * self.period.length:
                changes.append(Change(len(changes) + 1, []))
            changes[-1].events.append(event)
        return changes

    def overview(self, logged: set[date]) -> Chart:
        crashed = days_within(self.period, self.crashes)
        strips = [
            self.strip(_("Entries"), logged, Symbol.BLOCK),
            replace(self.strip(_("Crash"), crashed, Symbol.TRIANGLE), symbol=Symbol.TRIANGLE),  # even one day of many
        ]
        if self.daily:
            before = days_within(self.period, [lead_up(crash) for crash in self.crashes]) - crashed
            strips.append(self.strip(_("The three days before a crash"), before, Symbol.RING))
        return self.chart(_("Days logged"), [], strips=strips)

    def chart(self, title: str, lines: Sequence[Line], **options: Any) -> Chart:
        since, until = self.period.since, self.period.until
        return over_days(title, lines, since, until, marks=self._marks, bands=self._bands, **options)

    def point(self, bucket: Period, y: float | None, like: str = "", **details: Any) -> Point:
        url = f"{self.url}?since={bucket.since}&until={bucket.until}" + (like and f"&like={like}")
        return Point(bucket.since, y, until=bucket.until, url=url, **details)

    def strip(self, label: str, days: Iterable[date], symbol: Symbol, like: str = "") -> Strip:
        """Where a point stands for many days, a bar shows on how many of them it was so."""
        points = [
            self.point(bucket, len(found) / bucket.length, like, text=self.counted(label, len(found)))
            for bucket, found in self.period.group((day, day) for day in days).items()
        ]
        return Strip(label, points, symbol if self.daily else Symbol.BLOCK)

    def counted(self, text: str, days: int) -> str:
        return text if self.daily else f"{text}, {self._day_counts[days]}"

    @cached_property
    def _day_counts(self) -> list[str]:
        longest = max(bucket.length for bucket in self.period.buckets)
        return [ngettext("%d day", "%d days", days) % days for days in range(longest + 1)]

    @cached_property
    def _marks(self) -> list[Mark]:
        tags = {change.events[0].day: str(change.number) for change in self.changes}
        return [Mark(day, tag=tags.get(day, "")) for day in sorted({event.day for event in self.events})]

    @cached_property
    def _bands(self) -> list[Band]:
        """Over longer periods they would be thin stripes, which many patients can't bear to look at."""
        spells = [(lead_up(crash), False) for crash in self.crashes] + [(crash, True) for crash in self.crashes]
        parts = [(spell.overlap(self.period), strong) for spell, strong in spells if self.daily]
        return [Band(part.since, part.until, strong) for part, strong in parts if part]
