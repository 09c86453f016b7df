"""Says what the Patterns page has found. Asking about one pair doesn't lower the bar for it."""

from collections.abc import Callable

from django.urls import reverse
from django.utils.translation import gettext as _

from symptoms.insights.search import Finding, Search
from symptoms.insights.series import LEAST_DAYS, Series
from symptoms.language.reports import Kind
from symptoms.patterns import wording as page
from symptoms.patterns.selectors import WINDOW, Patterns, patterns_in
from symptoms.terms import own_terms
from symptoms.timeline.selection import Selection
from symptoms.viewing import Journal
from voice.assistant import steps
from voice.assistant.results import Answer, Link, Scope
from voice.assistant.tools.journal import wording
from voice.assistant.tools.journal.inquiry import WHOLE_KINDS, names_in
from voice.assistant.tools.journal.names import Named, find_name
from voice.assistant.tools.journal.unanswerable import tool, which

MOST_TOLD = 2
NO_CAUSE = "That's what went together, and may not be the cause."


@tool
def patterns(step: steps.Patterns, scope: Scope) -> Answer:
    symptom, factor = _named(step, "symptom", Kind.SYMPTOM, scope), _named(step, "factor", None, scope)
    asked = [named for named in (symptom, factor) if named]
    journal = Journal(scope.owner)
    found = patterns_in(journal)
    # Either may have been named on the other's side, as in "does fatigue go with walking?"
    fitting = [
        finding
        for finding in found.search.findings
        if all(_is(named)(finding.symptom) or _is(named)(finding.factor) for named in asked)
    ]
    links = [Link(_("Patterns"), reverse("patterns"))]
    if not fitting:
        return Answer(text=_why_none(found, asked), links=tuple(links), resolved=step)
    told, more = fitting[:MOST_TOLD], len(fitting[MOST_TOLD:])
    said = [
        *map(page.sentence, told),
        f"That's from {found.days_logged} logged days in the last {WINDOW}.",
        NO_CAUSE,
        f"The Patterns page has {more} more." if more else "",
    ]
    return Answer(text=wording.sentences(*said), links=(*links, *_links(journal, found, told)), resolved=step)


def _named(step: steps.Patterns, field: str, kind: Kind | None, scope: Scope) -> Named | None:
    if not (words := getattr(step, field).strip()):
        return None
    named = find_name(words, kind, in_use=names_in(scope), terms=own_terms(scope.owner))
    if named.near and named.name != "crash":  # which may be only a mark on other entries
        raise which(step, field, named.near, because=f"I have nothing logged as {named.name}.")
    return named


def _is(named: Named) -> Callable[[Series], bool]:
    return lambda series: series.name in (named.name, *named.covers) if named.name else series.kind == named.kind


def _why_none(found: Patterns, asked: list[Named]) -> str:
    """Not having looked, not having had enough to look at, and having found nothing are three different answers."""
    called = [named.name or WHOLE_KINDS[named.kind] for named in asked]
    if found.days_logged < LEAST_DAYS and not found.search.comparisons:
        return (
            f"It's too early for patterns. They take {LEAST_DAYS} logged days, "
            f"and I have {found.days_logged} in the last {WINDOW}."
        )
    for named, name in zip(asked, called, strict=True):
        if reason := _not_compared(found.search, named, name):
            return reason
    if not found.search.comparisons:
        return "I don't have enough days with both a symptom and something to compare it with yet."
    about = {0: "", 1: " for {}", 2: " between {} and {}"}[len(called)].format(*called)
    return (
        f"I found no clear pattern{about} in {found.days_logged} logged days of the last {WINDOW}. "
        "That doesn't rule one out."
    )


def _not_compared(search: Search, named: Named, name: str) -> str:
    if any(map(_is(named), [*search.symptoms, *search.factors])):
        return ""
    if any(_is(named)(shortfall.series) for shortfall in search.shortfalls):
        return (
            f"I can't compare {name} yet: it takes more days with it and without it. The Patterns page says how many."
        )
    if named.name and not named.covers:
        return f"I have no {name} logged, so I can't look for a pattern."
    return f"{wording.sentences(name)} isn't among the things that I compared in the last {WINDOW} days."


def _links(journal: Journal, found: Patterns, told: list[Finding]) -> list[Link]:
    keys = dict.fromkeys((series.kind, series.name) for each in told for series in (each.factor, each.symptom))
    return [
        Link(
            wording.sentences(name),
            Selection(since=found.since, until=found.until, kind=kind, names=(name,)).address(journal),
        )
        for kind, name in keys
        if (kind, name) in found.examples
    ]
