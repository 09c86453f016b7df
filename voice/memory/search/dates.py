"""The days that a text speaks of."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, timedelta

from dateutil.relativedelta import relativedelta

MONTHS = "january february march april may june july august september october november december".split()  # noqa: SIM905
WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
COUNTS = {"a": 1, "couple": 2, "few": 3} | {
    word: count
    for count, word in enumerate(["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"], 1)
}
STEPS = {"last": -1, "past": -1, "this": 0, "this past": -1, "next": 1, "this coming": 1}
NEAR_DAYS = {
    "day before yesterday": -2,
    "yesterday": -1,
    "last night": -1,
    **dict.fromkeys(["today", "tonight", "this morning", "this afternoon", "this evening"], 0),
    "tomorrow": 1,
    "day after tomorrow": 2,
}
UNIT_DAYS = {"day": 1, "week": 7, "month": 30, "year": 365}


@dataclass(frozen=True)
class Span:
    first: date
    last: date


Found = re.Match[str]


def _days(first: date, count: int = 1) -> Span:
    return Span(first, first + timedelta(count - 1))


def _calendar(unit: str, day: date) -> Span:
    """The week, weekend, month or year that holds the day."""
    if unit == "year":
        return Span(day.replace(month=1, day=1), day.replace(month=12, day=31))
    if unit == "month":
        return Span(day.replace(day=1), day + relativedelta(day=31))
    monday = day - timedelta(day.weekday())
    return _days(monday, 7) if unit == "week" else _days(monday + timedelta(5), 2)


def _iso(found: Found, today: date) -> list[Span]:
    return [_days(date.fromisoformat(found[0]))]


def _by_name(found: Found, today: date) -> list[Span]:
    """With no year, both the last such date and the next: people speak of plans too."""
    month = [name[:3] for name in MONTHS].index(found["month"][:3]) + 1
    day = found.groupdict().get("day")
    passed = (month, int(day or 1)) <= (today.month, today.day)
    last, coming = today.year + passed - 1, today.year + passed
    by_word = {"last": [last - (month == today.month)], "next": [coming]}
    years = [int(found["year"])] if found["year"] else by_word.get(found[0].split()[0], [last, coming])
    return [_days(date(year, month, int(day))) if day else _calendar("month", date(year, month, 1)) for year in years]


def _year(found: Found, today: date) -> list[Span]:
    return [_calendar("year", date(int(found["year"]), 1, 1))]


def _near(found: Found, today: date) -> list[Span]:
    return [_days(today + timedelta(NEAR_DAYS[found[0]]))]


def _weekday(found: Found, today: date) -> list[Span]:
    ahead = (WEEKDAYS.index(found["weekday"]) - today.weekday()) % 7
    before, after = ahead - 7, ahead or 7
    offsets = {-1: [before], 0: [before, ahead], 1: [after]}[STEPS.get(found["step"], 0)]
    return [_days(today + timedelta(offset)) for offset in offsets]


def _length(found: Found) -> int:
    return int(COUNTS.get(found["count"]) or found["count"] or 1) * UNIT_DAYS[found["unit"]]


def _ago(found: Found, today: date) -> list[Span]:
    slack = UNIT_DAYS[found["unit"]] * (3 if found["count"] in ("few", "couple") else 1) // 2
    return [_days(today - timedelta(_length(found) + slack), 2 * slack + 1)]


def _lately(found: Found, today: date) -> list[Span]:
    return [Span(today - timedelta(_length(found)), today)]


def _period(found: Found, today: date) -> list[Span]:
    step, unit = STEPS[found["step"]], found["unit"]
    shift = {"year": relativedelta(years=step), "month": relativedelta(months=step)}.get(unit, timedelta(weeks=step))
    return [_calendar(unit, today + shift)]


_MONTH = f"(?P<month>{'|'.join(MONTHS)}|sept|{'|'.join(name[:3] for name in MONTHS)})"
_DAY = r"(?P<day>[0-3]?[0-9])(?:st|nd|rd|th)?"
_YEAR = r"(?P<year>(?:19|20)[0-9]{2})"
_STEP = f"(?P<step>{'|'.join(STEPS)})"
_COUNT = f"(?:a )?(?P<count>[0-9]{{1,3}}|{'|'.join(COUNTS)})(?: of)?"
_UNIT = f"(?P<unit>{'|'.join(UNIT_DAYS)})s?"
_MONTH_CUES = " ".join([*MONTHS, "sept", *(name[:3] for name in MONTHS)])
# The most exact first. A rule is tried only on a text with one of its cues, which spares most texts nearly all.
_RULES: list[tuple[frozenset[str], re.Pattern[str], Callable[[Found, date], list[Span]]]] = [
    (frozenset(cues.split()), re.compile(rf"\b(?:{pattern})\b"), rule)
    for cues, pattern, rule in [
        ("19 20", r"[0-9]{4}-[0-9]{2}-[0-9]{2}", _iso),
        (_MONTH_CUES, rf"{_DAY} (?:of )?{_MONTH}(?! (?:be|have|not)\b)(?:,? ?{_YEAR})?", _by_name),
        (_MONTH_CUES, rf"{_MONTH}\.? (?:the )?{_DAY}(?:,? ?{_YEAR})?", _by_name),
        (_MONTH_CUES, rf"{_MONTH},? (?:of )?{_YEAR}", _by_name),
        (_MONTH_CUES, rf"(?:in|during|last|next|of|early|late) {_MONTH}(?: {_YEAR})?", _by_name),  # not "may" alone
        ("19 20", rf"(?:in|during|of|summer|winter|spring|autumn|fall) {_YEAR}(?! ?(?:mg|ml|steps))", _year),
        (" ".join(phrase.split()[-1] for phrase in NEAR_DAYS), "|".join(NEAR_DAYS), _near),
        (" ".join(WEEKDAYS), rf"(?:{_STEP} )?(?P<weekday>{'|'.join(WEEKDAYS)})", _weekday),
        ("ago back", rf"{_COUNT} {_UNIT} (?:ago|back)", _ago),
        ("last past", rf"the (?:last|past) (?:{_COUNT} )?{_UNIT}(?! of\b)", _lately),
        ("weekend week month year", rf"{_STEP} (?P<unit>weekend|week|month|year)(?! of\b)", _period),
    ]
]
_CUE = re.compile(r"[a-z]+|(?:19|20)(?=[0-9]{2})")


def split_dates(text: str, today: date) -> tuple[list[Span], str]:
    """The days named in a text that was said `today`, and the rest of it, in lower case."""
    spans: list[Span] = []
    rest = text.lower()
    present = set(_CUE.findall(rest))
    for cues, pattern, rule in _RULES:
        if cues.isdisjoint(present):
            continue
        for found in reversed(list(pattern.finditer(rest))):
            try:
                spans += rule(found, today)
            except (ValueError, OverflowError):  # "31 February" stays as words
                continue
            rest = rest[: found.start()] + rest[found.end() :]
    return spans, rest
