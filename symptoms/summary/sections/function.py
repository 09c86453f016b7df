"""The latest stand test, hours upright and crashes."""

import re
from collections import defaultdict
from datetime import date
from statistics import median

from django.utils.translation import gettext as _

from symptoms.language.reports import Kind
from symptoms.standing.models import StandTest
from symptoms.standing.protocol import Ending
from symptoms.standing.selectors import GAP_LABELS, result, stand_tests
from symptoms.summary import wording
from symptoms.summary.choices import Period, runs
from symptoms.summary.page import Figure, Section
from symptoms.summary.record import CRASH, Logged, Record, Stretch, days_of
from symptoms.summary.topics import Topic, lines_of
from symptoms.timeline.crashes import LEAD_UP, crashes

UPRIGHT = re.compile(r"^((time|hours) )?upright( time| hours)?$", re.IGNORECASE)
PER_HOUR = {"h": 1, "min": 60}
MOST_CRASHES = 8


def section(record: Record) -> Section:
    return Section(lines=lines_of([_stand_test(record), _upright(record), *_crashes(record)]))


def _stand_test(record: Record) -> Topic:
    """The latest by the period's end, however old: it is rarely repeated, and its date is given."""
    test = stand_tests(record.journal, until=record.period.until).first()
    return Topic(_("Stand test"), [_result(record, test)] if test else [], shared=record.journal.allows(Kind.VITAL))


def _result(record: Record, test: StandTest) -> Figure:
    found = result(test)
    numbers = vars(found) | {"day": wording.full_date(test.started_at.astimezone(record.journal.zone).date())}
    ending, gaps = test.get_ending_display(), ", ".join(str(GAP_LABELS[gap]) for gap in found.gaps)
    facts = [
        found.lying_pulse and _("Lying %(lying_pulse)d bpm.") % numbers,
        found.peak_pulse and _("Stood %(minutes_stood)d min, peak %(peak_pulse)d bpm.") % numbers,
        None not in (found.systolic_fall, found.diastolic_fall)
        and _("Largest pressure fall %(systolic_fall)d/%(diastolic_fall)d mmHg.") % numbers,
        f"{test.get_method_display()}, {numbers['day']}.",
        gaps and _("Incomplete: %(reasons)s.") % {"reasons": gaps},
        test.ending != Ending.COMPLETED and not record.gives_away(ending) and f"{ending}.",
    ]
    if found.sustained_rise is None:
        headline = _("Too few readings for a sustained rise")
    else:
        headline = _("Sustained rise %(sustained_rise)+d bpm") % numbers
    details = " ".join(fact for fact in facts if isinstance(fact, str) and fact)
    return Figure(headline, details, url=record.journal.url("stand_test", pk=test.pk))


def _upright(record: Record) -> Topic:
    figures = []
    if entries := _timed_upright(record.now):
        before = _timed_upright(record.before)
        aside = _("median of %(days)s") % {"days": wording.days(len(days_of(entries)))}
        if before:
            aside += f"; {wording.was(_hours_a_day(before))}"
        figures.append(Figure(_hours_a_day(entries), aside, url=record.link(like=entries[0])))
    return Topic(_("Hours upright"), figures, shared=record.journal.allows(Kind.ACTIVITY))


def _timed_upright(stretch: Stretch) -> list[Logged]:
    named = stretch.named(Kind.ACTIVITY)
    upright = (entry for name in filter(UPRIGHT.search, named) for entry in named[name])
    return [entry for entry in upright if entry.value is not None and entry.unit in PER_HOUR]


def _hours_a_day(entries: list[Logged]) -> str:
    hours: dict[date, float] = defaultdict(float)
    for entry in entries:
        hours[entry.day] += (entry.value or 0) / PER_HOUR[entry.unit]
    return _("%(hours).1f h a day") % {"hours": median(hours.values())}


def _crashes(record: Record) -> list[Topic]:
    """As on the timeline, a crash lasts until the end that the patient gave it."""
    shared, left_out = record.journal.allows(Kind.SYMPTOM), record.hides(Kind.SYMPTOM, CRASH)
    spells = crashes(record.journal) if shared and not left_out else []
    days, before = (
        {day for spell in spells for day in Period(max(spell.since, period.since), min(spell.until, period.until))}
        for period in (record.period, record.previous)
    )
    url = record.link(kind=Kind.SYMPTOM)
    figures = [Figure(wording.days(len(days)), url=url), *(_run(record, run) for run in reversed(runs(days)))]
    topics = [Topic(_("Crashes"), figures if days else [], url, 1 + MOST_CRASHES, shared=shared, partial=left_out)]
    if days and record.before.days:  # a line of its own, so that it follows the dates and isn't cut with them
        earlier = Figure(
            wording.days(len(before)), _("in the previous period"), url=record.link(record.previous, kind=Kind.SYMPTOM)
        )
        topics.append(Topic(_("Crashes before"), [earlier], shared=shared))
    return topics


def _run(record: Record, run: Period) -> Figure:
    """Its link includes the three days before, when the effort that brings on a crash is made."""
    return Figure("", record.dates(run), url=record.link(record.shared(Period(run.since - LEAD_UP, run.until))))
