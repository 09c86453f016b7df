"""Where things fall along a chart, and what its ticks say."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from functools import lru_cache

from django.utils.dates import MONTHS_3, WEEKDAYS_ABBR
from django.utils.translation import get_language

from symptoms.charts.parts import X

MOST_TICKS = 5  # as many dates as fit a 320-pixel screen


@dataclass(frozen=True)
class Across:
    start: float
    end: float
    ticks: dict[float, str]
    label: str = ""

    @classmethod
    def around(cls, places: Sequence[float], label: str) -> "Across":
        low, high = min(places, default=0), max(places, default=0)
        margin = (high - low) / 25 or 1
        ticks = [tick for tick in round_ticks(low, high, most=8) if low <= tick <= high]
        return cls(low - margin, high + margin, {tick: figure(tick) for tick in ticks}, label)


def position(x: X) -> float:
    return x.toordinal() if isinstance(x, date) else x


def figure(number: float) -> str:
    """No more digits than a reading deserves."""
    digits = 0 if abs(number) >= 1000 else 1 if abs(number) >= 1 else 2
    return f"{round(number, digits) + 0:,.10g}"


def round_ticks(low: float, high: float, *, most: int) -> list[float]:
    """Evenly spaced round numbers that enclose the two."""
    if high - low < 0.1:
        low, high = math.floor(low), math.floor(low) + 1 + (high > math.floor(low) + 1)
    power = 10 ** math.floor(math.log10((high - low) / most))
    step = next(n * power for n in (1, 2, 5, 10, 20) if (high - low) / (n * power) <= most)
    return [round(n * step, 6) for n in range(math.floor(low / step), math.ceil(high / step) + 1)]


def day_ticks(since: date, until: date) -> dict[float, str]:
    length = (until - since).days + 1
    if length <= 7:
        days = [since + timedelta(n) for n in range(length)]
        return {position(day): str(WEEKDAYS_ABBR[day.weekday()]) for day in days}
    if length <= 70:
        step = 7 * math.ceil(length / 7 / MOST_TICKS) if length > 14 else 3
        return {position(since) + n: _short(since + timedelta(n)) for n in range(1, length - 1, step)}
    months = range(since.year * 12 + since.month - (since.day == 1), until.year * 12 + until.month)
    step = next(n for n in (1, 2, 3, 6, 12, 24, 60, 120, 600, 120_000) if len(months) <= n * MOST_TICKS)
    firsts = [date(month // 12, month % 12 + 1, 1) for month in months if month % step == 0]
    return {position(day): str(day.year) if day.month == 1 else _month(day.month, get_language()) for day in firsts}


def days_name(since: date, until: date | None = None) -> str:
    if until is None or until == since:
        return f"{_short(since)} {since.year}"
    if since.year != until.year:
        return f"{days_name(since)} – {days_name(until)}"
    if since.month != until.month:
        return f"{_short(since)} – {days_name(until)}"
    return f"{since.day}–{days_name(until)}"


def _short(day: date) -> str:
    return f"{day.day} {_month(day.month, get_language())}"


@lru_cache
def _month(number: int, language: str) -> str:
    """A timeline names thousands of days, and translating is the slow part."""
    return MONTHS_3[number].title()
