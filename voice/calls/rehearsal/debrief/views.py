"""After a rehearsal. It is the patient's alone: no share opens it."""

from dataclasses import replace
from uuid import UUID

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from accounts.access import SignedInRequest, patient_required
from symptoms.summary.choices import Part
from symptoms.summary.forms import OpeningForm, query_of
from symptoms.summary.record import Record
from symptoms.summary.sections.opening import written
from symptoms.summary.selectors import usual_choices
from symptoms.summary.services import write_opening
from symptoms.viewing import Journal
from voice.calls.rehearsal.debrief import offers, selectors
from voice.calls.rehearsal.debrief.forgetting import forget_rehearsals
from voice.calls.rehearsal.debrief.said import said_in
from voice.calls.rehearsal.debrief.statement import draft_statement
from voice.calls.rehearsal.models import Rehearsal


@patient_required
@require_safe
def debrief(request: SignedInRequest, pk: UUID) -> HttpResponse:
    return _page(request, _own(request, pk))


@patient_required
@require_POST
def add_opening(request: SignedInRequest, pk: UUID) -> HttpResponse:
    rehearsal, form = _own(request, pk), OpeningForm(request.POST)
    if not form.is_valid():
        return _page(request, rehearsal, form)
    write_opening(
        patient=request.user,
        appointment=selectors.visit_for(rehearsal),
        text=form.cleaned_data["text"],
        counts_from=draft_statement(rehearsal, said_in(rehearsal)).counts_from,
    )
    messages.success(request, _("Your opening is saved."))
    return redirect("rehearsal-debrief", pk)


@patient_required
@require_POST
def keep(request: SignedInRequest, pk: UUID) -> HttpResponse:
    rehearsal, keys = _own(request, pk), set(request.POST.getlist("keep"))
    try:
        offers.keep(rehearsal=rehearsal, keys=keys)
    except ValidationError as error:
        messages.error(request, error.messages[0])
    else:
        messages.success(
            request, _("Saved what you ticked.") if keys else _("Nothing was ticked, so nothing is saved.")
        )
    return redirect("rehearsal-debrief", pk)


@patient_required
@require_POST
def delete(request: SignedInRequest, pk: UUID) -> HttpResponse:
    forget_rehearsals(request.user.calls.filter(pk=_own(request, pk).call_id))
    messages.success(request, _("The rehearsal is deleted. Your journal hasn’t changed."))
    return redirect("rehearse")


def _own(request: SignedInRequest, pk: UUID) -> Rehearsal:
    return get_object_or_404(Rehearsal.objects.select_related("call__owner"), call=pk, call__owner=request.user)


def _page(request: SignedInRequest, rehearsal: Rehearsal, form: OpeningForm | None = None) -> HttpResponse:
    journal, visit, said = Journal(request.user), selectors.visit_for(rehearsal), said_in(rehearsal)
    choices = replace(usual_choices(journal), appointment_id=visit.pk if visit else None)
    draft, opening = draft_statement(rehearsal, said), written(journal, choices.appointment_id)
    # One from before this rehearsal is shown beside the new draft, which would replace it.
    added = opening if opening and opening.written_at >= rehearsal.call.started_at else None
    left_out = choices.omissions.has(Part.SECTION, "opening")
    offered = offers.offers_from(rehearsal, said)
    context = {
        "rehearsal": rehearsal,
        "guidance": selectors.guidance_after(rehearsal),
        "covered": selectors.covered_beats(rehearsal),
        "missed": selectors.missed_beats(rehearsal),
        "draft": draft,
        "form": form or OpeningForm(initial={"text": (added or draft).text}),
        "opening": opening,
        "added": added,
        "hidden": opening and (left_out or Record(journal, choices).gives_away(opening.text)),
        "summary_query": query_of(choices),
        "offers": offered,
        "undecided": any(not offer.kept for offer in offered),
    }
    return render(request, "rehearsal/debrief.html", context)
