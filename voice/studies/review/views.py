from uuid import UUID

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from accounts.access import admin_required
from voice.studies.review import selectors, services
from voice.studies.review.findings import findings_in
from voice.studies.review.forms import ApprovalForm
from voice.studies.review.models import Proposal, Review
from voice.studies.review.page import best_first, cards_for
from voice.studies.setup.pages import refusals
from voice.studies.small_groups import SMALLEST_GROUP

MOST_SETTLED = 12


@admin_required
@require_safe
def review(request: HttpRequest) -> HttpResponse:
    latest, finished = Review.objects.first(), selectors.latest_finished()
    if request.headers.get("HX-Trigger") == "review-under-way":
        return HttpResponse(status=204) if latest and latest.under_way else HttpResponseClientRefresh()
    settled = Proposal.objects.exclude(state__in=[Proposal.State.UNTRIED, Proposal.State.WAITING])
    context = {
        "latest": latest,
        "review": finished,
        "findings": findings_in(finished.read_calls.all()) if finished else None,
        "waiting": best_first(cards_for(Proposal.objects.filter(state=Proposal.State.WAITING))),
        "settled": cards_for(settled[:MOST_SETTLED]),
        "bandits": list(selectors.running_bandits()),
        "smallest_group": SMALLEST_GROUP,
    }
    return render(request, "studies/review/review.html", context)


@admin_required
@require_POST
def review_now(request: HttpRequest) -> HttpResponse:
    services.request_review()
    return redirect("review")


@admin_required
@require_POST
def approve_proposal(request: HttpRequest, pk: UUID) -> HttpResponse:
    proposal, form = get_object_or_404(Proposal, pk=pk), ApprovalForm(request.POST)
    with refusals(request):
        if not form.is_valid():
            raise ValidationError(list(form.errors["experiment"]))
        experiment = form.cleaned_data["experiment"]
        names = {"variant": services.approve(proposal=proposal, experiment=experiment).variant, "bandit": experiment}
        started = _("“%(variant)s” has started with a small share in “%(bandit)s”.")
        saved = _("“%(variant)s” is now a variant. No call gets it until you put it in an experiment.")
        messages.success(request, (started if experiment else saved) % names)
    return redirect("review")


@admin_required
@require_POST
def decline_proposal(request: HttpRequest, pk: UUID) -> HttpResponse:
    with refusals(request):
        services.decline(proposal=get_object_or_404(Proposal, pk=pk))
    return redirect("review")
