import csv
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.forms import model_to_dict
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST, require_safe

from accounts.access import admin_required
from symptoms.form_pages import posted
from voice.studies.links import full_address
from voice.studies.models import Study
from voice.studies.setup import drafting
from voice.studies.setup.forms import InvitationsForm, RecruitingForm
from voice.studies.setup.pages import listeners_link, refusals
from voice.studies.setup.selectors import invitations_to


@admin_required
def recruiting(request: HttpRequest, pk: UUID) -> HttpResponse:
    study, form = get_object_or_404(Study, pk=pk), RecruitingForm(posted(request))
    if form.is_valid():
        drafting.set_recruiting(study=study, **form.cleaned_data)
        messages.success(request, _("Saved."))
        return redirect("recruiting", pk)
    return _page(request, study, form=form) if form.is_bound else _page(request, study)


@admin_required
@require_POST
def invite(request: HttpRequest, pk: UUID) -> HttpResponse:
    study, form = get_object_or_404(Study, pk=pk), InvitationsForm(request.POST)
    if form.is_valid():
        with refusals(request, form):
            drafting.invite(study=study, total=form.cleaned_data["before"] + form.cleaned_data["count"])
            total = study.invitations.count()
            messages.success(request, ngettext("There is %d invitation.", "There are %d invitations.", total) % total)
            return redirect("recruiting", pk)
    return _page(request, study, invitations_form=form)


@admin_required
@require_safe
def download_invitations(request: HttpRequest, pk: UUID) -> HttpResponse:
    invitations = invitations_to(get_object_or_404(Study, pk=pk))
    headers = {"Content-Disposition": 'attachment; filename="invitations.csv"'}
    response = HttpResponse(content_type="text/csv; charset=utf-8", headers=headers)
    sheet = csv.writer(response)
    sheet.writerow(["number", "link", "used"])
    for number, (code, used) in enumerate(invitations, start=1):
        sheet.writerow([number, full_address(request, "listen_invited", code), "yes" if used else "no"])
    return response


def _page(request: HttpRequest, study: Study, **refused: Any) -> HttpResponse:
    invitations = invitations_to(study)
    made = len(invitations)
    context = {
        "study": study,
        "link": listeners_link(request, study),
        "made": made,
        "used": sum(used for _code, used in invitations),
        "form": RecruitingForm(initial=model_to_dict(study)),
        "invitations_form": InvitationsForm(initial={"before": made}),
    }
    return render(request, "studies/setup/recruiting.html", context | refused)
