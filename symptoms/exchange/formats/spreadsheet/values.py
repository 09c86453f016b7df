"""What one cell says about one thing: "7", "3/5", "mild", "yes", "2.5 mg", "104/68" or "7h 30m"."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from symptoms.exchange.formats.spreadsheet.headings import scale_in, unit_named
from symptoms.exchange.formats.trackers import NEVER_ZERO
from symptoms.exchange.table import normalise, parse_minutes
from symptoms.language.reports import Kind
from symptoms.language.scales import ends_of
from symptoms.language.vocabulary import reading_facts

BLANK = {"", "-", "–", "—", "?", ".", "n/a", "na", "#n/a", "nan", "null", "unknown", "not recorded"}
ERROR = re.compile(r"#(?:div/0|value|ref|num|null|name|spill|error)[!?]|-?inf(?:inity)?")
YES = {"yes", "y", "true", "x", "✓", "✔", "✔️", "✅", "☑", "taken", "present", "done"}
NO = {"no", "n", "false", "none", "nil", "absent", "not taken", "not present", "missed", "skipped", "forgot", "☐"}
GRADES = {"slight", "mild", "moderate", "severe", "very severe", "unbearable", "low", "medium", "high", "bad", "awful"}
DOSE_UNITS = {"mg", "mcg", "iu", "tablets", "capsules", "puffs"}
RATED = {"sleep quality", "energy"}  # besides symptoms and moods
HIGHER_IS_BETTER = {*RATED, "mood"}  # so that zero is the worst, and not an absence
OUT_OF_TEN = ("0-10", "1-10")
LONGEST_WORDS = 120

AMOUNT = re.compile(
    r"(?P<number>-?(?:\d[\d.,' ]*|[.,])?\d) ?(?P<unit>[^\d\s.,:][^\d]{0,15})?|(?P<pair>[\d.,]+ ?/ ?\d+)"
)
RATING = re.compile(r"(\d+(?:[.,]\d+)?(?:e[+-]\d+)?)(?: ?(?:/|out of) ?(\d+))?(?: ?[-–(] ?[a-z ]+\)?)?")
PRESSURE = re.compile(r"(\d{2,3}) ?(?:/|over) ?(\d{2,3})(?: ?mmhg)?")
NAME_THEN_VALUE = re.compile(r"(.*?[^\W\d]{2}.*?)[ :(-]+(\d[\d.,/]*(?: ?[^\W\d]+)?)\)?")
SEPARATOR = re.compile(r"[;|\n]|,(?!\d)|(?<!\d),")

Fields = dict[str, Any]  # of a Report
Numbers = Callable[[str], float | None]


class Said(NamedTuple):
    """One thing in one row."""

    kind: Kind
    name: str
    text: str  # blank if the row only names it
    unit: str  # or scale
    scale_key: str  # of the question that settles its scale, should the file not

    @property
    def is_rated(self) -> bool:
        if ends_of(self.unit):
            return True
        return not self.unit and (self.kind in (Kind.SYMPTOM, Kind.MOOD) or self.name in RATED)


def is_blank(text: str) -> bool:
    return text.casefold() in BLANK


def split_list(text: str) -> list[str]:
    return [name.strip() for name in SEPARATOR.split(text) if not is_blank(name.strip())]


def unit_or_scale(text: str) -> str:
    return scale_in(text) or unit_named(text) or text


def bare_rating(said: Said, number: Numbers) -> float | None:
    """A rating whose scale the file doesn't state."""
    match = RATING.fullmatch(normalise(said.text))
    return number(match[1]) if match and not match[2] and said.is_rated and not said.unit else None


def read_value(said: Said, scale: str, number: Numbers) -> Fields | str:
    """The entry's fields, or the reason to skip it."""
    text = normalise(said.text)
    if not text or text in YES | NO:
        return {"present": text not in NO}
    if ERROR.fullmatch(text):
        return _("A cell holds a spreadsheet’s error, and no value")
    if said.is_rated and (match := RATING.fullmatch(text)) and (grade := number(match[1])) is not None:
        stated = said.unit if not match[2] or said.unit.endswith(f"-{match[2]}") else f"0-{match[2]}"
        return _rating(said, grade, stated or scale)
    if said.is_rated and number(text) is not None:
        return _("A rating is outside its scale")
    if match := PRESSURE.fullmatch(text) if said.kind is Kind.VITAL else None:
        return {"value": float(match[1]), "diastolic": float(match[2]), "unit": "mmHg"}
    if fields := _amount(said, text, number):
        if fields.get("value") == 0 and said.name in NEVER_ZERO:
            return _("A reading of zero, which means that none was taken")
        return fields
    if said.kind is Kind.VITAL and not said.is_rated:
        return _("A reading isn’t a number")
    return {"original_value" if len(said.text) <= LONGEST_WORDS else "quote": said.text}


def _rating(said: Said, grade: float, scale: str) -> Fields | str:
    better = said.name in HIGHER_IS_BETTER
    if scale == "yes-no" and grade in (0, 1):
        return {"present": bool(grade), "original_value": f"{grade:g}"}
    ends = ends_of(scale)
    if ends and grade > ends[1]:
        return _("A rating is outside its scale")
    fields: Fields = {"present": better or grade > 0, "original_value": f"{grade:g}", "scale": scale if ends else ""}
    if scale in OUT_OF_TEN and not better and grade > 0 and said.kind in (Kind.SYMPTOM, Kind.MOOD):
        fields["severity"] = grade
    return fields


def _amount(said: Said, text: str, number: Numbers) -> Fields | None:
    match = AMOUNT.fullmatch(text)
    value = number(match["number"] if match and match["number"] else text)
    unit = unit_named(match["unit"]) if match and match["unit"] else "" if ends_of(said.unit) else said.unit
    if value is None or (match and match["unit"] and not unit and said.name != "steps"):
        minutes = parse_minutes(text) if said.kind in (Kind.SLEEP, Kind.ACTIVITY) else None
        if minutes is None:
            return None
        value, unit = minutes, "min"
    if said.kind is Kind.SLEEP and (unit == "min" or (not unit and value > 24)):  # no night is 25 hours long
        value, unit = round(value / 60, 2), "h"
    if value == 0 and said.kind is not Kind.VITAL:
        return {"present": False, "original_value": "0"}
    return {"value": value, "unit": unit or _usual_unit(said)}


def _usual_unit(said: Said) -> str:
    if said.name == "sleep":
        return "h"
    return "steps" if said.name == "steps" else reading_facts(said.name).get("assumed", "")
