"""The optional public page. It shows only closed rounds, since names and totals would sway those still listening."""

from django.contrib.auth.decorators import login_not_required
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from voice.studies.clips.responses import audio_response
from voice.studies.limits import public_limit
from voice.studies.models import Round, State, Study
from voice.studies.results.page import totals
from voice.studies.results.selectors import clips_of, settled_answers_to


@login_not_required
@require_safe
@public_limit
def results(request: HttpRequest, token: str, number: int | None = None) -> HttpResponse:
    study = get_object_or_404(Study, results_token=token)
    rounds = _closed_rounds(study)
    round = rounds.last() if number is None else get_object_or_404(rounds, number=number)
    context = totals(round, settled_answers_to(round)) if round else {"study": study}
    response = render(request, "studies/results/public.html", context | {"rounds": rounds, "public": True})
    response["X-Robots-Tag"] = "noindex"
    return response


@login_not_required
@require_safe
@public_limit
def clip(request: HttpRequest, token: str, number: int, candidate: int, line: int) -> HttpResponse:
    round = get_object_or_404(_closed_rounds(get_object_or_404(Study, results_token=token)), number=number)
    return audio_response(request, bytes(get_object_or_404(clips_of(round, candidate=candidate, line=line)).wav))


def _closed_rounds(study: Study) -> QuerySet[Round]:
    return study.rounds.filter(state=State.CLOSED)
