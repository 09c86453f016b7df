"""Days still to come. The journal's own reading of times only ever looks back."""

import calendar
import re
from dataclasses import dataclass
from datetime import date, timedelta

from symptoms.language.phrases import word_map
from voice.memory.language.clauses import Clause
from voice.memory.language.patterns import find, names, pattern

FURTHEST_MONTHS = 13


@dataclass(frozen=True)
class Day:
    start: int  # in the clause's plain words
    end: int
    on: date | None  # None when only the week or the month was said
    wording: str  # still true when read a month later


def coming_day(clause: Clause, today: date) -> Day | None:
    """The last one named, because an appointment is moved from one day to another."""
    plain = clause.plain
    found = [
        said
        for said in pattern(r"\b<date>\b").finditer(plain)
        if not plain[: said.start()].endswith((" not ", " instead of ", " rather than ", " since ", " last "))
    ]
    if not found:
        return None
    said = found[-1]
    corrects = found[1:] and pattern("(?: (?:,|no|wait|sorry|i mean|actually))+ ").fullmatch(
        plain, found[-2].end(), said.start()
    )
    start = found[-2].start() if corrects else said.start()
    if day := _exact(said[0], today):
        return Day(start, said.end(), day, f"on {day:%A} {day.day} {day:%B}")
    wording = _rough(said[0], today)
    return Day(start, said.end(), None, wording) if wording else None


def _exact(said: str, today: date) -> date | None:
    if day_of_month := find("<day_of_month>", said):
        return _by_number(_number(day_of_month[0]), find("<months>", said), today)
    weeks = find("(?P<count><count>) weeks?", said)
    later = timedelta(weeks=_number(weeks["count"]) if weeks else bool(find(r"\w+day week|tomorrow week", said)))
    if weekday := find("<weekdays>", said):
        return _by_weekday(int(names("weekdays")[weekday[0]]), said, today) + later
    if days := find("(?P<count><count>) days", said):
        return today + timedelta(days=_number(days["count"]))
    if find("tomorrow", said):
        return today + timedelta(days=2 if "day after" in said else 1) + later
    return today + later if find("today|tonight|this (?:morning|afternoon|evening)", said) else None


def _by_weekday(weekday: int, said: str, today: date) -> date:
    ahead = (weekday - today.weekday() - 1) % 7 + 1
    is_this_week = today.weekday() + ahead < 7
    skips = "next" in said and (is_this_week or (ahead == 1 and "next week" not in said))
    return today + timedelta(days=ahead + 7 * skips)


def _by_number(day: int, month: re.Match[str] | None, today: date) -> date | None:
    for first in (_month_after(today, months) for months in range(FURTHEST_MONTHS)):
        fits = not month or first.month == int(names("months")[month[0]])
        if fits and 0 < day <= calendar.monthrange(first.year, first.month)[1] and first.replace(day=day) >= today:
            return first.replace(day=day)
    return None


def _rough(said: str, today: date) -> str:
    if find("<day_of_month>", said):
        return ""  # there is no such day
    if month := find("<months>", said):
        return f"in {_month_after(today, (int(names('months')[month[0]]) - today.month) % 12):%B %Y}"
    count = find("<count>(?= week| month)", said)
    ahead = _number(count[0]) if count else said.count("next") + said.count("after")
    if "month" in said:
        return f"in {_month_after(today, ahead):%B %Y}"
    monday = today + timedelta(weeks=ahead, days=-today.weekday())
    day = monday + timedelta(days=5 * ("weekend" in said))
    return f"{'on the weekend' if 'weekend' in said else 'in the week'} of {day.day} {day:%B}"


def _month_after(today: date, months: int) -> date:
    years, month = divmod(today.month - 1 + months, 12)
    return date(today.year + years, month + 1, 1)


def _number(said: str) -> int:
    values = word_map("numbers") | names("ordinals") | {"couple": "2"}
    return sum(int(word if word.isdecimal() else values.get(word, 0)) for word in said.split()) or int(said[0] == "a")
