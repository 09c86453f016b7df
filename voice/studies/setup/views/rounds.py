from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from accounts.access import admin_required
from voice.studies.models import Round, State
from voice.studies.results.selectors import turnout
from voice.studies.setup import candidates, services
from voice.studies.setup.forms import AddVoicesForm, TargetForm
from voice.studies.setup.pages import listeners_link, reach, refusals
from voice.studies.setup.selectors import Lineup


@admin_required
@require_safe
def show(request: HttpRequest, pk: UUID) -> HttpResponse:
    return _page(request, _round(pk))


@admin_required
@require_safe
def progress(request: HttpRequest, pk: UUID) -> HttpResponse:
    """Sends only the clips that the page is waiting for, so that one being played isn't cut off."""
    lineup, awaited = Lineup(_round(pk)), request.GET.getlist("awaited")
    arrivals = [slot for slot in lineup.slots if slot.key in awaited]
    context = {"round": lineup.round, "lineup": lineup, "arrivals": arrivals}
    return render(request, "studies/setup/progress.html", context)


@admin_required
@require_POST
def add_voices(request: HttpRequest, pk: UUID) -> HttpResponse:
    round = _round(pk)
    form = AddVoicesForm(request.POST, round=round)
    if form.is_valid():
        with refusals(request, form):
            candidates.add_candidates(round=round, profiles=form.cleaned_data["profiles"])
            return redirect("round", pk)
    return _page(request, round, voices_form=form)


@admin_required
@require_POST
def set_target(request: HttpRequest, pk: UUID) -> HttpResponse:
    round, form = _round(pk), TargetForm(request.POST)
    if not form.is_valid():
        return _page(request, round, target_form=form)
    with refusals(request):
        services.set_target(round=round, target=form.cleaned_data["target"])
        messages.success(request, _("The round now wants %d listeners.") % round.target)
    return redirect("round", pk)


@admin_required
@require_POST
def repair(request: HttpRequest, pk: UUID) -> HttpResponse:
    with refusals(request):
        services.repair_round(round=_round(pk))
    return redirect("round", pk)


@admin_required
@require_POST
def open_round(request: HttpRequest, pk: UUID) -> HttpResponse:
    with refusals(request):
        services.open_round(round=_round(pk))
        messages.success(request, _("The round is open."))
    return redirect("round", pk)


@admin_required
@require_POST
def close_round(request: HttpRequest, pk: UUID) -> HttpResponse:
    with refusals(request):
        services.close_round(round=_round(pk))
        messages.success(request, _("The round is closed."))
    return redirect("round", pk)


@admin_required
@require_POST
def next_round(request: HttpRequest, pk: UUID) -> HttpResponse:
    final = bool(request.POST.get("final"))
    with refusals(request):
        following = services.advance(round=_round(pk), final=final)
        if following.final != final:
            messages.warning(request, _("That round already had this one after it, so nothing was changed."))
        return redirect("round", following.pk)
    return redirect("round", pk)


@admin_required
@require_POST
def discard(request: HttpRequest, pk: UUID) -> HttpResponse:
    if not (round := Round.objects.filter(pk=pk).first()):  # a second click finds it gone
        return redirect("studies")
    with refusals(request):
        services.discard_round(round=round)
        messages.success(request, _("The draft round is discarded."))
    return redirect("study", round.study_id)


def _round(pk: UUID) -> Round:
    return get_object_or_404(Round.objects.select_related("study"), pk=pk)


def _page(request: HttpRequest, round: Round, **refused: Any) -> HttpResponse:
    lineup = Lineup(round)
    context = {
        "round": round,
        "study": round.study,
        "lineup": lineup,
        "draft": round.state == State.DRAFT,
        "turnout": turnout(round),
        "following": round.study.rounds.filter(number=round.number + 1).first(),
        "link": listeners_link(request, round.study),
        "reach": reach(listeners=round.target, candidates=len(lineup.entrants) - 1),
        "target_form": TargetForm(initial={"target": round.target}),
        "voices_form": AddVoicesForm(None, round=round),
    }
    return render(request, "studies/setup/round.html", context | refused)
