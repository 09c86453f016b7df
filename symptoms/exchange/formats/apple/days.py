"""Instants as the patient's days. The offsets in an export are those of the day it was made, so they can't serve."""

from datetime import date, datetime, time
from typing import Any
from zoneinfo import ZoneInfo

from symptoms.language.reports import Precision

HOUR, DAY = 3600, 86_400


def day_of(instant: float, zone: ZoneInfo) -> int:
    return datetime.fromtimestamp(instant, zone).toordinal()


def midnight(day: int, zone: ZoneInfo) -> int:
    return int(datetime.combine(date.fromordinal(day), time(), zone).timestamp())


def all_day(day: int, zone: ZoneInfo) -> dict[str, Any]:
    """A report's fields for a day with no clock time."""
    return {"at": datetime.combine(date.fromordinal(day), time(12), zone), "precision": Precision.DAY}


def whole_days(start: int, end: int, zone: ZoneInfo) -> dict[str, Any]:
    """A report's fields for one day or several. They are known by their middles, which a journey seldom shifts."""
    inset = min(DAY, end - start) / 2
    first, last = day_of(start + inset, zone), day_of(end - inset, zone)
    several = end - start > DAY + HOUR and last > first
    return all_day(first, zone) | {"ended_at": all_day(last, zone)["at"] if several else None}


def fills_a_day(start: int, end: int, zone: ZoneInfo) -> bool:
    """From midnight to midnight, or to 23:59, whether or not the clocks change."""
    return DAY - HOUR - 60 <= end - start <= DAY + HOUR and start == midnight(day_of(start, zone), zone)


def between(start: int, end: int, zone: ZoneInfo) -> dict[str, Any]:
    """A report's fields for something with a start, and perhaps an end."""
    ended_at = datetime.fromtimestamp(end, zone) if end > start else None
    return {"at": datetime.fromtimestamp(start, zone), "ended_at": ended_at}


def summary_key(name: str, day: int) -> str:
    return f"{name}:{date.fromordinal(day)}"
