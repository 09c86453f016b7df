from dataclasses import asdict

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from accounts.access import admin_required
from voice.providers.catalogue import configured_services
from voice.providers.models import Purpose
from voice.studies.scoring import editing, prediction, selectors, totals, wording
from voice.studies.scoring.forms import QuestionForm, WeightsForm
from voice.studies.scoring.models import Question
from voice.studies.scoring.reward import Weights
from voice.studies.setup.pages import refusals
from voice.studies.small_groups import SMALLEST_GROUP


@admin_required
@require_safe
def scoring(request: HttpRequest) -> HttpResponse:
    return _page(request)


@admin_required
@require_POST
def set_weights(request: HttpRequest) -> HttpResponse:
    form = WeightsForm(asdict(Weights()) if "defaults" in request.POST else request.POST)
    if form.is_valid():
        with refusals(request, form):
            editing.set_weights(weights=Weights(**form.cleaned_data))
            messages.success(request, _("Calls will be scored with these weights from now on."))
            return redirect("scoring")
    return _page(request, weights_form=form)


@admin_required
@require_POST
def add_question(request: HttpRequest) -> HttpResponse:
    form = QuestionForm(request.POST)
    if form.is_valid():
        with refusals(request, form):
            editing.add_question(text=form.cleaned_data["text"])
            return redirect(reverse("scoring", fragment="questions"))
    return _page(request, question_form=form)


@admin_required
@require_POST
def retire_question(request: HttpRequest, pk: int) -> HttpResponse:
    editing.retire_question(question=get_object_or_404(Question, pk=pk))
    return redirect(reverse("scoring", fragment="questions"))


def _page(
    request: HttpRequest, *, weights_form: WeightsForm | None = None, question_form: QuestionForm | None = None
) -> HttpResponse:
    now, weights = timezone.now(), selectors.current_weights()
    scores, form = totals.recent_scores(now), weights_form or WeightsForm(initial=asdict(weights))
    averages, followed = totals.averages_of(scores, weights), totals.followed(scores, weights)
    concordance, whole = prediction.concordance(followed), sum(asdict(weights).values())
    context = {
        "form": form,
        "terms": [(form[name], weight, averages and averages.points[name]) for name, weight in asdict(weights).items()],
        "whole": whole,
        "averages": averages,
        "points": averages and sum(averages.points.values()),
        "reward": averages and sum(averages.points.values()) / whole,
        "customised": weights != Weights(),
        "held_by": selectors.experiments_on_the_reward().first(),
        "concordance": concordance,
        "verdict": concordance and wording.verdict_on(concordance),
        "plot": wording.return_plot(prediction.bands_of(followed)),
        "judged": totals.judged_questions(now),
        "question_form": question_form or QuestionForm(),
        "can_judge": any(service.purpose == Purpose.DECISIONS for service in configured_services()),
        "days": totals.PERIOD.days,
        "smallest": SMALLEST_GROUP,
        "fewest": prediction.FEWEST_PATIENTS,
    }
    return render(request, "studies/scoring/scoring.html", context)
