"""The dose, schedule and day in some plain words."""

import re
from datetime import date

from symptoms.language.requests.patterns import pattern
from symptoms.language.requests.shapes import Details, Schedule
from symptoms.language.times import PARTS

_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_PARTS = {
    "morning": r"morning|breakfast|(?<!\d )(?<!i )\bam\b|(?<!\d )a\.m\.",
    "afternoon": r"afternoon|lunch|midday|\bnoon",
    "evening": r"evening|dinner|supper|teatime|(?<!\d )\bpm\b",
    "night": r"night|\bbed",
}
_TIMES = {"once": 1, "twice": 2, "thrice": 3, "bd": 2, "bid": 2, "tds": 3, "tid": 3, "qds": 4, "qid": 4}
_EVERY = {
    2: "every (?:other|second|2) days?|(?:on )?alternate days",
    14: "(?:once )?(?:every (?:other|2) weeks?|(?:a|every) fortnight)|fortnightly",
    7: "(?:once )?(?:a|per|every) week|(?:once )?weekly",
    30: "(?:once )?(?:a|per|every) month|monthly",
}


class _Words:
    """Each detail is taken out as it is read, so that what is left over can be judged."""

    def __init__(self, text: str) -> None:
        self.text = text

    def take(self, source: str) -> re.Match[str] | None:
        if found := pattern(rf"\b(?:{source})\b").search(self.text):
            self.text = f"{self.text[: found.start()]} {self.text[found.end() :]}"
        return found


def read_details(text: str, today: date, *, downwards: bool = False) -> tuple[Details, list[str]]:
    """Also returns the words that it could make nothing of."""
    words = _Words(text)
    words.take(r"from (?:<number>|once|twice)(?: (?!to\b)\S+){0,6}(?= (?:up |down )?to\b)")
    words.take(r"(?:instead of|rather than|not|from) (?:<number>|once|twice)(?! days? ago| weeks? ago)(?: \S+){0,4}$")
    days_back = _days_back(day[0], today) if (day := words.take("<day>")) else None
    schedule = _schedule(words)
    details = _dose(words, downwards).amended(Details(schedule=schedule, days_back=days_back))
    return details, pattern("<small_words>").sub(" ", words.text).split()


def parts_in(text: str) -> tuple[str, ...]:
    return tuple(part for part in PARTS if pattern(_PARTS[part]).search(text))


def _days_back(day: str, today: date) -> int:
    if ago := re.search(r"(\d+|couple of|a) (day|week)s? ago", day):
        return int({"a": "1", "couple of": "2"}.get(ago[1], ago[1])) * (7 if ago[2] == "week" else 1)
    if weekday := next((name for name in _WEEKDAYS if name in day), None):
        return (today.weekday() - _WEEKDAYS.index(weekday)) % 7 or (7 if "last" in day else 0)
    known = {"before yesterday": 2, "yesterday": 1, "last night": 1, "last week": 7}
    return next((back for words, back in known.items() if words in day), 0)


def _schedule(words: _Words) -> Schedule | None:
    parts = ""
    while part := words.take("(?:(?:every|each|before|after|with) )?<part>"):
        parts += f" {part[0]}"
    every = next((days for days, source in _EVERY.items() if words.take(source)), 1)
    times = _times_a_day(words)
    if words.take("<as_needed>"):
        return Schedule(as_needed=True)
    if not times and words.take("daily|(?:a|per|every|each) day|everyday") and not parts:
        times = 1
    schedule = Schedule(times_a_day=times, every_days=every, parts=parts_in(parts))
    return None if schedule == Schedule() else schedule


def _times_a_day(words: _Words) -> int | None:
    if found := words.take("<times>"):
        return _TIMES[found[1]] if found[1] else int(found[2])
    if found := words.take("bd|bid|tds|tid|qds|qid"):
        return _TIMES[found[0]]
    found = words.take("every (6|8|12|24) hours")
    return 24 // int(found[1]) if found else None


def _dose(words: _Words, downwards: bool) -> Details:
    if step := words.take("by (<number>)(?: (<unit>))?"):
        return Details(step=float(step[1]) * (-1 if downwards else 1), unit=step[2] or "")
    if each := words.take("(half|<number>) (?:x |of |a |the |my )*(<number>) (mg|mcg)(?: tablets| capsules)?"):
        return Details(value=(0.5 if each[1] == "half" else float(each[1])) * float(each[2]), unit=each[3])
    if half := words.take("half (?:of )?(?:a )?(tablets|mg|ml)"):
        return Details(value=0.5, unit=half[1])
    if dose := words.take("(<number>) (<unit>)") or words.take("(<number>)()"):
        return Details(value=float(dose[1]), unit=dose[2])
    if half := words.take("(by )?half|halved"):
        return Details(factor=1.5 if half[1] and not downwards else 0.5)
    return Details(factor=2) if words.take("doubled?") else Details()
