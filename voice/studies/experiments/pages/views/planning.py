from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from accounts.access import admin_required
from symptoms.form_pages import posted
from voice.studies.experiments import services
from voice.studies.experiments.models import Experiment, Variant
from voice.studies.experiments.pages import selectors
from voice.studies.experiments.pages.forms import ExperimentForm, ReadyTrialForm, SizeForm
from voice.studies.experiments.trials.ready import READY, create_ready
from voice.studies.experiments.trials.wording import size_advice
from voice.studies.setup.pages import refusals
from voice.thread.voices.services import starter_profiles


@admin_required
def add(request: HttpRequest) -> HttpResponse:
    form = ExperimentForm(posted(request), initial={"variants": request.GET.getlist("variant")})
    if form.is_valid():
        with refusals(request, form):
            return redirect("experiment", services.create_experiment(**form.cleaned_data).pk)
    shown = {field.name: field.value() for field in form}
    context = {"form": form, "variants": selectors.with_changes(Variant.objects.all()), **_reach(shown)}
    return render(request, "studies/experiments/add.html", context)


@admin_required
def add_ready(request: HttpRequest, key: str) -> HttpResponse:
    if key not in READY:
        raise Http404
    starter_profiles()  # or a new installation would have no voice to choose
    form = ReadyTrialForm(posted(request), trial=READY[key])
    if form.is_valid():
        with refusals(request, form):
            return redirect("experiment", create_ready(key=key, **form.cleaned_data).pk)
    reach = _reach({"outcome": READY[key].outcome, "planned_patients": form["planned_patients"].value()})
    return render(request, "studies/experiments/add_ready.html", {"form": form, "trial": READY[key], **reach})


@admin_required
@require_safe
def show_reach(request: HttpRequest) -> HttpResponse:
    """What a trial's size can detect, while it is typed."""
    return render(request, "studies/experiments/reach.html", _reach(request.GET))


def _reach(values: Any) -> dict[str, Any]:
    form = SizeForm(values)
    form.full_clean()
    plan = form.cleaned_data
    if not (plan.get("planned_patients") and plan.get("outcome")):
        return {}
    binary, variants = plan["outcome"] == Experiment.Outcome.RETURNED, len(plan.get("variants", [])) or 1
    return {"reach": size_advice(plan["planned_patients"], variants=variants, binary=binary)}
