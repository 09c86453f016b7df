"""The pages of someone who reads other people's journals."""

from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from accounts.access import SignedInRequest, admin_refused
from accounts.sharing.selectors import held_by
from accounts.sharing.services import mark_visit, record_access
from symptoms.clinic import carers
from symptoms.clinic.changes import alerts_by_patient, changes_in
from symptoms.clinic.forms import CarerEntryForm, VisitForm
from symptoms.models import KIND_LABELS
from symptoms.viewing import Journal, journal_view

PAGE_SIZE = 12
UNDOABLE_SHOWN = 20


@admin_refused
@require_http_methods(["GET", "HEAD", "POST"])
def clinic(request: SignedInRequest) -> HttpResponse:
    """Those with alerts come first. A name to look for comes by POST, to keep it out of addresses."""
    held, wanted = list(held_by(request.user)), request.POST.get("name", "").strip()
    shares = [share for share in held if wanted.casefold() in share.patient_name.casefold()]
    record_access(shares=shares, what="clinic")
    journals = [Journal(share.patient, share) for share in shares]
    alerts = alerts_by_patient(journals)
    journals.sort(key=lambda journal: journal.patient.pk not in alerts)
    page = Paginator(journals, PAGE_SIZE).get_page((request.POST or request.GET).get("page"))
    cards = [(journal, changes_in(journal), alerts.get(journal.patient.pk, [])) for journal in page]
    context = {"held": len(held), "wanted": wanted, "page": page, "cards": cards}
    return render(request, "clinic/clinic.html", context)


@require_POST
@journal_view
def visit(request: SignedInRequest, journal: Journal) -> HttpResponse:
    assert journal.share
    form = VisitForm(request.POST, today=journal.today)
    if form.is_valid():
        mark_visit(share=journal.share, day=form.cleaned_data["day"])
        messages.success(request, _("The last visit of %s is saved.") % journal.share.patient_name)
    else:
        messages.error(request, str(form.errors["day"][0]))
    return redirect("clinic")


@require_http_methods(["GET", "HEAD", "POST"])
@journal_view
def add_entry(request: SignedInRequest, journal: Journal) -> HttpResponse:
    recent = carers.undoable(journal)[:UNDOABLE_SHOWN]
    kinds = {kind: label for kind, label in KIND_LABELS.items() if journal.allows(kind)}
    kind = request.GET.get("kind", next(iter(kinds), ""))
    if kind not in kinds:
        raise Http404
    form = CarerEntryForm(request.POST or None, journal=journal, kind=kind)
    if entry := form.save():
        messages.success(request, _("Added: %s.") % entry.name)
        return redirect(f"{request.path}?kind={kind}")
    return render(request, "clinic/add.html", {"journal": journal, "form": form, "kinds": kinds, "recent": recent})


@require_POST
@journal_view
def undo_entry(request: SignedInRequest, journal: Journal, pk: UUID) -> HttpResponse:
    assert journal.share
    carers.undo_entry(journal=journal, entry_id=pk)
    messages.success(request, _("That entry is removed."))
    return redirect("carer_add", journal.share.pk)
