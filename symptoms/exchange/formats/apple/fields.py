"""The times, amounts and origin of one record."""

import re
from contextlib import suppress
from datetime import datetime
from enum import IntEnum

from django.utils.translation import gettext_noop

from symptoms.exchange.formats.apple.markup import Element

USUAL_LENGTH = len("2024-11-12 07:40:00 -0500")
# As a phone set to a 12-hour clock, the first exports, and other programs write it.
OTHER_SPELLINGS = ("%Y-%m-%d %I:%M:%S %p %z", "%Y%m%d%H%M%S%z", "%Y-%m-%dT%H:%M:%S%z", "%Y-%m-%d %H:%M:%S %z")
EARLIEST, LATEST = 0, 1 << 32  # 1970 to 2106
MOST_AMOUNT = 1_000_000
MOLAR_MASS = re.compile(r"<[\d.]*>")  # as in mmol<180.15588>/L
WATCH = re.compile(r"\bWatch")  # and not an app such as SleepWatch
NOTE_KEYS = ("comment", "comments", "note", "notes")
LONGEST_NOTE = 10_000


class Odd(Exception):
    """Why one record is left out, not yet translated."""


class Priority(IntEnum):
    """Where sources overlap, the higher is believed, as in the Health app."""

    APP = 0
    PHONE = 1
    WATCH = 2
    PERSON = 3


def span(record: Element) -> tuple[int, int]:
    """Its start and end, in seconds since 1970."""
    first, last = record.attributes.get("startDate", ""), record.attributes.get("endDate")
    start = instant(first)
    end = instant(last) if last and last != first else start
    if end < start:
        raise Odd(gettext_noop("It ends before it begins"))
    return start, end


def instant(text: str) -> int:
    try:
        usual = len(text) == USUAL_LENGTH and text[19] == " "
        seconds = int((datetime.fromisoformat(text[:19] + text[20:]) if usual else _respelt(text)).timestamp())
    except (ValueError, OverflowError):
        seconds = EARLIEST
    if not EARLIEST < seconds < LATEST:
        raise Odd(gettext_noop("Its date can’t be read"))
    return seconds


def _respelt(text: str) -> datetime:
    for spelling in OTHER_SPELLINGS:
        with suppress(ValueError):
            return datetime.strptime(" ".join(text.replace(".", "").split()), spelling)  # noqa: DTZ007 (each has %z)
    raise ValueError


def amount(
    record: Element, units: dict[str, tuple[str, float]], number: str = "value", unit: str = "unit"
) -> tuple[float, str]:
    given = record.attributes.get(unit, "")
    known = units.get(given) or units.get(MOLAR_MASS.sub("", given))
    if not known:
        raise Odd(gettext_noop("Juno doesn’t know its unit"))
    try:
        value = float(record.attributes.get(number, "").replace(",", ".")) * known[1]
    except ValueError:
        value = -1
    if not 0 <= value <= MOST_AMOUNT:
        raise Odd(gettext_noop("Its amount can’t be read"))
    return value, known[0]


def priority(record: Element) -> Priority:
    if _is_marked(record, "HKWasUserEntered", "1"):
        return Priority.PERSON
    # People rename their devices, so the hardware's own description comes first.
    origin = record.attributes.get("device") or record.attributes.get("sourceName", "")
    return Priority.WATCH if WATCH.search(origin) else Priority.PHONE if "iPhone" in origin else Priority.APP


def is_basal(record: Element) -> bool:
    return _is_marked(record, "HKInsulinDeliveryReason", "1")


def _is_marked(record: Element, key: str, value: str) -> bool:
    return any(each.attributes.get("key") == key and each.attributes.get("value") == value for each in record.children)


def note(record: Element) -> str:
    for child in record.children:
        if child.attributes.get("key", "").lower() in NOTE_KEYS:
            return child.attributes.get("value", "").strip()[:LONGEST_NOTE]
    return ""
