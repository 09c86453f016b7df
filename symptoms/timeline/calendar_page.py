"""A month at a glance."""

from calendar import Calendar
from datetime import date, timedelta
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from symptoms.medicines.selectors import events
from symptoms.timeline import crashes, series
from symptoms.timeline.forms import MonthForm
from symptoms.timeline.periods import Period, next_month
from symptoms.viewing import Journal, journal_view


class Cell(NamedTuple):
    day: date
    url: str  # empty for a day that is still to come, or isn't shared
    logged: bool
    rating: series.Rating | None
    as_usual: bool
    crash: bool
    before_crash: bool
    medicines: list[str]


@require_safe
@journal_view
def calendar(request: HttpRequest, journal: Journal) -> HttpResponse:
    form = MonthForm(request.GET)
    latest = journal.clamp(date.min, journal.today)[1]
    whole = series.extent(journal) or Period(latest, latest)
    asked = form.cleaned_data["month"] if form.is_valid() else None
    first = min(asked or whole.until, whole.until).replace(day=1)
    month = Period(first, next_month(first) - timedelta(1))
    cells = _cells(journal, month, whole.until)
    context = {
        "journal": journal,
        "form": form,
        "month": first,
        "weeks": [[cells.get(day) for day in week] for week in Calendar().monthdatescalendar(first.year, first.month)],
        "weekdays": Calendar().monthdatescalendar(first.year, first.month)[0],
        "earlier": first > whole.since and f"?month={first - timedelta(1):%Y-%m}",
        "later": month.until < whole.until and f"?month={next_month(first):%Y-%m}",
    }
    return render(request, "timeline/calendar.html", context)


def _cells(journal: Journal, month: Period, latest: date) -> dict[date, Cell]:
    days = month.since, month.until
    logged, ratings = series.logged_days(journal, *days), series.highest_ratings(journal, *days)
    as_usual, changes, spells = series.usual_days(journal, *days), events(journal, *days), crashes.crashes(journal)
    crashed = crashes.days_within(month, spells)
    before = crashes.days_within(month, [crashes.lead_up(crash) for crash in spells]) - crashed
    return {
        day: Cell(
            day,
            journal.url("day", day=day) if day <= latest and journal.covers(day) else "",
            day in logged,
            ratings.get(day),
            day in as_usual,
            day in crashed,
            day in before,
            [event.label for event in changes if event.day == day],
        )
        for day in month.days
    }
