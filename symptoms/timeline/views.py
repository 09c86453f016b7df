"""The timeline: chosen measures on one axis of days."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import urlencode
from django.views.decorators.http import require_safe

from symptoms.language.reports import Kind
from symptoms.medicines.selectors import events
from symptoms.models import KIND_LABELS
from symptoms.timeline import crashes, series
from symptoms.timeline.forms import MOST_SHOWN, RANGES, TimelineForm
from symptoms.timeline.frame import Frame
from symptoms.timeline.panels import Panel, Panels
from symptoms.timeline.periods import Period
from symptoms.timeline.readings import sort_out
from symptoms.timeline.series import Measure
from symptoms.viewing import Journal, journal_view

USUAL_RANGE = "30"
USUALLY_SHOWN = {Kind.SYMPTOM: 3, Kind.VITAL: 1, Kind.SLEEP: 1, Kind.ACTIVITY: 1}
MOST_OFFERED = 40  # of each kind
MOST_CRASHES = 4
MOST_DAYS_AT_ONCE = 366  # over a longer period the page comes first, and fetches each measure's charts


@require_safe
@journal_view
def timeline(request: HttpRequest, journal: Journal) -> HttpResponse:
    """A part of the address that makes no sense gets a message, and the rest is still obeyed."""
    form = TimelineForm(request.GET)
    form.is_valid()
    asked = {} if form.non_field_errors() else form.cleaned_data
    context: dict[str, Any] = {"journal": journal, "form": form}
    if whole := series.extent(journal):
        chosen_range = "" if asked.get("since") else asked.get("range") or USUAL_RANGE
        period, show = _period(journal, whole, chosen_range, asked), asked.get("show", [])
        if period and asked.get("charts") == "only":
            return render(request, "timeline/panels.html", {"panels": _panels_alone(journal, period, show)})
        context |= {
            "whole": whole,
            "period": period,
            "range": chosen_range,
            **_ways_on(whole, period, chosen_range, show),
        }
        if period:
            at_once = period.length <= MOST_DAYS_AT_ONCE or asked.get("charts") == "now"
            context |= _charts(journal, period, show, at_once=at_once)
    return render(request, "timeline/timeline.html", context)


def _period(journal: Journal, whole: Period, chosen_range: str, asked: dict[str, Any]) -> Period | None:
    if chosen_range == "all":
        return whole
    until = min(asked.get("until") or whole.until, whole.until)
    since = asked.get("since") or until - timedelta(int(chosen_range) - 1)
    since, until = journal.clamp(since, until)
    return Period(since, until) if since <= until else None


def _ways_on(whole: Period, period: Period | None, chosen_range: str, show: Sequence[UUID]) -> dict[str, Any]:
    def address(**query: Any) -> str:
        return "?" + urlencode(query | {"show": [str(pk) for pk in show]}, doseq=True)

    def ending(until: date, length: int) -> str:
        if chosen_range:
            return address(range=chosen_range, until=until)
        return address(since=max(until - timedelta(length - 1), whole.since), until=until)

    ways: dict[str, Any] = {"ranges": [(key, label, address(range=key)) for key, label in RANGES.items()]}
    if period and period.since > whole.since:
        ways["earlier"] = ending(period.since - timedelta(1), period.length)
    if period and period.until < whole.until:
        length = int(chosen_range or period.length)
        ways["later"] = ending(min(period.until + timedelta(length), whole.until), length)
    return ways


def _charts(journal: Journal, period: Period, show: Sequence[UUID], *, at_once: bool) -> dict[str, Any]:
    since, until = period.since, period.until
    offered = series.measures(journal, since, until)
    named = set(journal.entries().filter(pk__in=show).order_by().values_list("kind", "name"))
    shown = [measure for measure in offered if measure[:2] in named] if named else _usual(offered)
    shown.sort(key=lambda measure: series.CHARTED.index(Kind(measure.kind)))

    all_crashes, logged = crashes.crashes(journal), series.logged_days(journal, since, until)
    frame = Frame(period, all_crashes, events(journal, since, until), journal.url("entries"))
    within = [crash for crash in reversed(all_crashes) if crash.overlap(period)]
    return {
        "logged": len(logged),
        "overview": frame.overview(logged),
        "panels": _panels(journal, frame, shown) if at_once else [],
        "to_fetch": [] if at_once else shown,
        "unlogged": sorted(name for kind, name in named - {measure[:2] for measure in shown}),
        "changes": frame.changes,
        "crash_count": len(within),
        "crashes": crashes.days_before(journal, within[:MOST_CRASHES]),
        "choices": {KIND_LABELS[kind]: _choices(kind, offered, shown) for kind in series.CHARTED},
        "shown": shown,
        "most_shown": MOST_SHOWN,
    }


def _panels_alone(journal: Journal, period: Period, show: Sequence[UUID]) -> list[Panel]:
    chosen = journal.entries().filter(pk__in=show, kind__in=series.CHARTED).values_list("kind", "name", "pk")
    changes = events(journal, period.since, period.until)
    frame = Frame(period, crashes.crashes(journal), changes, journal.url("entries"))
    return _panels(journal, frame, [Measure(kind, name, 0, str(pk)) for kind, name, pk in chosen])


def _panels(journal: Journal, frame: Frame, shown: Sequence[Measure]) -> list[Panel]:
    return [
        panel
        for measure, tallies in series.tallies(journal, shown, frame.period.since, frame.period.until).items()
        for panel in Panels(frame, measure, sort_out(measure.kind, tallies)).all()
    ]


def _usual(offered: Sequence[Measure]) -> list[Measure]:
    candidates = [measure for measure in offered if measure.name != "crash"]  # which the overview has
    return [measure for kind, most in USUALLY_SHOWN.items() for measure in _of_kind(kind, candidates)[:most]]


def _choices(kind: str, offered: Sequence[Measure], shown: Sequence[Measure]) -> list[Measure]:
    found = {*_of_kind(kind, offered)[:MOST_OFFERED], *_of_kind(kind, shown)}
    return sorted(found, key=lambda measure: measure.name)


def _of_kind(kind: str, measures: Sequence[Measure]) -> list[Measure]:
    return [measure for measure in measures if measure.kind == kind]
