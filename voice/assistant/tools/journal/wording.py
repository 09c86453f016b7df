"""Figures, days and entries, written to be heard."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime, timedelta

from symptoms.language.reports import Kind, Precision, Report
from symptoms.taps.offers import AS_USUAL
from symptoms.timeline.periods import next_month
from symptoms.validators import EARLIEST
from voice.engines.dialogue import describe

ROUND_LENGTHS = (7, 10, 14, 21, 28, 30, 60, 90, 180, 365)  # days
UNSAID_UNITS = ("bpm", "mmHg")
WEEK = 7


def sentences(*parts: str) -> str:
    return " ".join(part[0].upper() + part[1:] for part in parts if part)


def joined(things: Sequence[str], last: str = "and") -> str:
    return f" {last} ".join(filter(None, [", ".join(things[:-1]), things[-1]]))


def some_of(things: Sequence[str], most: int) -> str:
    if len(things) <= most + 1:
        return joined(things)
    return joined([*things[:most], f"{len(things) - most} others"])


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def entries(count: int) -> str:
    return counted(count, "entry", "entries")


def times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count:,} times")


def rounded(value: float) -> float:
    """No more exact than is worth hearing, but a small dose keeps its digits."""
    return float(f"{value:.3g}") if value < 1 else round(value, 1 if value < 200 else None)


def rating(severity: float) -> str:
    return f"{describe.number(round(severity, 1))} out of 10"


def day_name(day: date, today: date) -> str:
    return f"{day:%B} {day.day}" + (f", {day.year}" if day.year != today.year else "")


def on_day(day: date, today: date) -> str:
    ago = (today - day).days
    if ago in (0, 1):
        return "yesterday" if ago else "today"
    return f"on {day:%A}" if 0 < ago < WEEK else f"on {day_name(day, today)}"


def days(since: date | None, until: date, today: date) -> str:
    if since is None:
        return "in your whole journal" if until == today else f"up to {day_name(until, today)}"
    length = (until - since).days + 1
    if length == 1:
        return on_day(since, today)
    if since.day == 1 and until + timedelta(1) == next_month(since):
        return f"in {since:%B}" + (f" {since.year}" if since.year != today.year else "")
    if until != today:
        return f"from {day_name(since, today)} to {day_name(until, today)}"
    if length in ROUND_LENGTHS:
        return f"in the last {length} days"
    if length < WEEK:
        return "since yesterday" if length == 2 else f"since {since:%A}"
    return "so far this month" if since == today.replace(day=1) else f"since {day_name(since, today)}"


def thing(entry: Report) -> str:
    """A note's words are never read out: the link shows them."""
    if entry.kind == Kind.NOTE:
        return "a day as usual" if entry.name == AS_USUAL.name else "a note"
    if entry.kind == Kind.MOOD and entry.present and entry.severity is None:
        return ", ".join(filter(None, [entry.name, entry.original_value]))
    said = describe.thing(entry)
    if not entry.present:
        return said
    if said.startswith("crash"):
        said = f"a {said}"
    if entry.severity is not None and said.endswith(f" at {describe.number(entry.severity)}"):
        return f"{said} out of 10"
    if entry.kind == Kind.VITAL and entry.value is not None and entry.unit not in UNSAID_UNITS:
        return f"{said}{'' if entry.unit == '%' else ' '}{entry.unit}".strip()
    if entry.scale.startswith("out of") and said.endswith(entry.original_value):
        return f"{said} {entry.scale}"
    return said


def amount(kind: str, name: str, value: float, unit: str, lower: float | None = None) -> str:
    """Such as "7.5 hours of sleep", or "blood pressure 110 over 70"."""
    return thing(Report(kind=Kind(kind), name=name, at=EARLIEST, value=value, unit=unit, diastolic=lower))


def moment(entry: Report, now: datetime) -> str:
    """As exact as it was logged. The time of day is left out once it is over a week ago."""
    day = entry.at.date()
    if not 0 <= (now.date() - day).days < WEEK:
        return on_day(day, now.date())
    said = describe.when(replace(entry, habitual=False), now)
    if said.startswith("at "):
        return f"today {said}"
    return said or ("just now" if entry.precision == Precision.MINUTE else "today")


def dated(entry: Report, now: datetime) -> str:
    return f"{thing(entry)}, {moment(entry, now)}"


def timed(entry: Report, now: datetime) -> str:
    """For when the day has been said."""
    if entry.precision == Precision.MINUTE:
        return f"{thing(entry)}, at {describe.clock(entry.at)}"
    return thing(entry) if entry.precision == Precision.DAY else dated(entry, now)
