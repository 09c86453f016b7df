"""Names and days, in answers that may be heard some days after they were written."""

import re
from datetime import date


def name_said(name: str) -> str:
    """With no mark that would end a sentence, or make it sound like a question of Juno's."""
    return " ".join(re.sub(r"[.?!]", " ", name).split())


def day_said(day: date, today: date) -> str:
    return f"{day:%B} {day.day}" + ("" if day.year == today.year else f", {day.year}")


def days_said(since: date, until: date, today: date) -> str:
    return " to ".join(dict.fromkeys(day_said(day, today) for day in (since, until)))
