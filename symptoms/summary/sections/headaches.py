"""Headache days and rescue-medicine days, month by month, beside the overuse thresholds."""

import re
from dataclasses import replace
from datetime import date
from functools import partial

from django.utils.translation import gettext as _

from symptoms.language.reports import Kind
from symptoms.medicines.selectors import MONTH, rescue_days
from symptoms.summary import wording
from symptoms.summary.choices import Part, Period
from symptoms.summary.page import Figure, Row, Section, Table
from symptoms.summary.record import Logged, Record, days_of
from symptoms.summary.topics import Topic, lines_of

HEADACHES = re.compile(r"^(\w+ )?(headache|migraine)$", re.IGNORECASE)
MONTHS = 3


def section(record: Record) -> Section:
    journal, symptoms = record.journal, record.now.named(Kind.SYMPTOM)
    headaches = {name: symptoms[name] for name in sorted(filter(HEADACHES.search, symptoms))}
    rows = [_row(record, " / ".join(headaches), headaches)] if headaches else []
    limited, others = _rescue(record)
    topics = [
        Topic(
            _("Headaches"),
            [],
            shared=journal.allows(Kind.SYMPTOM),
            partial=bool(headaches) or record.hides_any(HEADACHES),
        ),
        Topic(
            _("Other rescue") if limited else _("Rescue medicines"),
            others,
            record.link(kind=Kind.MEDICATION),
            shared=journal.allows(Kind.MEDICATION),
            partial=bool(limited or record.omissions.names(Part.MEDICINE)),
        ),
    ]
    head = [_("Days with"), *(_heading(record, month) for month in _months(record.period))]
    if limited:
        head.append(_("Threshold"))
        rows = [replace(row, cells=[*row.cells, Figure("")]) for row in rows] + limited
    marked = any("▲" in cell.text for row in limited for cell in row.cells)
    aside = _("Key: ▲ = at or over the threshold (overuse if it lasts over three months)") if marked else ""
    return Section(aside=aside, table=Table(head, rows) if rows else None, lines=lines_of(topics))


def _rescue(record: Record) -> tuple[list[Row], list[Figure]]:
    """A row for each class that has a threshold, and the days in the whole period for any other medicine."""
    doses, rows, others = record.now.named(Kind.MEDICATION), [], []
    for use in rescue_days(record.journal, record.period.since, record.period.until):
        taken = {used.name: doses[used.name] for used in use.medicines if used.name in doses}
        if taken and use.threshold:
            rows.append(_row(record, use.label, taken, use.threshold))
        else:
            others += [
                Figure(wording.name(name), wording.days(len(days_of(entries))), url=record.link(like=entries[0]))
                for name, entries in taken.items()
            ]
    return rows, others


def _months(period: Period) -> list[Period]:
    return period.pieces(MONTH)[-MONTHS:]


def _heading(record: Record, month: Period) -> str:
    logged = _count(record.now.days, month)
    return _("%(dates)s\n%(count)d logged") % {"dates": record.dates(month), "count": logged}


def _row(record: Record, label: str, named: dict[str, list[Logged]], threshold: int | None = None) -> Row:
    entries = [entry for each in named.values() for entry in each]
    link = partial(record.link, like=entries[0] if len(named) == 1 else None, kind=Kind(entries[0].kind))
    days, cells = days_of(entries), []
    for month in _months(record.period):
        count = _count(days, month)
        text = f"{count} ▲" if threshold and count >= threshold else str(count)
        cells.append(Figure(text, url=link(month)) if _count(record.now.days, month) else Figure("", _("unknown")))
    if threshold:
        cells.append(Figure("", _("%(days)d a month") % {"days": threshold}))
    return Row(Figure(wording.name(label), ", ".join(named) if threshold else "", url=link()), cells)


def _count(days: set[date], month: Period) -> int:
    return sum(day in days for day in month)
