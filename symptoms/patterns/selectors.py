"""Searches the last 180 days of a journal, as far as its reader may see them."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta
from math import nan
from uuid import UUID

from django.db.models import Case, When

from symptoms.insights.diary import CRASH, SLEEP, Mention, diary_of
from symptoms.insights.search import Search, search
from symptoms.language.reports import Kind, Precision
from symptoms.language.scales import grade_apart
from symptoms.medicines.selectors import rescue_names
from symptoms.models import Source
from symptoms.viewing import Journal

WINDOW = 180  # days
EVENING = 18  # o'clock
READING_FIELDS = ("pk", "at", "precision", "crash", "told", "original_value", "source")
MENTION_FIELDS = ("kind", "name", "present", "severity", "scale", "value", "unit")


@dataclass(frozen=True)
class Patterns:
    since: date
    until: date  # before `since`, when none of the days is shared
    days_logged: int
    left_out: int
    search: Search
    examples: dict[tuple[str, str], UUID]  # an entry of each kind and name, to link to the rest

    @property
    def days(self) -> int:
        return max((self.until - self.since).days + 1, 0)


def patterns_in(journal: Journal) -> Patterns:
    today, zone = journal.today, journal.zone
    since, until = journal.clamp(today - timedelta(WINDOW - 1), today)
    entries = journal.entries(since, until).filter(habitual=False).order_by()
    rows = entries.annotate(told=Case(When(kind=Kind.SLEEP, then="created_at")))
    mentions, examples = [], {}
    for pk, at, precision, crash, told, as_given, source, *values in rows.values_list(*READING_FIELDS, *MENTION_FIELDS):
        local, key = at.astimezone(zone), (values[0], values[1])
        day = (local.date() - since).days + (key == SLEEP and begins_a_night(local, precision, told))
        hour = local.hour + local.minute / 60 if precision == Precision.MINUTE else nan
        if day < WINDOW:
            mention = _on_its_scale(Mention._make((day, *values, hour, source == Source.IMPORT)), as_given)
            mentions.append(mention)
            examples[key] = pk
            if crash and key != CRASH and mention.present:
                mentions.append(Mention(day, *CRASH, hour=hour, imported=mention.imported))
    diary = diary_of(mentions, days=WINDOW, rescue=rescue_names(journal))
    return Patterns(since, until, diary.days_logged, diary.left_out, search(diary), examples)


def _on_its_scale(mention: Mention, as_given: str) -> Mention:
    """Keeps `scale` only if it is another range of numbers. It can hold words, which a reader may not be shown."""
    if not mention.scale:
        return mention
    grade = grade_apart(mention.scale, as_given, mention.value, severity=mention.severity, present=mention.present)
    return mention._replace(scale="") if grade is None else mention._replace(severity=grade, value=None)


def begins_a_night(moment: datetime, precision: str, told: datetime) -> bool:
    """A night belongs to the day on which it ends. "I slept six hours", said in the evening, is about the last one."""
    return precision != Precision.DAY and moment.hour >= EVENING and told - moment > timedelta(hours=1)
