"""The periods in a question. Each is left as a mark, ◷, so that the words around it can still be read."""

from datetime import date
from itertools import pairwise

from voice.assistant.language.days import DAY, calendar, length, past_span
from voice.assistant.language.patterns import Unclear, pattern
from voice.assistant.language.phrase import Found, Phrase
from voice.assistant.language.subjects import Names
from voice.assistant.steps import AroundMedicine, Days, Period

MARK = "◷"


def take_periods(phrase: Phrase, today: date, names: Names) -> list[Period]:
    """In the order said."""
    placed: list[tuple[int, Period]] = []
    for source in ("<always>", "<around_medicine>", "<range>", "<day_range>", "<open_range>", "<stretch>"):
        while found := phrase.find(source):
            place = phrase.place(found)
            period = _around(found, names) if source == "<around_medicine>" else _days(found, today)
            placed.append((phrase.words[place][0].start, period))
            phrase.swap(place, MARK)
    return [period for _, period in sorted(placed, key=lambda each: each[0])]


def take_part_of_a_day(phrase: Phrase) -> str:
    """Leaves its day in its place."""
    found = phrase.take("<part_of_a_near_day>", "yesterday" if phrase.find("last night|yesterday") else "today")
    return found[0] if found else ""


def check_are_listed(phrase: Phrase) -> None:
    """ "On Monday last month" is one period that wasn't understood, and not two."""
    marks = [index for index, word in enumerate(phrase.words) if word.plain == MARK]
    for first, second in pairwise(marks):
        between = {word.plain for word in phrase.words[first:second]}
        if not between & {"and", "or"} and "," not in phrase.before(first + 1):
            raise Unclear


def _days(found: Found, today: date) -> Days:
    parts = found.groupdict()
    since: date | None = None
    until: date | None = None
    if parts.get("last"):
        until = past_span(found["last"], today)[1]
        since = _first_day(found, until, today)
    elif parts.get("bound"):
        first, last = past_span(found["days"], today)
        if ago := pattern("(?P<count><count>) (?P<unit><unit>) (?:ago|back)").fullmatch(found["days"]):
            first = last = today - length(ago["count"], ago["unit"])
        if pattern("before|prior to|until|till|up to|up until").fullmatch(found["bound"]):
            until = first - DAY if found["bound"] in ("before", "prior to") else last
        else:
            since, until = last + DAY if found["bound"] == "after" else first, today
    elif parts.get("days"):
        since, until = past_span(found["days"], today)
    if since and since > min(until or today, today):
        raise Unclear
    return Days(since=since, until=until and min(until, today))


def _first_day(found: Found, until: date, today: date) -> date:
    """A range may name its month only once: "from 3 to 9 March"."""
    if day := pattern(r"(?:the )?(\d\d?)(?:th)?").fullmatch(found["first"]):
        return past_span(f"the {day[1]}th", until)[0]
    is_relative = pattern("this|last|ago|yesterday|today").search(found["first"])
    return past_span(found["first"], today if is_relative else until)[0]


def _around(found: Found, names: Names) -> AroundMedicine:
    said = found[0]
    changes = [change for change in ("stop", "dose", "start") if pattern(f"<{change}_words>").search(said)]
    medicine = pattern("<medicine>").search(said)
    name = names.of(medicine[0]).name if medicine else found["unknown"] or ""
    if not name and pattern("it|them|that").search(said):
        name = names.medicine_in_mind
    stretch = length(found["count"], found["unit"]) if found["unit"] else None
    return AroundMedicine.model_validate(
        {
            "medicine": name,
            "change": changes[0] if changes else "any" if pattern("<any_change>").search(said) else "start",
            "side": "before" if found["side"] in ("before", "prior to", "until") else "after",
            "days": stretch and stretch.days + 30 * stretch.months + 365 * stretch.years,
        }
    )


def take_shift(phrase: Phrase, previous: Period) -> Period:
    """The period meant by "the month before", or "after that", which count from the last question's."""
    if not (found := phrase.take("<shift>", MARK)):
        raise Unclear
    forward = bool(pattern("after|afterwards|since|following|next").search(found[0]))
    unit = found["unit"] or found["adjacent"]
    if isinstance(previous, AroundMedicine):
        side = "after" if forward else "before"
        if side == previous.side:
            raise Unclear
        stretch = length(found["count"], unit) if unit and unit != "one" else None
        return previous.model_copy(
            update={"side": side, "days": stretch.days + 30 * stretch.months if stretch else None}
        )
    edge = previous.until if forward else previous.since
    if not edge:
        raise Unclear
    if not unit:
        return Days(since=edge + DAY) if forward else Days(until=edge - DAY)
    return _next_to(previous, edge, found["count"], unit, forward=forward)


def _next_to(previous: Days, edge: date, count: str | None, unit: str, *, forward: bool) -> Days:
    near = edge + DAY if forward else edge - DAY
    if unit == "one":
        whole = (previous.since, previous.until)
        unit = next((unit for unit in ("day", "week", "month", "year") if calendar(unit, edge) == whole), "")
        if not unit:
            raise Unclear
    if unit == "weekend":
        first, last = calendar(unit, edge + (7 if forward else -7) * DAY)
    elif not count and calendar(unit, edge)[forward] == edge:
        first, last = calendar(unit, near)
    else:
        stretch = length(count, unit)
        first, last = (near, near + stretch - DAY) if forward else (edge - stretch, near)
    return Days(since=first, until=last)


def up_to_now(period: Period, today: date) -> Period:
    """What "more than last week" compares with last week: this one."""
    if isinstance(period, AroundMedicine):
        return period.model_copy(update={"side": "after"})
    if not period.until or period.until >= today:
        raise Unclear
    for unit in ("day", "week", "month", "year"):
        if calendar(unit, period.until) == (period.since, period.until):
            return Days(since=calendar(unit, today)[0], until=today)
    return Days(since=period.until + DAY, until=today)
