"""The entries behind a point or a figure, in the patient's words if those are shared."""

from dataclasses import replace
from datetime import date, timedelta
from typing import Any

from django import forms
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_list_or_404, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from symptoms.models import KIND_LABELS, Entry, Side
from symptoms.timeline.forms import DatesForm, IdsField
from symptoms.timeline.selection import MOST_NAMES, Selection
from symptoms.validators import EARLIEST
from symptoms.viewing import Journal, journal_view
from symptoms.views import PAGE_SIZE


class EntriesForm(DatesForm):
    like = IdsField(label=_("Entry"), most=MOST_NAMES, required=False)
    kind = forms.ChoiceField(label=_("Kind"), choices=KIND_LABELS, required=False)
    side = forms.ChoiceField(label=_("Side"), choices=Side.choices, required=False)
    present = forms.NullBooleanField(label=_("Present"))
    crash = forms.BooleanField(label=_("Crash"), required=False)
    at_least = forms.FloatField(label=_("Lowest rating"), min_value=0, max_value=10, required=False)
    at_most = forms.FloatField(label=_("Highest rating"), min_value=0, max_value=10, required=False)


@require_safe
@journal_view
def day(request: HttpRequest, journal: Journal, day: str) -> HttpResponse:
    try:
        shown = date.fromisoformat(day)
    except ValueError:
        raise Http404 from None
    if not EARLIEST.date() <= shown < date.max:
        raise Http404
    first, last = journal.clamp(EARLIEST.date(), journal.today)
    before, after = shown - timedelta(1), shown + timedelta(1)
    context = {
        "day": shown,
        "unshared": not journal.covers(shown),
        "earlier": first <= before <= last and journal.url("day", day=before),
        "later": first <= after <= last and journal.url("day", day=after),
    }
    return render(request, "reading/day.html", context | _listing(request, journal, journal.entries(shown, shown)))


@require_safe
@journal_view
def entries(request: HttpRequest, journal: Journal) -> HttpResponse:
    form = EntriesForm(request.GET)
    if not form.is_valid():
        return render(request, "reading/entries.html", {"journal": journal, "form": form})
    asked = form.cleaned_data
    like = asked.pop("like")
    selection, title = Selection(**asked), str(KIND_LABELS.get(asked["kind"], ""))
    if like:
        models = get_list_or_404(journal.entries(), pk__in=like)
        names = tuple(sorted({model.name for model in models}))
        selection, title = replace(selection, kind=models[0].kind, names=names), ", ".join(names)
    elif selection.crash:
        title = str(_("Crashes"))
    context = {"title": title, **asked, **_listing(request, journal, selection.entries(journal))}
    return render(request, "reading/entries.html", context)


def _listing(request: HttpRequest, journal: Journal, found: QuerySet[Entry]) -> dict[str, Any]:
    found = found.select_related("entered_by").order_by("-at", "-created_at", "id")
    page = Paginator(found, PAGE_SIZE).get_page(request.GET.get("page"))
    page.object_list = [journal.shown(entry) for entry in page]  # even which quotes repeat is withheld
    return {"journal": journal, "page": page}
