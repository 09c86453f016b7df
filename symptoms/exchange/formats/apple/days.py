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


def between(start: int, end: int, zone: ZoneInfo) -> dict[str, Any]:
    """A report's fields for something with a start, and perhaps an end."""
    ended_at = datetime.fromtimestamp(end, zone) if end > start else None
    return {"at": datetime.fromtimestamp(start, zone), "ended_at": ended_at}


def summary_key(name: str, day: int) -> str:
    return f"{name}:{date.fromordinal(day)}"
