"""Starts, stops and dose changes on the symptoms' time axis; then the rest of the list, missed doses, side effects."""

import re
from collections import defaultdict
from dataclasses import replace
from datetime import date, timedelta

from django.db.models import Q
from django.urls import reverse
from django.utils.translation import gettext as _

from symptoms.language.reports import Kind
from symptoms.medicines.models import Course
from symptoms.medicines.selectors import MedicineEvent
from symptoms.summary import strips, wording
from symptoms.summary.choices import Part, Period
from symptoms.summary.page import Figure, Row, Section, Table
from symptoms.summary.record import Record, days_of
from symptoms.summary.topics import Topic, lines_of
from symptoms.viewing import Journal

# Only the patient may call something a side effect, so their words are quoted, and nothing is read into them.
SIDE_EFFECT = re.compile(r"\bside[ -]effects?\b", re.IGNORECASE)
MOST_ROWS, MOST_CHANGES, MOST_LISTED = 6, 3, 15


def courses(journal: Journal, period: Period) -> list[Course]:
    """Those that touch a shared period. Their own first and last days may lie outside it, and are not for showing."""
    outside = Q(started_on__gt=period.until) | Q(stopped_on__lt=period.since)
    return list(journal.patient.courses.exclude(outside)) if journal.allows(Kind.MEDICATION) else []


def section(record: Record) -> Section:
    if not record.journal.allows(Kind.MEDICATION):
        return Section(lines=lines_of([Topic(_("Medicines"), [], shared=False)]))
    listed, changed = defaultdict(list), defaultdict(list)
    for course in courses(record.journal, record.period):
        if not record.hides(Kind.MEDICATION, course.name):
            listed[course.name].append(course)
    for change in reversed(record.changes):
        changed[change.name].append(change)

    names, partial = list(changed), bool(record.omissions.names(Part.MEDICINE))
    rows = [_row(record, name, changed[name], listed[name]) for name in names[:MOST_ROWS]]
    table = Table([_("Medicine"), _("Changes, latest first")], rows, len(names[MOST_ROWS:]), _list_url(record))
    doses_url = record.link(kind=Kind.MEDICATION)
    steady = [
        Figure(wording.name(name), _dose_on(record.period.until, taken), url=_list_url(record))
        for name, taken in listed.items()
        if name not in changed and _on(record.period.until, taken)
    ]
    topics = [
        Topic(_("Medicine changes"), [], partial=partial or bool(rows)),
        Topic(_("Unchanged"), steady, _list_url(record), MOST_LISTED, partial=True),
        Topic(_("Also taken"), _unlisted(record, set(listed)), doses_url, partial=True),
        Topic(_("Missed doses"), _missed(record), doses_url, partial=partial),
        record.sayings(_("Side effects"), ("side effect", "side-effect"), SIDE_EFFECT),
    ]
    return Section(table=replace(table, axis=strips.axis(record)) if rows else None, lines=lines_of(topics))


def _row(record: Record, name: str, changes: list[MedicineEvent], taken: list[Course]) -> Row:
    shown = changes[:MOST_CHANGES]
    latest, *earlier = (_change(record, change, taken) for change in shown)
    details = [f"{figure.text} {figure.aside}".strip() for figure in earlier]
    eve = shown[-1].day - timedelta(1)
    if more := len(changes[MOST_CHANGES:]):
        details.append(_("and %(count)s more") % {"count": more})
    elif record.journal.covers(eve) and (dose := _dose_on(eve, taken)):
        details.append(_("Before that: %(dose)s") % {"dose": dose})
    taking = {day for day in record.period if _on(day, taken)}
    return Row(
        Figure(wording.name(name), url=_list_url(record)),
        [replace(latest, detail="; ".join(details))],
        chart=strips.medicine_strip(record.period, taking, [change.day for change in changes]),
        alt=_("Chart of when it was on the list, with each change marked."),
    )


def _change(record: Record, change: MedicineEvent, taken: list[Course]) -> Figure:
    words = {"started": _("Started %(day)s"), "stopped": _("Stopped %(day)s"), "changed": _("Changed %(day)s")}
    dose = _dose_on(change.day, taken)
    return Figure(
        words[change.what] % {"day": record.when(change.day)},
        dose and (_("at %(dose)s") if change.what == "started" else _("to %(dose)s")) % {"dose": dose},
        url=record.journal.url("day", day=change.day),
    )


def _on(day: date, taken: list[Course]) -> list[Course]:
    return [course for course in taken if (course.started_on or date.min) <= day < (course.stopped_on or date.max)]


def _dose_on(day: date, taken: list[Course]) -> str:
    return " + ".join(filter(None, (course.description for course in _on(day, taken))))


def _unlisted(record: Record, listed: set[str]) -> list[Figure]:
    doses = {name: entries for name, entries in record.now.named(Kind.MEDICATION).items() if name not in listed}
    return [
        Figure(wording.name(name), wording.days(len(days_of(doses[name]))), url=record.link(like=doses[name][0]))
        for name in sorted(doses, key=lambda name: (-len(days_of(doses[name])), name))
    ]


def _missed(record: Record) -> list[Figure]:
    missed = record.now.named(Kind.MEDICATION, present=False)
    return [
        Figure(wording.times(name, len(missed[name])), url=record.link(like=missed[name][0]))
        for name in sorted(missed, key=lambda name: (-len(missed[name]), name))
    ]


def _list_url(record: Record) -> str:
    """Only the patient has a page for the list, so a reader is led to the doses."""
    return record.link(kind=Kind.MEDICATION) if record.journal.share else reverse("medicines")
