"""An invented journal, and what a true answer about it must say. It shares no code with the assistant's tools."""

import random
import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from statistics import mean
from zoneinfo import ZoneInfo

from symptoms.language.reports import Kind, Report

ZONE = ZoneInfo("America/New_York")
FIRST_DAY, NOW = date(2026, 1, 1), datetime(2026, 6, 17, 15, tzinfo=ZONE)
TODAY = NOW.date()
HOURS = {"": range(24), "morning": range(12), "evening": range(17, 24)}
IN_WORDS: dict[float, list[str]] = {0: ["no", "nothing", "none", "haven't", "didn't"], 1: ["once", "one"], 2: ["twice"]}
# A figure is not a date, the length of the period, or the top of the scale.
NOT_AFTER = "".join(f"(?<!{words} )" for words in ("uary", "march", "april", "may", "june", "last", "out of"))

# Name, milligrams, first day, and the day on which it stopped.
COURSES = [
    ("amitriptyline", 10, None, date(2026, 2, 20)),
    ("fludrocortisone", 0.1, None, None),
    ("propranolol", 10, date(2026, 3, 10), date(2026, 4, 21)),
    ("propranolol", 20, date(2026, 4, 21), None),
    ("ivabradine", 5, date(2026, 5, 12), None),
]
# Each begins with its chance on any day.
SYMPTOMS = {
    "fatigue": 0.7,
    "dizziness": 0.45,
    "brain fog": 0.4,
    "headache": 0.3,
    "nausea": 0.25,
    "palpitations": 0.3,
    "migraine": 0.17,
    "knee pain": 0.25,
    "crash": 0.08,
    "vomiting": 0.05,
    "chest pain": 0.04,
    "fainting": 0.03,
    "tinnitus": 0.04,
}
AMOUNTS = {
    "ibuprofen": (0.3, Kind.MEDICATION, "mg", (200, 400)),
    "paracetamol": (0.1, Kind.MEDICATION, "mg", (500, 1000)),
    "sumatriptan": (0.12, Kind.MEDICATION, "mg", (50,)),
    "ondansetron": (0.2, Kind.MEDICATION, "mg", (4,)),
    "heart rate": (0.6, Kind.VITAL, "bpm", range(62, 145)),
    "blood pressure": (0.5, Kind.VITAL, "mmHg", range(88, 130)),
    "weight": (0.1, Kind.VITAL, "kg", range(61, 67)),
    "sleep": (1, Kind.SLEEP, "h", (3.5, 4, 5, 5.5, 6, 6.5, 7, 8, 9, 10)),
    "steps": (0.5, Kind.ACTIVITY, "steps", range(400, 6000)),
    "coffee": (0.5, Kind.FOOD, "cups", (1,)),
}


def _day(day: date, chance: random.Random) -> Iterator[Report]:
    def at(hour: int = 0) -> datetime:
        return datetime.combine(day, time(hour or chance.randint(7, 21), chance.randrange(60)), ZONE)

    for name, likely in SYMPTOMS.items():
        for _ in range((chance.random() < likely) + (chance.random() < likely / 6)):
            severity = None if name in ("fainting", "vomiting") else chance.randint(2, 9)
            yield Report(kind=Kind.SYMPTOM, name=name, at=at(), severity=severity, crash=name == "crash")
    for name, (likely, kind, unit, values) in AMOUNTS.items():
        if chance.random() < likely:
            entry = Report(kind=kind, name=name, at=at(7 * (name == "sleep")), value=chance.choice(values), unit=unit)
            yield replace(entry, diastolic=chance.randint(55, 82)) if unit == "mmHg" else entry
    for name, dose, started, stopped in COURSES:
        if (started or FIRST_DAY) <= day < (stopped or date.max):
            entry = Report(kind=Kind.MEDICATION, name=name, at=at(8))
            yield replace(entry, value=dose, unit="mg") if chance.random() < 0.9 else replace(entry, present=False)


def _journal() -> list[Report]:
    chance = random.Random(8)
    days = [FIRST_DAY + timedelta(number) for number in range((TODAY - FIRST_DAY).days + 1)]
    logged = [day for day in days if (TODAY - day).days < 7 or chance.random() < 0.92]
    return sorted((entry for day in logged for entry in _day(day, chance) if entry.at < NOW), key=lambda e: e.at)


JOURNAL = _journal()


def chosen(what: str, days: str) -> list[Report]:
    """Such as "migraine>=7", "no_propranolol" or "headache@morning", in "05-01..05-31"."""
    what, _, part = what.replace("_", " ").partition("@")
    what, _, least = what.partition(">=")
    name, present = what.removeprefix("no "), not what.startswith("no ")
    since, until = days.split("..")
    return [
        entry
        for entry in JOURNAL
        if (name == "all" or (name in (entry.name, entry.kind) and entry.present == present))
        and (since or "01-01") <= f"{entry.at:%m-%d}" <= (until or "12-31")
        and (not least or _size(entry) >= float(least))
        and entry.at.hour in HOURS[part]
    ]


def _size(entry: Report) -> float:
    return entry.severity or entry.value or 0


def _figure(value: float) -> str:
    spellings = {re.escape(f"{round(value, 1):g}"), *([f"{value:,.0f}", f"{value:.0f}"] if value > 50 else [])}
    return rf"(?<![\d.,]){NOT_AFTER}\b({'|'.join([*spellings, *IN_WORDS.get(value, [])])})\b(?![.,:]\d)"


def _date(entry: Report) -> str:
    ago = (TODAY - entry.at.date()).days
    near = {0: "|today|this ", 1: "|yesterday|last night"}.get(ago, f"|{entry.at:%A}" if ago < 7 else "")
    return rf"{entry.at:%B} {entry.at.day}\b{near}"


def _facts(measure: str, entries: list[Report]) -> list[str]:
    if not entries:
        return [_figure(0)]
    if measure in ("last", "first"):
        return [_date(entries[-1 if measure == "last" else 0])]
    sizes = [_size(entry) for entry in entries]
    figures = {"count": len(entries), "days": len({entry.at.date() for entry in entries}), "latest": sizes[-1]}
    figures |= {"total": sum(sizes), "mean": mean(sizes), "max": max(sizes), "min": min(sizes)}
    return [_figure(figures[measure])]


def true_answers(label: str) -> Iterator[list[str]]:
    """Each is a list of patterns, all of which a right reply would hold."""
    for reading in label.split(" or "):
        measure, what, *periods = reading.split()
        if measure == "says":
            yield [words.replace("_", " ") for words in (what, *periods)]
        elif measure == "compare":
            for by in ("count", "days", "mean"):
                yield [fact for days in periods for fact in _facts(by, chosen(what, days))]
        elif measure == "list":
            entries = chosen(what, periods[0])
            yield _facts("count", entries)
            if entries:
                yield [_date(entry) if entry.name == what.replace("_", " ") else entry.name for entry in entries]
        else:
            yield _facts(measure, chosen(what, periods[0]))
