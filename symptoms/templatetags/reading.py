"""Links between the pages that read a journal, for whoever is reading it."""

from typing import Any, NamedTuple

from django import template
from django.urls import NoReverseMatch
from django.utils.translation import gettext_lazy as _

from symptoms.charts.axes import days_name
from symptoms.language.reports import Kind
from symptoms.models import KIND_LABELS
from symptoms.timeline.periods import Period
from symptoms.viewing import Journal

register = template.Library()

# Each page, and the kind of entry without which it would be empty.
TABS = (
    ("timeline", _("Timeline"), None),
    ("calendar", _("Calendar"), None),
    ("patterns", _("Patterns"), Kind.SYMPTOM),
    ("summary", _("Summary"), None),
    ("stand_tests", _("Stand tests"), Kind.VITAL),
)
PLURALS = {
    Kind.SYMPTOM: _("Symptoms"),
    Kind.MEDICATION: _("Medicines"),
    Kind.VITAL: _("Readings"),
    Kind.NOTE: _("Notes"),
}


class Tab(NamedTuple):
    label: str
    url: str


@register.simple_tag
def journal_url(journal: Journal, name: str, **kwargs: Any) -> str:
    return journal.url(name, **kwargs)


@register.simple_tag
def reading_tabs(journal: Journal) -> list[Tab]:
    tabs = []
    for name, label, kind in TABS:
        try:
            if kind is None or journal.allows(kind):
                tabs.append(Tab(str(label), journal.url(name)))
        except NoReverseMatch:
            continue
    return tabs


@register.filter
def dates(period: Period) -> str:
    return days_name(period.since, period.until)


@register.filter
def kinds_left_out(journal: Journal) -> list[str]:
    return [str(label).lower() for kind, label in (KIND_LABELS | PLURALS).items() if not journal.allows(kind)]
