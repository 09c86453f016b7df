from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from http import HTTPStatus
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from accounts.access import SignedInRequest, patient_required
from symptoms.exchange.importing import selectors, services
from symptoms.exchange.models import Import, State
from symptoms.exchange.pages.questions import Questions
from symptoms.models import KIND_LABELS, REPORT_FIELDS, Entry


def _with_import(view: Callable[[SignedInRequest, Import], HttpResponse]) -> Callable[..., HttpResponse]:
    """A tab can outlast its preview, which goes when it is cancelled, replaced or left for a day."""

    @wraps(view)
    def find(request: SignedInRequest, pk: UUID) -> HttpResponse:
        if job := selectors.imports_of(request.user).filter(pk=pk).first():
            return view(request, job)
        if "HX-Request" in request.headers:
            return HttpResponse(status=HTTPStatus.NOT_FOUND, headers={"HX-Refresh": "true"})
        return render(request, "exchange/gone.html", status=HTTPStatus.NOT_FOUND)

    return find


@require_safe
@patient_required
@_with_import
def show_import(request: SignedInRequest, job: Import) -> HttpResponse:
    page = "preview" if _is_previewed(job) else "working" if job.is_busy else "outcome"
    return render(request, f"exchange/{page}.html", _context(job))


@require_safe
@patient_required
@_with_import
def import_progress(request: SignedInRequest, job: Import) -> HttpResponse:
    if job.state != request.GET.get("state"):
        return HttpResponseClientRefresh()
    return render(request, "exchange/progress.html", {"job": job})


@require_POST
@patient_required
@_with_import
def answer_import(request: SignedInRequest, job: Import) -> HttpResponse:
    """The page also polls this while the file is read again, so that answers given meanwhile are taken next."""
    if job.state == State.READING and request.headers.get("HX-Trigger") == "rereading":
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    with _telling_refusals(request) as refusals:
        _take_answers(request, job)
    if "HX-Request" not in request.headers:
        return redirect("import", job.pk)
    if refusals or not _is_previewed(job):
        return HttpResponseClientRefresh()
    return render(request, "exchange/preview_refresh.html", _context(job) | {"asked": request.POST.get("asked")})


@require_POST
@patient_required
@_with_import
def confirm_import(request: SignedInRequest, job: Import) -> HttpResponse:
    """If an answer has changed, the patient sees what it does before anything is imported."""
    with _telling_refusals(request):
        _take_answers(request, job)
        services.confirm_import(job=job)
    return redirect("import", job.pk)


@require_POST
@patient_required
@_with_import
def cancel_import(request: SignedInRequest, job: Import) -> HttpResponse:
    with _telling_refusals(request):
        services.abandon_import(job=job)
    if selectors.imports_of(request.user).filter(pk=job.pk).exists():
        return redirect("import", job.pk)
    messages.success(request, _("Nothing was imported. Juno has deleted its copy of the file."))
    return redirect("your_data")


@require_POST
@patient_required
@_with_import
def undo_import(request: SignedInRequest, job: Import) -> HttpResponse:
    with _telling_refusals(request):
        services.undo_import(job=job)
    return redirect("import", job.pk)


def _is_previewed(job: Import) -> bool:
    return job.state in (State.READING, State.PREVIEW) and bool(job.preview)


def _take_answers(request: SignedInRequest, job: Import) -> None:
    if job.state == State.PREVIEW and (preview := selectors.preview_of(job)):
        posted = {name: str(value) for name, value in request.POST.items()}
        services.answer_questions(job=job, answers=Questions(preview, job.answers).answers_in(posted))


@contextmanager
def _telling_refusals(request: SignedInRequest) -> Iterator[list[str]]:
    refusals: list[str] = []
    try:
        yield refusals
    except ValidationError as error:
        refusals += error.messages
        messages.error(request, error.messages[0])


def _context(job: Import) -> dict[str, Any]:
    if not (preview := selectors.preview_of(job)):
        return {"job": job}
    return {
        "job": job,
        "preview": preview,
        "count": preview.new + preview.updated,
        "kinds": [
            (kind, KIND_LABELS[kind], count.new + count.updated)
            for kind, count in preview.kinds.items()
            if count.new or count.updated
        ],
        "samples": [
            Entry(owner=job.owner, **{name: getattr(report, name) for name in REPORT_FIELDS})
            for report in preview.samples
        ],
        "renamed": sorted(preview.renamed.items()),
        "questions": Questions(preview, job.answers),
        "unanswered": preview.unanswered(job.answers),
        "can_confirm": selectors.can_confirm(job),
    }
