"""Bearable: a row for each thing logged. The newer layout adds an ISO date, zero ratings, and levels on factors."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time
from functools import lru_cache

from django.utils.translation import gettext as _

from symptoms.exchange.findings import Findings, Found, Upload
from symptoms.exchange.formats.people import check_one_person
from symptoms.exchange.formats.trackers import (
    Stamp,
    blank,
    items,
    kind_of,
    on_scale,
    undated,
    untimed,
    usual_unit,
    without_emoji,
)
from symptoms.exchange.table import Table, normalise, parse_minutes, parse_number
from symptoms.form_text import SMALL_HOURS
from symptoms.language.reports import Kind, Precision
from symptoms.language.times import PARTS

LABEL = "Bearable"
# Six-hour blocks from midnight, each by the hour that sorts it.
BLOCKS = {"pre": SMALL_HOURS, "am": PARTS["morning"][1], "mid": PARTS["afternoon"][1], "pm": PARTS["evening"][1]}
SEVERITIES = ("none", "mild", "moderate", "severe", "unbearable")
LAST_BRACKET = re.compile(r"(.*\S) ?\(((?:[^()]|\(s\))*)\)")
STRENGTH = re.compile(r"(.*\S) (\d+(?:[.,]\d+)?) ?(mg|mcg|[µμu]g|g|iu)", re.IGNORECASE)
BY_WEIGHT = ("mg", "mcg", "g", "iu")
LEVEL = re.compile(r"(.*\S) [-–—] (.+)")
MEAL = re.compile(r"(?:^|\. )[\w ]{1,20}: ")


@dataclass(slots=True)
class Line:
    stamp: Stamp
    category: str
    amount: str
    number: float | None  # the amount, if it is one
    detail: str
    upload: Upload


def recognises(header: Sequence[str]) -> bool:
    return {"category", "rating/amount", "detail"} <= set(header) and bool({"date", "date formatted"} & set(header))


def read(table: Table, upload: Upload) -> Findings:
    check_one_person(table)
    column = (
        "date" if "date" in table.header else "date formatted"
    )  # the one with its month in letters, if there is one
    dates = table.dates(column)
    yield from dates.questions
    for row in table.rows():
        if not (day := dates.day(row[column]) or dates.day(row["date formatted"])):
            yield undated(row.number)
            continue
        when, amount, detail = row["time of day"], row["rating/amount"], " ".join(row["detail"].split())
        stamp, notes = _stamp(row.number, day, when, upload), row["notes"]
        note = notes if notes.strip(". ") else ""
        if not (amount or detail or note):
            yield blank(row.number)
            continue
        if stamp.precision is Precision.DAY and normalise(when) not in ("", "all day"):
            yield untimed(row.number)
        line = Line(stamp, row["category"], amount, table.number(amount), detail, upload)
        reader = READERS.get(normalise(line.category), _custom)
        yield from stamp.with_note(reader(line) if amount or detail else (), note)


def _stamp(row: int, day: date, when: str, upload: Upload) -> Stamp:
    if hour := BLOCKS.get(normalise(when)):
        return Stamp(row, datetime.combine(day, time(hour), upload.zone), Precision.PART_OF_DAY)
    return Stamp.on(day, row, upload, when)


@lru_cache(maxsize=1024)
def _bracketed(detail: str) -> tuple[str, str]:
    """ "Back (lower) pain (Mild)" is "Back (lower) pain" and "Mild"."""
    detail = without_emoji(detail)
    match = LAST_BRACKET.fullmatch(detail)
    return (match[1], match[2].strip()) if match else (detail, "")


def _symptom(line: Line) -> Findings:
    name, word = _bracketed(line.detail)
    number = line.number
    if word.lower() in SEVERITIES:
        number = SEVERITIES.index(word.lower()) if number is None else number
    else:
        name = without_emoji(line.detail)  # the bracket is part of the name, as in "Pain (lower back)"
    if number is not None:
        yield line.stamp.symptom(name, number, "0-4")
    else:
        yield line.stamp.skip(_("The rating isn’t a number")) if line.amount else blank(line.stamp.row)


def _medicine(line: Line) -> Findings:
    name, unit = _bracketed(line.detail)
    as_given = line.amount if line.number is None else ""
    if strength := STRENGTH.fullmatch(name):  # half of a 10 mg tablet is neither 0.5 mg nor, as logged, 5 mg
        name = strength[1]
        if not line.number or usual_unit(unit) not in BY_WEIGHT:
            as_given = f"{as_given} {strength[2]} {usual_unit(strength[3])} each".strip()
    dose = {"value": line.number, "unit": usual_unit(unit)} if line.number else {}
    yield line.stamp.entry(Kind.MEDICATION, name, present=line.number != 0, original_value=as_given, **dose)


def _score(line: Line, kind: Kind, name: str, scale: str) -> Findings:
    """Higher is better, so it is no severity."""
    if line.number is not None:
        yield line.stamp.entry(kind, name, **on_scale(line.number, scale))
    else:
        yield line.stamp.entry(kind, name, original_value=line.amount or line.detail)


def _mood(line: Line) -> Findings:
    if line.amount:
        yield from _score(line, Kind.MOOD, "mood", "1-10")
    if line.detail:
        yield from (line.stamp.entry(Kind.MOOD, name) for name in items(line.detail) if not name.startswith("("))


def _sleep(line: Line) -> Findings:
    minutes = parse_minutes(line.amount)
    hours = line.number if minutes is None else round(minutes / 60, 2)
    only_in_bed = "in bed" in line.detail.lower() and "asleep" not in line.detail.lower()
    length = {"value": hours, "unit": "h"} if hours else {"original_value": line.amount, "present": hours != 0}
    yield line.stamp.entry(Kind.SLEEP, "time in bed" if only_in_bed else "sleep", quote=line.detail, **length)


def _measurement(line: Line) -> Findings:
    name, unit = _bracketed(line.detail or line.category)
    match [line.number] if line.number is not None else [parse_number(part) for part in line.amount.split("/")]:
        case [float(value)]:
            yield line.stamp.reading(name, value, unit)
        case [float(upper), float(lower)] if "pressure" in name.lower():
            yield line.stamp.reading(name, upper, unit or "mmHg", diastolic=lower)
        case [float(), float(mean), float()]:
            found = line.stamp.reading(name, mean, unit, original_value=line.amount, scale="min/average/max")
            yield line.stamp.as_total(found) if isinstance(found, Found) else found
        case _ if line.amount:
            yield line.stamp.entry(Kind.VITAL, name, original_value=f"{line.amount} {unit}".strip())
        case _:
            yield blank(line.stamp.row)


def _bowels(line: Line) -> Findings:
    none = line.number == 0 or line.amount.lower() == "none"
    yield line.stamp.entry(
        Kind.VITAL, "bowel movement", present=not none, original_value="" if none else line.amount, quote=line.detail
    )


def _meals(line: Line) -> Findings:
    """ "Meals: Rice | Chicken soup. Snacks: Crackers"."""
    yield from (line.stamp.entry(Kind.FOOD, food) for food in items(MEAL.sub("|", line.detail).rstrip(".")))


def _words(line: Line) -> Findings:
    yield from line.stamp.with_note((), f"{line.category}: {line.detail} {line.amount}".strip(": "))


def _custom(line: Line) -> Findings:
    """People name their own groups of factors, so any other category is one, unless it has an amount."""
    usual = Kind.FOOD if re.search("food|nutrition|drink", line.category.lower()) else Kind.ACTIVITY
    if line.amount:
        name, unit = _bracketed(line.detail or line.category)
        given = {"value": line.number, "unit": usual_unit(unit)} if line.number else {"original_value": line.amount}
        yield line.stamp.entry(kind_of(name, line.upload, usual), name, present=line.number != 0, **given)
        return
    for factor in items(line.detail):
        name, level = match.groups() if (match := LEVEL.fullmatch(factor)) else (factor, "")
        kind = kind_of(name, line.upload, usual)
        yield line.stamp.entry(kind, name, present=level.lower() not in ("none", "no"), original_value=level)


READERS: dict[str, Callable[[Line], Findings]] = {
    **dict.fromkeys(("symptom", "symptoms"), _symptom),
    **dict.fromkeys(("meds/supplements", "medication", "medications"), _medicine),
    **dict.fromkeys(("gratitudes", "note", "notes", "extra notes", "significant events"), _words),
    "mood": _mood,
    "energy": lambda line: _score(line, Kind.VITAL, "energy", "1-5"),
    "sleep quality": lambda line: _score(line, Kind.SLEEP, "sleep quality", "1-5"),
    "sleep": _sleep,
    "health measurements": _measurement,
    "bowel movements": _bowels,
    "food diary": _meals,
}
