"""When a reminder is wanted: times of day, weekdays, and days to come."""

from datetime import date, datetime, time, timedelta

from voice.assistant.language.days import coming_day, weekday_of
from voice.assistant.language.patterns import Unclear, pattern
from voice.assistant.language.phrase import Found, Phrase

USUAL_HOURS = {"morning": 8, "midday": 12, "afternoon": 15, "evening": 18, "night": 21}
FIRST_WAKING_HOUR = 7  # so "at 3" is in the afternoon


def take_day(phrase: Phrase, today: date) -> date | None:
    found = phrase.take("(?:(?:on|for|by|until|till|before) )?(?P<day><coming>)(?: is(?! [a-z]+ing))?")
    return coming_day(found["day"], today) if found else None


def take_weekdays(phrase: Phrase) -> tuple[int, ...]:
    if found := phrase.take("<weekday_run>"):
        first, last = weekday_of(found["first"]), weekday_of(found["last"])
        return tuple(sorted((first + ahead) % 7 for ahead in range((last - first) % 7 + 1)))
    if found := phrase.take("(?:(?:on|every|at|at the|each) )(?:weekdays?|weekends)|weekdays|weekends|every weekend"):
        return (0, 1, 2, 3, 4) if "weekday" in found[0] else (5, 6)
    if found := phrase.take("<weekly>"):
        return tuple(sorted({weekday_of(word) for word in pattern("<weekday>s?").findall(found[0])}))
    return ()


def take_moment(phrase: Phrase, now: datetime) -> datetime | None:
    """Of "in twenty minutes"."""
    if not (found := phrase.take("in (?P<count><number>|an?|a couple of)(?: an)? (?P<unit>minutes?|hours?)(?: time)?")):
        return None
    count = {"a": 1, "an": 1, "a couple of": 2}.get(found["count"]) or float(found["count"])
    minutes = count * (60 if found["unit"].startswith("hour") else 1)
    return datetime.fromtimestamp(now.timestamp() + minutes * 60, now.tzinfo).replace(second=0, microsecond=0)


def take_times(phrase: Phrase) -> tuple[time, ...]:
    clocks = []
    while found := phrase.take("<clock>", "◔"):  # the mark lets a bare hour follow: "at 8 and 2"
        clocks.append(found)
    phrase.take_all("(?:and )?◔")
    parts = [part for part in USUAL_HOURS if phrase.take_all(f"(?:and )?(?:<in_a_part> )?<{part}>")]
    if not clocks:
        return tuple(time(USUAL_HOURS[part]) for part in parts)
    if len(parts) > len(clocks):
        raise Unclear
    times: list[time] = []
    for index, clock in enumerate(clocks):
        part = parts[index] if len(parts) == len(clocks) else ""
        times.append(_time(clock, part, after=max(times, default=None)))
    return tuple(sorted(set(times)))


def _time(found: Found, part: str, *, after: time | None) -> time:
    if found["named"]:
        return time(0 if found["named"] == "midnight" else 12)
    written, _, minutes = found["hour"].replace(".", ":").partition(":")
    if len(written) > 2:
        written, minutes = written[:-2], written[-2:]
    hour = int(written)
    half = found["half"] or found["part"] or part
    if hour <= 12 and not written.startswith("0"):
        if half:
            small_hours = half == "night" and hour % 12 < 5
            hour = hour % 12 + (0 if half in ("am", "morning") or small_hours else 12)
        elif hour < FIRST_WAKING_HOUR or (after and hour <= after.hour and hour < 12):
            hour += 12
    shift = {"0.5": 30, "0.25": 15}.get(found["by"]) or int(found["by"] or 0)
    exact = datetime.combine(date(2000, 1, 2), time(hour, int(minutes or 0)))
    return (exact + timedelta(minutes=-shift if found["way"] == "to" else shift)).time()
