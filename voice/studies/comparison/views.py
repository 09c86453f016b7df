from uuid import UUID

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from accounts.access import admin_required
from voice.studies.comparison import blinding, figures, promotion, runs, selectors, services
from voice.studies.comparison.contenders import current_matchup
from voice.studies.comparison.conversations import conversations
from voice.studies.comparison.forms import PriceForm, VerdictForm
from voice.studies.comparison.models import Run, Source
from voice.studies.comparison.plots import win_plot
from voice.studies.setup.pages import refusals
from voice.studies.small_groups import SMALLEST_GROUP


@admin_required
@require_safe
def comparison(request: HttpRequest) -> HttpResponse:
    run, total = Run.objects.first(), len(conversations())
    progress = {"run": run, "total": total, "answered": total - len(runs.unanswered(run)) if run else 0}
    if request.headers.get("HX-Trigger") == "run-under-way":
        under_way = run and run.under_way
        return render(request, "studies/comparison/run.html", progress) if under_way else HttpResponseClientRefresh()
    matchup, evidence = current_matchup(), promotion.gather_evidence()
    context = {
        "matchup": matchup,
        "seen": promotion.fingerprint(matchup) if matchup else "",
        "objections": promotion.objections(matchup, evidence) if matchup else [],
        "parts": {each.source.value: _part(each) for each in evidence},
        "days": figures.DAYS,
        "smallest_group": SMALLEST_GROUP,
    }
    return render(request, "studies/comparison/comparison.html", context | progress)


@admin_required
@require_POST
def run_comparison(request: HttpRequest) -> HttpResponse:
    with refusals(request):
        runs.request_run()
    return redirect("comparison")


@admin_required
@require_POST
def next_pair(request: HttpRequest, source: str) -> HttpResponse:
    if source not in Source.values:
        raise Http404
    return _go_on(request, Source(source))


@admin_required
@require_http_methods(["GET", "POST"])
def blind_pair(request: HttpRequest, pk: UUID) -> HttpResponse:
    pair = selectors.readable_pairs().filter(pk=pk).first()
    if pair is None:
        messages.info(request, _("That pair is no longer available."))
        return redirect("comparison")
    if pair.closed_at:
        messages.info(request, _("That pair was already judged or skipped, and the first answer stands."))
        return _go_on(request, pair.source)
    if "skip" in request.POST:
        services.skip(pair=pair)
        return _go_on(request, pair.source)
    form = VerdictForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        with refusals(request):
            services.judge(pair=pair, picks=form.cleaned_data)
        return _go_on(request, pair.source)
    services.record_reading(pair=pair)
    context = {
        "form": form,
        "invented": pair.source == Source.INVENTED,
        "left": selectors.readable_pairs(Source.INVENTED).filter(closed_at=None).count(),
        "scene": blinding.scene_of(pair),
        "replies": zip("AB", blinding.replies_in(pair), strict=True),
    }
    return render(request, "studies/comparison/pair.html", context)


@admin_required
@require_http_methods(["GET", "POST"])
def model_prices(request: HttpRequest) -> HttpResponse:
    known = {line.contender for source in Source for line in figures.table_for(source)} | {*(current_matchup() or ())}
    forms = [PriceForm(contender, request.POST if request.method == "POST" else None) for contender in sorted(known)]
    if request.method == "POST" and all(form.is_valid() for form in forms):
        for form in forms:
            if form.has_changed():
                services.set_price(contender=form.contender, **form.cleaned_data)
        return redirect("comparison")
    return render(request, "studies/comparison/prices.html", {"forms": forms})


@admin_required
@require_POST
def promote_model(request: HttpRequest) -> HttpResponse:
    with refusals(request):
        was = promotion.promote_shadow(seen=request.POST.get("seen", ""))
        names = {"new": was.shadow.model, "old": was.primary.model}
        messages.success(request, _("%(new)s is now the primary, and %(old)s the shadow.") % names)
    return redirect("comparison")


def _go_on(request: HttpRequest, source: Source) -> HttpResponse:
    if pair := services.draw_pair(source=source):
        return redirect("blind_pair", pair.pk)
    messages.success(request, _("No pair is left to judge."))
    return redirect("comparison")


def _part(evidence: promotion.Evidence) -> dict[str, object]:
    source, tallies = evidence.source, evidence.tallies
    return {
        "source": source.value,
        "lines": [line for line in evidence.table if line.figures],
        "hidden_lines": [line for line in evidence.table if not line.figures],
        "plots": [win_plot(matchup, tally, source) for matchup, tally in tallies.items() if tally],
        "hidden_tallies": None in tallies.values(),
        "has_pairs": selectors.has_pairs_to_judge(source),
    }
