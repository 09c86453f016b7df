"""Numbers, clock times and durations, as people type them and spreadsheets respell them."""

import re
import unicodedata
from datetime import time
from functools import lru_cache

REMEMBERED = 8192  # a column repeats a few spellings many times
MINUTES_IN_A_DAY = 24 * 60

NUMBER = re.compile(r"[+-]?(\d{1,15}(\.\d*)?|\.\d+)(e[+-]?\d{1,2})?")
GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}(?P<mark>[., '’])\d{3}((?P=mark)\d{3})*(?P<decimals>(?!(?P=mark))[.,]\d+)?")
TWO_WAYS = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")  # 1,240 is a thousand times 1.240, or the other way round
CLOCK = re.compile(r"(\d\d?)(?:[:.h](\d\d)(?:[:.](\d\d)(?:[.,]\d+)?)?)? ?(?:([ap])\.? ?m?\.?)?")
SHARE_OF_A_DAY = re.compile(r"0[.,]\d{3,}")  # what a time cell shows once it has lost its format
ELAPSED = re.compile(r"(\d{1,3}):([0-5]\d)(?::([0-5]\d)(?:[.,]\d+)?)?")
SPELT_OUT = re.compile(r"(?:(\d+(?:[.,]\d+)?) ?(?:h|hrs?|hours?),? ?)?(?:(\d+) ?(m|mins?|minutes?)?)?")


@lru_cache(maxsize=256)
def normalise(text: str) -> str:
    """Without letter case, or any kind of space but single plain ones."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


@lru_cache(REMEMBERED)
def parse_number(text: str, decimal_mark: str = ".") -> float | None:
    """ "2.5", "2,5" or "1 240,5". The mark only settles the likes of "1,240"; `Table.number` knows the file's."""
    text = normalise(text).replace("−", "-")
    grouped = GROUPED.fullmatch(text)
    if grouped and not (TWO_WAYS.fullmatch(text) and grouped["mark"] == decimal_mark):
        text = text.replace(grouped["mark"], "")
    text = text.replace(",", ".")
    return float(text) if NUMBER.fullmatch(text) else None


@lru_cache(REMEMBERED)
def parse_time(text: str) -> time | None:
    """ "08:30", "8:30:00 AM", "8.30pm" or "8 pm". A bare "8" or "pm" is no clock time."""
    text = normalise(text)
    if SHARE_OF_A_DAY.fullmatch(text):
        return time(*divmod(round(float(text.replace(",", ".")) * MINUTES_IN_A_DAY) % MINUTES_IN_A_DAY, 60))
    text = {"noon": "12:00", "midday": "12:00", "midnight": "0:00"}.get(text, text)
    match = CLOCK.fullmatch(text)
    if not match or not (match[2] or match[4]):
        return None
    hour, minute, second = (int(part or 0) for part in match.groups()[:3])
    if match[4] and hour <= 12:
        hour = hour % 12 + (12 if match[4] == "p" else 0)
    elif match[4] == "a":
        return None
    return time(hour, minute, second) if hour < 24 and minute < 60 and second < 60 else None


@lru_cache(REMEMBERED)
def parse_minutes(text: str) -> float | None:
    """A duration: "8:45" or "8h 45m", or the "8:45:00 AM" that a spreadsheet makes of it. A bare "8" has no unit."""
    text = normalise(text)
    if match := ELAPSED.fullmatch(text):
        return int(match[1]) * 60 + int(match[2]) + int(match[3] or 0) / 60
    if (match := SPELT_OUT.fullmatch(text)) and (match[1] or match[3]):
        return float((match[1] or "0").replace(",", ".")) * 60 + int(match[2] or 0)
    if (":" in text or SHARE_OF_A_DAY.fullmatch(text)) and (clock := parse_time(text)):
        return clock.hour * 60 + clock.minute + clock.second / 60
    return None
