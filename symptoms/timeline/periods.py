"""A run of days, and the days, weeks, months or years that one point stands for."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta
from enum import StrEnum
from functools import cached_property
from typing import TypeVar

T = TypeVar("T")


class Grain(StrEnum):
    DAY = "day"
    WEEK = "week"
    MONTH = "month"
    YEAR = "year"


# Each keeps a chart to about a hundred points, which is what a phone can tell apart.
MOST_DAYS = {Grain.DAY: 92, Grain.WEEK: 550, Grain.MONTH: 8 * 366}


@dataclass(frozen=True)
class Period:
    since: date
    until: date

    @property
    def length(self) -> int:
        return (self.until - self.since).days + 1

    @property
    def days(self) -> list[date]:
        return [self.since + timedelta(n) for n in range(self.length)]

    def overlap(self, other: "Period") -> "Period | None":
        since, until = max(self.since, other.since), min(self.until, other.until)
        return Period(since, until) if since <= until else None

    @cached_property
    def grain(self) -> Grain:
        return next((grain for grain, most in MOST_DAYS.items() if self.length <= most), Grain.YEAR)

    @cached_property
    def buckets(self) -> list["Period"]:
        """Calendar weeks, months or years, with the first and last cut to fit."""
        buckets, day = [], self.since
        while day <= self.until:
            following = self._following(day)
            buckets.append(Period(day, min(following - timedelta(1), self.until)))
            day = following
        return buckets

    def group(self, dated: Iterable[tuple[date, T]]) -> dict["Period", list[T]]:
        """In order, and only the buckets that have something."""
        starts, found = [bucket.since for bucket in self.buckets], defaultdict(list)
        for day, thing in dated:
            if self.since <= day <= self.until:
                found[bisect_right(starts, day) - 1].append(thing)
        return {self.buckets[index]: found[index] for index in sorted(found)}

    def _following(self, day: date) -> date:
        match self.grain:
            case Grain.DAY:
                return day + timedelta(1)
            case Grain.WEEK:
                return day + timedelta(7 - day.weekday())
            case Grain.MONTH:
                return next_month(day)
            case Grain.YEAR:
                return date(day.year + 1, 1, 1)


def next_month(day: date) -> date:
    return (day.replace(day=1) + timedelta(31)).replace(day=1)
