from http import HTTPStatus
from typing import Any
from uuid import UUID, uuid4

from django.contrib import messages
from django.core.exceptions import BadRequest, ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from accounts.access import SignedInRequest, patient_required
from symptoms.summary import selectors, services
from symptoms.summary.build import build_summary
from symptoms.summary.choices import Choices
from symptoms.summary.forms import LeaveOutForm, PaperForm, PeriodForm, query_of
from symptoms.summary.models import State
from symptoms.summary.options import options
from symptoms.summary.pdf import usual_paper
from symptoms.summary.sections.opening import written
from symptoms.viewing import Journal, journal_view


@require_safe
@journal_view
def summary(request: HttpRequest, journal: Journal) -> HttpResponse:
    form = PeriodForm(request.GET, journal)
    context: dict[str, Any] = {"journal": journal, "form": form}
    if form.is_valid():
        context |= _preview(journal, form.choices) | {
            "form": form.filled_in(),
            "query": query_of(form.choices),
            "options": None if journal.share else options(journal, form.choices),
            "opening": None if journal.share else written(journal, form.choices.appointment_id),
            "paper": PaperForm(initial={"paper": usual_paper(selectors.reader_of(journal))}),
        }
    return render(request, "summary/summary.html", context)


@require_POST
@patient_required
def leave_out(request: SignedInRequest) -> HttpResponse:
    journal, form = Journal(request.user), LeaveOutForm(request.POST)
    if not form.is_valid():
        raise BadRequest
    services.leave_out(patient=request.user, keys=form.cleaned_data["leave_out"])
    choices = _choices(request, journal)
    if "HX-Request" in request.headers:
        return render(request, "summary/preview.html", _preview(journal, choices))
    return _back(journal, choices)


@require_POST
@patient_required
def remove_opening(request: SignedInRequest, pk: UUID) -> HttpResponse:
    services.remove_opening(opening=get_object_or_404(request.user.openings, pk=pk))
    messages.success(request, _("Your opening statement is off the summary."))
    return redirect("summary")


@require_POST
@journal_view
def request_pdf(request: HttpRequest, journal: Journal) -> HttpResponse:
    choices, form = _choices(request, journal), PaperForm(request.POST)
    if not form.is_valid():
        raise BadRequest
    paper, pdf, refusal = form.cleaned_data["paper"], selectors.latest_pdf(journal, choices), ""
    try:
        if not pdf or pdf.paper != paper or pdf.state == State.READY:
            pdf = services.request_pdf(journal=journal, choices=choices, paper=paper, key=str(uuid4()))
        else:
            services.retry_pdf(pdf=pdf)  # which leaves alone one that is under way, as after a double tap
            pdf.refresh_from_db(fields=["state"])
    except ValidationError as error:
        refusal = error.messages[0]
    if "HX-Request" in request.headers:
        return render(request, "summary/pdf.html", {"journal": journal, "pdf": pdf, "refusal": refusal})
    if refusal:
        messages.error(request, refusal)
    return _back(journal, choices)


@require_safe
@journal_view
def pdf_progress(request: HttpRequest, journal: Journal, pk: UUID) -> HttpResponse:
    pdf = get_object_or_404(selectors.pdfs(journal), pk=pk)
    if pdf.state in services.UNFINISHED:
        return HttpResponse(status=HTTPStatus.NO_CONTENT)  # so that a screen reader isn't told the same thing again
    return render(request, "summary/pdf.html", {"journal": journal, "pdf": pdf})


@require_safe
@journal_view
def pdf_file(request: HttpRequest, journal: Journal, pk: UUID) -> HttpResponse:
    pdf = get_object_or_404(selectors.pdfs(journal).defer(None), pk=pk, state=State.READY)
    choices = selectors.choices_of(pdf)
    if journal.share and selectors.is_outdated(pdf, build_summary(journal, choices)):  # it may show what was deleted
        messages.error(request, _("The journal has changed since that PDF was made. Make a new one."))
        return _back(journal, choices)
    if pdf.kept_until and selectors.shows_what_is_left_out(pdf, journal):
        messages.error(request, _("That PDF may show something that you have since left out. Make a new one."))
        return redirect("summary")
    disposition = content_disposition_header(True, f"visit-summary-{pdf.until}.pdf")
    return HttpResponse(pdf.content, content_type="application/pdf", headers={"Content-Disposition": disposition})


def _choices(request: HttpRequest, journal: Journal) -> Choices:
    """From the address of a form on a summary that was shown, so they were valid then."""
    form = PeriodForm(request.GET, journal)
    if not form.is_valid():
        raise BadRequest
    return form.choices


def _preview(journal: Journal, choices: Choices) -> dict[str, Any]:
    shown, pdf = build_summary(journal, choices), selectors.latest_pdf(journal, choices)
    return {
        "journal": journal,
        "summary": shown,
        "left_out": len(choices.omissions.keys),
        "pdf": None if pdf and selectors.is_outdated(pdf, shown) else pdf,
    }


def _back(journal: Journal, choices: Choices) -> HttpResponse:
    return redirect(f"{journal.url('summary')}?{query_of(choices)}")
