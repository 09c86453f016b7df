from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from voice.assistant.steps import Days, Subject

NOW = datetime(2026, 3, 18, 15, tzinfo=ZoneInfo("America/New_York"))  # a Wednesday; the clocks changed on the 8th


def ago(days):
    return NOW.date() - timedelta(days)


def last(days):
    return Days(since=ago(days - 1), until=ago(0))


def only(days_ago):
    return Days(since=ago(days_ago), until=ago(days_ago))


def the(name, **details):
    return Subject(name=name, **details)
