"""Times and amounts as the journal's pages write them, and as people type them back."""

import re
from datetime import date, datetime, time
from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.utils.dateformat import time_format
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from text_to_num import alpha2digit

from symptoms.language.reports import Kind, Precision

NIGHT, SMALL_HOURS = 22, 2
# Each part of the day, by the hour that stands for it when entries are sorted.
PARTS_OF_DAY = {
    9: gettext_lazy("morning"),
    14: gettext_lazy("afternoon"),
    19: gettext_lazy("evening"),
    NIGHT: gettext_lazy("night"),
}
UNITS = {
    "milligram": "mg",
    "microgram": "mcg",
    "gram": "g",
    "millilitre": "ml",
    "milliliter": "ml",
    "hour": "h",
    "hr": "h",
    "minute": "min",
    "min": "min",
    "mg": "mg",
    "bpm": "bpm",
    "mmhg": "mmHg",
}
CLOCK = re.compile(r"(?P<hour>\d{1,2})(?:[:. ]?(?P<minute>\d\d))? ?(?:(?P<half>[ap])\.? ?(?:m\.?)?)?")
NUMBER = r"\d*\.?\d+"
AMOUNT = re.compile(
    rf"(?P<first>{NUMBER})(?: ?(?:/|over) ?(?P<second>{NUMBER}))? ?(?P<unit>(?:[^\d.,/:-][^\d/]*)?(?:/.+)?)"
)
HOURS_AND_MINUTES = re.compile(r"(\d{1,2}) ?(?::|h|hrs?|hours?) ?(?:and )?([0-5]\d) ?(?:m|mins?|minutes)?")


class Amount(NamedTuple):
    value: float | None
    unit: str = ""
    diastolic: float | None = None


def part_of_day(moment: datetime) -> str:
    starts_and_hours = [(21, NIGHT), (17, 19), (12, 14), (5, 9), (0, NIGHT)]
    return str(next(PARTS_OF_DAY[hour] for start, hour in starts_and_hours if moment.hour >= start))


def write_time(moment: datetime, precision: str) -> str:
    """No more of a local time than the patient gave."""
    if precision == Precision.MINUTE:
        return time_format(moment, "g:i A").lower()
    return part_of_day(moment) if precision == Precision.PART_OF_DAY else ""


def read_time(text: str, *, day: date, now: datetime) -> tuple[datetime, Precision]:
    """`now` is in the patient's zone. With no text, only the day is known."""
    text = " ".join(text.lower().split())
    hour = next((hour for hour, part in PARTS_OF_DAY.items() if str(part) in text.split()), None)
    if text == _("now") and day == now.date():
        return now, Precision.MINUTE
    if not text:
        clock, precision = time(12), Precision.DAY
    elif hour and not re.search(r"\d", text):
        clock, precision = time(hour), Precision.PART_OF_DAY
    else:
        clock, precision = _read_clock(text), Precision.MINUTE
    moment = datetime.combine(day, clock, now.tzinfo)
    if moment <= now:
        return moment, precision
    if day == now.date() and write_time(moment, precision) == write_time(now, precision):
        return now, precision
    if day == now.date() and precision == Precision.PART_OF_DAY and hour == NIGHT:
        return moment.replace(hour=SMALL_HOURS), precision
    raise ValidationError(_("That is still to come. Check the day and the time."))


def _read_clock(text: str) -> time:
    match = CLOCK.fullmatch({_("noon"): "12 pm", _("midday"): "12 pm", _("midnight"): "12 am"}.get(text, text))
    if match:
        hour, minute, half = int(match["hour"]), int(match["minute"] or 0), match["half"]
        if 1 <= hour <= 12 and half:
            hour = hour % 12 + (12 if half == "p" else 0)
        elif 1 <= hour <= 12 and not match["minute"]:
            raise ValidationError(_("Add am or pm, as in “8 pm”."))
        if hour < 24 and minute < 60:
            return time(hour, minute)
    raise ValidationError(_("Try a time such as “8:30 pm” or “morning”, or leave it empty."))


def write_number(number: float) -> str:
    return f"{number:f}".rstrip("0").removesuffix(".")


def write_amount(amount: Amount) -> str:
    if amount.value is None:
        return ""
    numbers = "/".join(write_number(number) for number in (amount.value, amount.diastolic) if number is not None)
    return f"{numbers}%" if amount.unit == "%" else f"{numbers} {amount.unit}".strip()


def read_amount(text: str, *, kind: str) -> Amount:
    """The unit stays as it was typed, but for its usual abbreviation. Sleep is asked for in hours."""
    if not text:
        return Amount(None)
    text = _with_plain_numbers(text)
    if duration := HOURS_AND_MINUTES.fullmatch(text):
        return Amount(round(int(duration[1]) + int(duration[2]) / 60, 2), "h")
    match = AMOUNT.fullmatch(text)
    if not match or (match["second"] and not float(match["second"])):
        raise ValidationError(_("Start with one number, then its unit if it has one."))
    value, second = float(match["first"]), float(match["second"]) if match["second"] else None
    unit = UNITS.get(match["unit"].lower().removesuffix("s"), match["unit"])
    if kind == Kind.VITAL:
        return Amount(value, unit, second)
    if second and not (value < second <= 8):
        raise ValidationError(_("Start with one number, then its unit if it has one."))
    return Amount(round(value / second, 3) if second else value, unit or ("h" if kind == Kind.SLEEP else ""))


def _with_plain_numbers(text: str) -> str:
    text = alpha2digit(" ".join(text.split()), "en", threshold=0)
    text = re.sub(r"(?i)^(\d+)(?: and a half| ?½| 1/2)", r"\1.5", text)
    text = re.sub(r"(?i)^(\d+) (\w+) and a half$", r"\1.5 \2", text)
    text = re.sub(r"(?i)^(?:half|½)(?: an?\b)?", "0.5", text)
    # A comma before three digits groups thousands; any other is a decimal point.
    text = re.sub(r"^[1-9]\d{0,2}(?:,\d{3})+(?!\d)", lambda number: number[0].replace(",", ""), text)
    return re.sub(r"(?<=\d),(?=\d\d?(?!\d))|(?<=^0),", ".", text)
