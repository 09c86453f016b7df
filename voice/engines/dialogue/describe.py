"""Entries and times, as one would say them."""

from datetime import datetime, timedelta

from symptoms.language.reports import Kind, Precision, Report

_UNITS = {
    "mg": "milligram",
    "mcg": "microgram",
    "g": "gram",
    "ml": "millilitre",
    "l": "litre",
    "oz": "ounce",
    "h": "hour",
    "min": "minute",
    "km": "kilometre",
    "mi": "mile",
    "kg": "kilo",
    "lb": "pound",
    "iu": "unit",
}
_JUST_NOW = timedelta(minutes=5)


def describe(entry: Report, now: datetime) -> str:
    return " ".join(filter(None, [thing(entry), when(entry, now)]))


def dated(entry: Report, now: datetime) -> str:
    """With its time always said, as the answer to a question."""
    return f"{thing(entry)}, {when(entry, now) or ('just now' if entry.precision == Precision.MINUTE else 'today')}"


def thing(entry: Report) -> str:
    called = name(entry)
    match entry:
        case Report(kind=Kind.NOTE):
            return "the note"
        case Report(kind=Kind.MEDICATION, present=False, habitual=False):
            return f"a missed dose of {called}"
        case Report(present=False):
            return f"no {called}"
        case Report(kind=Kind.MEDICATION, habitual=True):
            return f"{_dose(entry)} as a regular medicine"
        case Report(kind=Kind.MEDICATION, value=value) if value is not None:
            return _dose(entry)
        case Report(severity=severity) if severity is not None:
            return f"{called} at {number(severity)}"
        case Report(kind=Kind.VITAL, value=value) if value is not None:
            return f"{called} {reading(entry)}"
        case Report(kind=Kind.MOOD):
            return f"your mood, {called}" if "mood" not in called else called
        case Report(original_value=rating, value=None) if rating:
            return f"{called}, {rating}"
    return _measured(entry)


def name(entry: Report) -> str:
    if entry.crash:
        return "crash"
    sided = entry.side in ("left", "right") and entry.side not in entry.name.split()
    return f"{entry.side} {entry.name}" if sided else entry.name


def reading(entry: Report) -> str:
    return " over ".join(number(part) for part in (entry.value, entry.diastolic) if part is not None)


def number(value: float) -> str:
    return f"{value:.10g}"


def listed(things: list[str]) -> str:
    return things[0] if len(things) == 1 else f"{', '.join(things[:-1])}, and {things[-1]}"


def when(entry: Report, now: datetime) -> str:
    """Empty for something that is going on now, or was today at no stated time."""
    at = entry.at.astimezone(now.tzinfo)
    if entry.habitual or (entry.precision == Precision.MINUTE and abs(now - at) < _JUST_NOW):
        return ""
    days = (now.date() - at.date()).days
    if entry.precision == Precision.PART_OF_DAY and days <= 1:
        part = _part_of_day(at)
        if part == "night":
            return "tonight" if days == 0 and at.hour >= 21 else "last night"
        return f"{'yesterday' if days else 'this'} {part}"
    day = "" if days == 0 else "yesterday" if days == 1 else f"on {_day_name(at, days)}"
    return f"{day} at {clock(at)}".strip() if entry.precision == Precision.MINUTE else day


def possessive_day(at: datetime, now: datetime) -> str:
    """As in "yesterday's eight"."""
    at = at.astimezone(now.tzinfo)
    days = (now.date() - at.date()).days
    if days == 0:
        return "this morning's" if _part_of_day(at) == "morning" != _part_of_day(now) else "today's last"
    return "yesterday's" if days == 1 else f"{at:%A}'s" if days < 7 else "your last"


def clock(at: datetime) -> str:
    minutes = f":{at:%M}" if at.minute else ""
    return f"{at.hour % 12 or 12}{minutes} {'AM' if at.hour < 12 else 'PM'}"


def _dose(entry: Report) -> str:
    """With both the count and the strength, if both were said: "2 tablets of paracetamol, 500 milligrams each"."""
    rest = [f"{_UNITS[word]}s" if word in _UNITS else word for word in entry.original_value.split()]
    return ", ".join(filter(None, [_measured(entry), " ".join(rest)]))


def _measured(entry: Report) -> str:
    if entry.value is None:
        return name(entry)
    unit = _UNITS.get(entry.unit.lower(), entry.unit)
    if unit and entry.value != 1 and not unit.endswith("s") and unit.isalpha():
        unit += "es" if unit.endswith("ch") else "s"
    if not unit and entry.kind == Kind.MEDICATION:
        return f"{name(entry)}, {number(entry.value)}"
    if not unit or unit == entry.name:
        return f"{number(entry.value)} {name(entry)}"
    return f"{number(entry.value)} {unit} of {name(entry)}"


def _part_of_day(at: datetime) -> str:
    return next(part for hour, part in _PARTS if at.hour < hour)


_PARTS = ((5, "night"), (12, "morning"), (17, "afternoon"), (21, "evening"), (24, "night"))


def _day_name(at: datetime, days_ago: int) -> str:
    return f"{at:%A}" if 0 < days_ago < 7 else f"{at:%B} {at.day}"
