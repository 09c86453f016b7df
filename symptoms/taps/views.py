"""One tap, and its undo. htmx gets the line under the buttons; a plain browser finds it in the Journal."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.access import SignedInRequest, patient_required
from symptoms.selectors import entries_with_deleted
from symptoms.services import delete_entry
from symptoms.taps import offers
from symptoms.taps.services import log_tap


@patient_required
@require_POST
def tap(request: SignedInRequest) -> HttpResponse:
    offer = offers.find(request.user, request.POST.get("offer", ""))
    if not offer:
        return _answer(request, problem=_("Not saved: that button is out of date. Please reload the page."))
    entry, is_new = log_tap(patient=request.user, offer=offer)
    return _answer(request, tapped=entry, again=not is_new)


@patient_required
@require_POST
def undo_tap(request: SignedInRequest, pk: UUID) -> HttpResponse:
    entry = get_object_or_404(entries_with_deleted(request.user), pk=pk)
    delete_entry(entry=entry)
    return _answer(request, tapped=entry)


def _answer(request: HttpRequest, **context: Any) -> HttpResponse:
    if "HX-Request" not in request.headers:
        if "problem" in context:
            messages.error(request, context["problem"])
        return redirect("journal")
    response = render(request, "taps/result.html", context)
    response["HX-Trigger"] = "tapped"
    return response
