"""Faints, injuries, emergency visits and safety alerts."""

import re
from collections import defaultdict
from datetime import date

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from symptoms.alerts.selectors import ALSO_NEEDS, alerts
from symptoms.language.reports import Kind
from symptoms.summary import wording
from symptoms.summary.choices import Part
from symptoms.summary.page import Figure, Section
from symptoms.summary.record import Record
from symptoms.summary.topics import Topic, lines_of

FAINTS = re.compile(r"^(near )?fainting$", re.IGNORECASE)
INJURIES = re.compile(r"^fall$|\b(injury|dislocation|subluxation|concussion|fracture|sprain)$", re.IGNORECASE)
EMERGENCY_HINTS = ("emergency", "a and e", "a&e", "a & e", "the er", "urgent care", "ambulance", "hospital")
# Juno has no entry for a visit, so these are quoted rather than counted: the reader can see what was meant.
EMERGENCY = re.compile(
    r"\b(emergency (room|department|visit)|a and e|a ?& ?e|the er|urgent care|ambulance|hospitali[sz]ed"
    r"|(admitted to|rushed to|taken to|ended up in) (the )?hospital)\b",
    re.IGNORECASE,
)
MOST_DATES = 3


def section(record: Record) -> Section:
    topics = [
        _symptoms(record, _("Faints"), FAINTS),
        _symptoms(record, _("Injuries"), INJURIES),
        record.sayings(_("Emergency care"), EMERGENCY_HINTS, EMERGENCY),
        _alerts(record),
    ]
    return Section(lines=lines_of(topics))


def _symptoms(record: Record, label: str, names: re.Pattern[str]) -> Topic:
    figures = [
        _times(record, name, [entry.day for entry in entries], record.link(like=entries[0]))
        for name, entries in sorted(record.now.named(Kind.SYMPTOM).items())
        if names.search(name)
    ]
    shared = record.journal.allows(Kind.SYMPTOM)
    return Topic(label, figures, record.link(kind=Kind.SYMPTOM), shared=shared, partial=record.hides_any(names))


def _alerts(record: Record) -> Topic:
    journal, omissions = record.journal, record.omissions
    days: dict[tuple[str, str], list[date]] = defaultdict(list)
    for alert in alerts(journal, record.period.since, record.period.until):
        days[alert.concern, alert.label].append(alert.at.astimezone(journal.zone).date())
    figures = [
        _times(record, label, on, journal.url("day", day=on[0]))
        for (concern, label), on in days.items()
        if not omissions.has(Part.ALERT, concern) and not record.gives_away(label)
    ]
    shared = journal.allows(Kind.SYMPTOM)
    withheld = shared and not all(journal.allows(kind) for kinds in ALSO_NEEDS.values() for kind in kinds)
    partial = withheld or len(figures) < len(days)
    return Topic(_("Safety alerts"), figures, record.link(), shared=shared, partial=partial)


def _times(record: Record, name: str, days: list[date], url: str) -> Figure:
    distinct = list(dict.fromkeys(days))
    dates = ", ".join(map(record.when, distinct[:MOST_DATES]))
    if earlier := len(distinct[MOST_DATES:]):
        words = ngettext("%(dates)s and %(count)d more day", "%(dates)s and %(count)d more days", earlier)
        dates = words % {"dates": dates, "count": earlier}
    return Figure(wording.times(name, len(days)), f"({dates})", url=url)
