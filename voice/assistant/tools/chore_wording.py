"""Names and days, in answers that may be heard some days after they were written."""

import re
from datetime import date

from voice.assistant.tools.journal.wording import day_name


def name_said(name: str) -> str:
    """With no mark that would end a sentence, or make it sound like a question of Juno's."""
    return " ".join(re.sub(r"[.?!]", " ", name).split())


def days_said(since: date, until: date, today: date) -> str:
    return " to ".join(dict.fromkeys(day_name(day, today) for day in (since, until)))
