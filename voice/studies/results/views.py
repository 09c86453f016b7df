"""The admins' side of the results."""

from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.text import get_text_list, slugify
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from accounts.access import SignedInRequest, admin_required
from voice.studies.clips.responses import audio_response
from voice.studies.links import full_address
from voice.studies.models import Round, State
from voice.studies.results import export, selectors, services
from voice.studies.results.forms import PromotionForm
from voice.studies.results.page import totals
from voice.thread.voices import services as voices
from voice.thread.voices.models import Occasion, Promotion
from voice.thread.voices.selectors import default_profile, promoted

LATEST_COMMENTS, COMMENTS_PER_PAGE = 5, 50


@admin_required
@require_safe
def results(request: HttpRequest, pk: UUID) -> HttpResponse:
    round = _round(pk)
    answers, comments = selectors.answers_to(round), selectors.comments_in(round)
    rounds, token, promotions = round.study.rounds.all(), round.study.results_token, selectors.standing_promotions()
    context = {
        "rounds": [each for each in rounds if each.state != State.DRAFT],
        "following": next((each for each in rounds if each.number > round.number), None),
        "leaders": get_text_list([str(each.profile) for each in selectors.leaders_among(answers)], _("and")),
        "turnout": selectors.turnout(round),
        "comments": comments[:LATEST_COMMENTS],
        "comment_count": comments.count(),
        "default": default_profile(),
        "promotions": promotions,
        "just_promoted": promotions.get(request.GET.get("promoted", "")),
        "public_address": token and full_address(request, "public_results", token),
    }
    return render(request, "studies/results/results.html", totals(round, answers) | context)


@admin_required
@require_safe
def comments(request: HttpRequest, pk: UUID) -> HttpResponse:
    round = _round(pk)
    candidates = list(round.candidates.select_related("profile"))
    chosen = next((each for each in candidates if str(each.pk) == request.GET.get("voice")), None)
    found = selectors.comments_in(round)
    page = Paginator(found.filter(candidate=chosen) if chosen else found, COMMENTS_PER_PAGE)
    context = {"round": round, "candidates": candidates, "chosen": chosen}
    return render(request, "studies/results/comments.html", context | {"page": page.get_page(request.GET.get("page"))})


@admin_required
@require_safe
def download(request: HttpRequest, pk: UUID, what: str) -> HttpResponse:
    round = _round(pk)
    rows = export.answer_rows(round) if what == "answers" else export.total_rows(round)
    name = slugify(f"{round.study.title} round {round.number} {what}")
    headers = {"Content-Disposition": f'attachment; filename="{name}.csv"'}
    return HttpResponse(export.as_csv(rows), content_type="text/csv; charset=utf-8", headers=headers)


@admin_required
@require_safe
def clip(request: HttpRequest, pk: UUID, candidate: int, line: int) -> HttpResponse:
    found = get_object_or_404(selectors.clips_of(_round(pk), candidate=candidate, line=line))
    return audio_response(request, bytes(found.wav))


@admin_required
@require_POST
def promote(request: SignedInRequest, pk: UUID) -> HttpResponse:
    form = PromotionForm(request.POST, round=_round(pk))
    if form.is_valid():
        profile, occasion = form.cleaned_data["candidate"].profile, Occasion(form.cleaned_data["occasion"])
        promotion = voices.promote(profile=profile, occasion=occasion, by=request.user)
        return redirect(reverse("round_results", args=[pk], query={"promoted": promotion.occasion}))
    for errors in form.errors.values():
        messages.error(request, str(errors[0]))
    return redirect("round_results", pk)


@admin_required
@require_POST
def undo_promotion(request: HttpRequest, pk: UUID, promotion: int) -> HttpResponse:
    round, undone = _round(pk), get_object_or_404(Promotion, pk=promotion)
    voices.undo_promotion(promotion=undone)
    if undone.occasion == Occasion.DEFAULT:
        messages.success(request, _("Undone. %s is the default voice.") % default_profile())
    elif before := promoted(Occasion.EXHAUSTED):
        messages.success(request, _("Undone. %s is the exhausted-day voice.") % before)
    else:
        messages.success(request, _("Undone. Patients keep their usual voice on an exhausted day."))
    return redirect("round_results", round.pk)


@admin_required
@require_POST
def publish(request: HttpRequest, pk: UUID) -> HttpResponse:
    study = _round(pk).study
    if request.POST.get("public") == "yes":
        services.publish_totals(study=study)
    else:
        services.unpublish_totals(study=study)
    return redirect(reverse("round_results", args=[pk], fragment="sharing"))


def _round(pk: UUID) -> Round:
    return get_object_or_404(Round.objects.select_related("study"), pk=pk)
