from copy import copy
from uuid import UUID

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.access import admin_required
from symptoms.form_pages import posted
from voice.studies.models import Candidate, State
from voice.studies.profiles.forms import ProfileForm
from voice.studies.results.selectors import feedback
from voice.studies.setup import candidates
from voice.studies.setup.pages import refusals
from voice.studies.setup.selectors import Lineup, is_rewritable

COMMENTS_SHOWN = 50


@admin_required
def rewrite(request: HttpRequest, pk: int) -> HttpResponse:
    candidate = get_object_or_404(Candidate, pk=pk)
    round, earlier, before = candidate.round, candidate.earlier, candidate.profile
    if earlier is None or not is_rewritable(candidate):
        raise Http404
    if round.state != State.DRAFT and request.method != "POST":
        return redirect("round", round.pk)
    form = ProfileForm(posted(request), instance=copy(before))
    if form.is_valid():
        with refusals(request, form):
            profile = candidates.rewrite_candidate(candidate=candidate, changes=form.cleaned_data)
            messages.success(request, _("Saved as %s.") % profile if form.has_changed() else _("Nothing was changed."))
            return redirect("round", round.pk)
    heard, control = feedback(earlier), earlier.round.candidates.filter(control=True).first()
    control_means = dict(feedback(control).means) if control else {}
    context = {
        "form": form,
        "round": round,
        "profile": before,
        "earlier": next(entrant for entrant in Lineup(earlier.round).entrants if entrant.candidate == earlier),
        "feedback": heard,
        "means": [(scale, mean, control_means.get(scale)) for scale, mean in heard.means],
        "comments": heard.comments[:COMMENTS_SHOWN],
    }
    return render(request, "studies/setup/rewrite.html", context)


@admin_required
@require_POST
def remove(request: HttpRequest, pk: UUID, candidate_id: int) -> HttpResponse:
    if candidate := Candidate.objects.filter(round=pk, pk=candidate_id).first():  # a second click finds it gone
        with refusals(request):
            candidates.remove_candidate(candidate=candidate)
            messages.success(request, _("%s is out of this round.") % candidate.profile)
    return redirect("round", pk)
