"""Days by name: those that have been, for a question, and those to come, for a reminder."""

from collections.abc import Callable
from datetime import date, timedelta

from dateutil.easter import easter
from dateutil.relativedelta import relativedelta

from voice.assistant.language.patterns import Unclear, pattern, sources
from voice.assistant.language.phrase import Found

Span = tuple[date, date]  # both days included
DAY = timedelta(days=1)
LATELY = 14  # days
_COUNTS = {"a": 1, "an": 1, "one": 1, "couple": 2, "few": 3, "several": 4}
_FEASTS = {"christmas eve": (12, 24), "christmas": (12, 25), "boxing": (12, 26), "new year": (1, 1)}


def length(count: str | None, unit: str) -> relativedelta:
    """Of "a couple of" and "weeks", say."""
    words = (count or "a").removesuffix(" of").split()
    many = _COUNTS.get(words[-1]) or int(words[-1])
    if not many:
        raise Unclear
    unit = unit.removesuffix("s")
    if unit in ("month", "year"):
        return relativedelta(months=many * (12 if unit == "year" else 1))
    return relativedelta(days=many * (7 if unit == "week" else 1))


def calendar(unit: str, day: date) -> Span:
    """The week, weekend, month or year that holds a day. Weeks begin on Monday."""
    monday = day - day.weekday() * DAY
    return {
        "week": (monday, monday + 6 * DAY),
        "weekend": (monday + 5 * DAY, monday + 6 * DAY),
        "month": (day.replace(day=1), day + relativedelta(day=31)),
        "year": (date(day.year, 1, 1), date(day.year, 12, 31)),
    }.get(unit, (day, day))


def weekday_of(word: str) -> int:
    return [name[:3] for name in sources()["weekday"].split("|")].index(word[:3])


def month_of(word: str) -> int:
    return [name[:3] for name in sources()["month"].split("|")].index(word[:3]) + 1


def past_span(words: str, today: date) -> Span:
    """Of anything that <past> matches. The latest such days that have begun."""
    for source, rule in _PAST:
        if found := pattern(source).fullmatch(words):
            return rule(found, today)
    raise Unclear


def coming_day(words: str, today: date) -> date:
    """Of anything that <coming> matches."""
    if found := pattern("(?:this coming |this |next |coming )?(?P<weekday><weekday>)(?: next week)?").fullmatch(words):
        weekday = weekday_of(found["weekday"])
        if words.endswith("next week"):
            return calendar("week", today)[1] + (weekday + 1) * DAY
        ahead = (weekday - today.weekday()) % 7
        return today + (ahead if ahead or words == f"this {found['weekday']}" else 7) * DAY
    if found := pattern("in (?P<count><count>) (?P<unit><unit>)(?: time)?").fullmatch(words):
        return today + length(found["count"], found["unit"])
    if pattern("<date>").fullmatch(words):
        return _date(words, today, step=1)
    return today + (2 if "after" in words else 1 if "tomorrow" in words else 0) * DAY


def _date(words: str, today: date, *, step: int) -> date:
    """With its year or month left out, the nearest such date in the direction of `step`."""
    day, month, year = (pattern(f"<{part}>").search(words) for part in ("day_number", "month", "year"))
    assert day
    for away in range(9):  # the next 29 February can be eight years off
        near = today + relativedelta(months=step * away * (12 if month else 1))
        try:
            found = date(
                int(year[0]) if year else near.year,
                month_of(month[0]) if month else near.month,
                int(day[0].removesuffix("th")),
            )
        except ValueError:
            continue
        if year or (found - today).days * step >= 0:
            return found
    raise Unclear


def _near(found: Found, today: date) -> Span:
    return calendar("day", today - (2 if "before" in found[0] else 1 if "yesterday" in found[0] else 0) * DAY)


def _weekday(found: Found, today: date) -> Span:
    weekday = weekday_of(found["weekday"])
    if "last week" in found[0]:
        return calendar("day", calendar("week", today)[0] + (weekday - 7) * DAY)
    back = (today.weekday() - weekday) % 7
    return calendar("day", today - (back or (7 if "last" in found[0] else 0)) * DAY)


def _rolling(found: Found, today: date) -> Span:
    return today - length(found["count"], found["unit"]) + DAY, today


def _hours(found: Found, today: date) -> Span:
    """The whole days that those hours fall in, which the answer names."""
    return today - int(found["count"]) // 24 * DAY, today


def _by_calendar(found: Found, today: date) -> Span:
    back = 2 if "before" in found[0] else 1 if pattern("last|previous").search(found[0]) else 0
    if found["unit"] == "weekend":
        back = back or int(today.weekday() < 5)
        return calendar("weekend", today - 7 * back * DAY)
    return calendar(found["unit"], today - length("a", found["unit"]) * back)


def _ago(found: Found, today: date) -> Span:
    day = today - length(found["count"], found["unit"])
    return calendar(found["unit"].removesuffix("s"), day)


def _month(found: Found, today: date) -> Span:
    month, year = month_of(found["month"]), pattern("<year>").search(found[0])
    if year or found[0].endswith("year"):
        return calendar("month", date(int(year[0]) if year else today.year - ("last" in found[0]), month, 1))
    is_over = month < today.month or (month == today.month and "last" not in found[0])
    return calendar("month", date(today.year - (not is_over), month, 1))


def _feast(found: Found, today: date) -> Span:
    if "easter" in found[0]:
        return calendar("day", easter(today.year - (easter(today.year) > today)))
    month, day = next(when for name, when in _FEASTS.items() if name in found[0])
    return calendar("day", date(today.year - ((month, day) > (today.month, today.day)), month, day))


def _part(found: Found, today: date) -> Span:
    first, last = past_span(found["whole"], today)
    if found["unit"]:
        days = length(found["count"], found["unit"])
        return (first, first + days - DAY) if found["end"] == "first" else (last - days + DAY, last)
    middle = first + (last - first) // 2
    edge = min(9 * DAY, (last - first) // 3)
    return {"mid": (middle - edge // 2, middle + edge // 2), "end": (last - edge, last)}.get(
        found["end"][:3].replace("lat", "end"), (first, first + edge)
    )


_PAST: list[tuple[str, Callable[[Found, date], Span]]] = [
    ("<near_day>", _near),
    ("<date>", lambda found, today: calendar("day", _date(found[0], today, step=-1))),
    ("the week of (?P<day><date>)", lambda found, today: calendar("week", _date(found["day"], today, step=-1))),
    ("(?:this past |this |last |last week )?(?P<weekday><weekday>)(?: (?:of )?(?:last|this) week)?", _weekday),
    (
        "(?:(?:the|this|last|previous|current|the previous) )?(?P<unit>week|weekend|month|year)(?: before last)?",
        _by_calendar,
    ),
    ("(?:<rolling> )?(?P<count>24|48|72) hours", _hours),
    ("(?:my last |<rolling> )?(?:(?P<count><count>) )?(?P<unit><unit>)", _rolling),
    (
        "(?:out )?of the (?:last|past) (?P<days>[1-9][0-9]{0,2})",
        lambda found, today: (today - (int(found["days"]) - 1) * DAY, today),
    ),
    ("<lately>", lambda found, today: (today - (LATELY - 1) * DAY, today)),
    ("(?P<count><count>) (?P<unit><unit>) (?:ago|back)", _ago),
    ("(?:last |this |the month of )?(?P<month><month>)(?: .+)?", _month),
    ("<year>", lambda found, today: calendar("year", date(int(found[0]), 1, 1))),
    ("<feast>", _feast),
    (
        "(?:the )?(?P<end>first|last|start|beginning|early|middle|mid|end|late)"
        "(?: (?P<count><count>))?(?: (?P<unit>days|weeks?))?(?: of| in)? (?P<whole>.+)",
        _part,
    ),
]
