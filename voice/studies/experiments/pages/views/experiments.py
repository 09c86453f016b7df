from collections.abc import Callable
from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from accounts.access import admin_required
from voice.studies.experiments import services
from voice.studies.experiments.models import Arm, Experiment
from voice.studies.experiments.pages import charts, export, selectors
from voice.studies.experiments.pages.forms import KINDS, LateVariantForm, valid
from voice.studies.experiments.pages.totals import calls_by_arm
from voice.studies.experiments.trials.analysis import report
from voice.studies.experiments.trials.ready import READY
from voice.studies.results.export import as_csv
from voice.studies.setup.pages import refusals
from voice.studies.small_groups import SMALLEST_GROUP

PAGE_SIZE = 25


@admin_required
@require_safe
def index(request: HttpRequest) -> HttpResponse:
    experiments, running = Experiment.objects.prefetch_related("arms__variant"), Experiment.State.RUNNING
    context = {
        "running": experiments.filter(state=running),
        "page": Paginator(experiments.exclude(state=running), PAGE_SIZE).get_page(request.GET.get("page")),
        "ready": READY.values(),
        "volunteers": selectors.volunteers(),
        "smallest_group": SMALLEST_GROUP,
    }
    return render(request, "studies/experiments/experiments.html", context)


@admin_required
@require_safe
def show(request: HttpRequest, pk: UUID) -> HttpResponse:
    experiment = get_object_or_404(Experiment, pk=pk)
    calls = calls_by_arm(experiment)
    rows = selectors.arm_rows(experiment, calls)
    context = {"experiment": experiment, "rows": rows, "kinds": KINDS, "smallest_group": SMALLEST_GROUP}
    if experiment.method == Experiment.Method.TRIAL:
        result = report(experiment)
        context |= {"report": result, "winner": result.winner and result.winner.variant}
    elif experiment.started_at:
        leader = selectors.leader_of(rows)
        context |= {"leader": leader, "winner": leader and leader.arm.variant}
        context["histories"] = charts.histories(experiment, [row.arm for row in rows], calls)
        if experiment.state == Experiment.State.RUNNING and (others := selectors.variants_outside(experiment)):
            context["adding"] = LateVariantForm(None, among=others)
    return render(request, "studies/experiments/experiment.html", context)


@admin_required
@require_safe
def download(request: HttpRequest, pk: UUID) -> HttpResponse:
    experiment = get_object_or_404(Experiment, pk=pk)
    headers = {"Content-Disposition": f'attachment; filename="{slugify(f"{experiment} probabilities")}.csv"'}
    content = as_csv(export.probability_rows(experiment))
    return HttpResponse(content, content_type="text/csv; charset=utf-8", headers=headers)


@admin_required
@require_POST
def start(request: HttpRequest, pk: UUID) -> HttpResponse:
    with refusals(request):
        services.start(experiment=get_object_or_404(Experiment, pk=pk))
        messages.success(request, _("It has started. Patients who opted in join it at their next call."))
    return redirect("experiment", pk)


@admin_required
@require_POST
def stop(request: HttpRequest, pk: UUID) -> HttpResponse:
    with refusals(request):
        services.stop(experiment=get_object_or_404(Experiment, pk=pk))
        messages.success(request, _("It has stopped. Calls under way finish as they began."))
    return redirect("experiment", pk)


@admin_required
@require_POST
def stop_everything(request: HttpRequest) -> HttpResponse:
    services.stop_everything()
    messages.success(request, _("Every experiment has stopped. New calls get the defaults."))
    return redirect("experiments")


@admin_required
@require_POST
def discard(request: HttpRequest, pk: UUID) -> HttpResponse:
    with refusals(request):
        services.discard(experiment=get_object_or_404(Experiment, pk=pk))
        messages.success(request, _("The draft is deleted. Its variants are still under Variants."))
        return redirect("experiments")
    return redirect("experiment", pk)


@admin_required
@require_POST
def add_variant(request: HttpRequest, pk: UUID) -> HttpResponse:
    experiment = get_object_or_404(Experiment, pk=pk)
    with refusals(request):
        chosen = valid(LateVariantForm(request.POST, among=selectors.variants_outside(experiment)))
        services.add_variant(experiment=experiment, **chosen)
        messages.success(request, _("%s has joined the experiment.") % chosen["variant"])
    return redirect("experiment", pk)


@admin_required
@require_POST
def pause(request: HttpRequest, pk: int) -> HttpResponse:
    return _change_arm(request, pk, services.pause, _("%s is paused, and gets no new calls."))


@admin_required
@require_POST
def resume(request: HttpRequest, pk: int) -> HttpResponse:
    return _change_arm(request, pk, services.resume, _("%s gets calls again."))


def _change_arm(request: HttpRequest, pk: int, change: Callable[..., object], done: str) -> HttpResponse:
    arm = get_object_or_404(Arm, pk=pk)
    with refusals(request):
        change(arm=arm)
        messages.success(request, done % arm)
    return redirect("experiment", arm.experiment_id)
