"""Dates. Whether 03/04 is in March or April is settled for a whole column, or else asked."""

import re
from collections.abc import Iterable, Mapping
from datetime import date, datetime, time, timedelta
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from dateutil import parser
from django.utils.translation import gettext as _

from symptoms.exchange.findings import Question
from symptoms.exchange.table.cells import REMEMBERED, normalise, parse_time

ORDER, DAY_FIRST, MONTH_FIRST = "date-order", "day-first", "month-first"
YEARS = range(1900, 2100)
LONGEST = 64
SERIAL_ZERO = datetime(1899, 12, 30)  # noqa: DTZ001 - a spreadsheet counts days from here, in no zone

SERIAL = re.compile(r"([2-6]\d{4})([.,]\d+)?")
YEAR_FIRST = re.compile(r"(\d{4})(?:[-/. ]+(\d\d?)[-/. ]+(\d\d?)\.?|(\d\d)(\d\d))")
YEAR_LAST = re.compile(r"(\d\d?)[-/. ]+(\d\d?)[-/. ]+(\d{4}|\d\d)\.?")
MONTH_BETWEEN = re.compile(r"(\d\d?)(?:st|nd|rd|th)? ([a-z]+) ((?:19|20)\d\d)")
WITH_CLOCK = re.compile(
    r"(?P<day>.{6,}?)(?:,? at |,? (?:- )?|(?<=\d)t)"
    r"(?P<clock>\d\d?(?:[:.]\d\d(?:[:.]\d\d(?:[.,]\d+)?)?(?: ?[ap]\.?m\.?)?| ?[ap]\.?m\.?))"
    r" ?(?P<offset>z|utc|gmt|(?:utc|gmt)?[+-](?:[01]\d)(?::?[0-5]\d)?)?"
)
STATED = {DAY_FIRST: re.compile(r"dd?\Wmm?\Wyy"), MONTH_FIRST: re.compile(r"mm?\Wdd?\Wyy")}
WORD = re.compile(r"[a-z]+")
NAMES = parser.parserinfo()


class Moment(NamedTuple):
    day: date
    clock: time | None = None  # it has a tzinfo only if the cell gave an offset


class DateColumn:
    def __init__(self, cells: Iterable[tuple[str, str]], answers: Mapping[str, str], title: str = "") -> None:
        """Each cell comes with the name of its weekday, if its row has one."""
        proven = {order for order, pattern in STATED.items() if pattern.search(title)}
        open_to_both: dict[str, None] = {}
        for (text, weekday), _same in groupby(cells):
            days = _days(_split(text)[0])
            if len(set(days.values())) == 2:
                named = NAMES.weekday(weekday.strip())
                days = {order: day for order, day in days.items() if day.weekday() == named} or days
            if len(days) == 1:
                proven.update(days)
            elif len(set(days.values())) == 2:
                open_to_both[text] = None
        settled = len(proven) == 1
        self.questions = () if settled or not open_to_both else (_question(tuple(open_to_both)[:3]),)
        self._order = proven.pop() if settled else answers.get(ORDER, DAY_FIRST)

    def day(self, text: str) -> date | None:
        """The date as it is written, whatever time or offset follows it."""
        days = _days(_split(text)[0])
        return days.get(self._order) or next(iter(days.values()), None)

    def moment(self, text: str) -> Moment | None:
        day = self.day(text)
        return Moment(day, _split(text)[1]) if day else None


def is_date(text: str) -> bool:
    return bool(_days(_split(text)[0]))


def _question(examples: tuple[str, ...]) -> Question:
    return Question(
        key=ORDER,
        text=_("In these dates, which comes first: the day or the month?"),
        choices={DAY_FIRST: _("The day (03/04 is 3 April)"), MONTH_FIRST: _("The month (03/04 is March 4)")},
        examples=examples,
    )


@lru_cache(REMEMBERED)
def _split(text: str) -> tuple[str, time | None]:
    text = normalise(text) if len(text) <= LONGEST else ""
    if serial := SERIAL.fullmatch(text):
        at = SERIAL_ZERO + timedelta(seconds=round(float(text.replace(",", ".")) * 86_400))
        return at.date().isoformat(), at.time() if serial[2] else None
    match = WITH_CLOCK.fullmatch(text)
    if not match or not (clock := parse_time(match["clock"])):
        return text, None
    if match["offset"]:
        offset = re.sub("[a-z]", "", match["offset"]) or "+00"
        clock = clock.replace(tzinfo=time.fromisoformat(f"00:00{offset}").tzinfo)
    return match["day"], clock


@lru_cache(REMEMBERED)
def _days(text: str) -> dict[str, date]:
    """What the text means in each order that it can be read in."""
    text = WORD.sub(lambda word: "" if NAMES.weekday(word[0]) is not None else word[0], text).strip(" ,.()")
    if match := YEAR_LAST.fullmatch(text):
        first, second, year = map(int, match.groups())
        year = NAMES.convertyear(year, century_specified=len(match[3]) == 4)
        days = {DAY_FIRST: _date(year, second, first), MONTH_FIRST: _date(year, first, second)}
    elif match := YEAR_FIRST.fullmatch(text):
        days = dict.fromkeys((DAY_FIRST, MONTH_FIRST), _date(*(int(part) for part in match.groups() if part)))
    else:
        days = dict.fromkeys((DAY_FIRST, MONTH_FIRST), _with_month_name(text))
    return {order: day for order, day in days.items() if day}


def _with_month_name(text: str) -> date | None:
    if (match := MONTH_BETWEEN.fullmatch(text)) and (month := NAMES.month(match[2])):  # the usual way, quickly
        return _date(int(match[3]), month, int(match[1]))
    if ":" in text or not any(NAMES.month(word) for word in WORD.findall(text)):
        return None
    try:
        # dateutil fills what is missing from its default, so two defaults agree only on a whole date.
        one, other = (parser.parse(text, default=datetime(2000 + n, n, n), ignoretz=True) for n in (1, 3))  # noqa: DTZ001
    except (ValueError, OverflowError):
        return None
    return _date(one.year, one.month, one.day) if one == other else None


def _date(year: int, month: int, day: int) -> date | None:
    try:
        return date(year, month, day) if year in YEARS else None
    except ValueError:
        return None
