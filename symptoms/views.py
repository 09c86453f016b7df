"""The Journal. An entry's views answer htmx with a fragment, which Talk shares, and a plain browser with a page."""

from typing import Any
from uuid import UUID

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from accounts.access import SignedInRequest, patient_required
from symptoms import selectors, services
from symptoms.forms import BrowseForm, EntryForm
from symptoms.language.reports import Kind
from symptoms.models import KIND_LABELS, Entry

PAGE_SIZE = 50


@patient_required
def journal(request: SignedInRequest) -> HttpResponse:
    # Words come only by POST, to keep them out of addresses and browser history.
    asked = request.POST or request.GET
    form = BrowseForm({"words": request.POST.get("words"), "until": asked.get("until")})
    filters = form.cleaned_data if form.is_valid() else {}
    page = Paginator(selectors.journal_entries(request.user, **filters), PAGE_SIZE).get_page(asked.get("page"))
    return render(request, "journal/journal.html", {"browse": form, "page": page, **filters})


@patient_required
def add_entry(request: SignedInRequest) -> HttpResponse:
    kind = request.GET.get("kind", Kind.SYMPTOM)
    if kind not in KIND_LABELS:
        raise Http404
    form = EntryForm(request.POST or None, patient=request.user, kind=kind)
    if entry := form.save():
        return _to_its_place(entry)
    return render(request, "journal/add.html", {"form": form, "kinds": KIND_LABELS})


@patient_required
@require_safe
def show_entry(request: SignedInRequest, pk: UUID) -> HttpResponse:
    return _fragment(request, "entry", entry=get_object_or_404(selectors.entries_with_deleted(request.user), pk=pk))


@patient_required
def edit_entry(request: SignedInRequest, pk: UUID) -> HttpResponse:
    entry = get_object_or_404(selectors.entries_with_deleted(request.user), pk=pk)
    if entry.deleted_at:
        return _fragment(request, "entry", entry=entry)
    form = EntryForm(request.POST or None, patient=request.user, kind=entry.kind, entry=entry)
    if not form.save():
        return _fragment(request, "edit", entry=entry, form=form)
    return _fragment(request, "entry", entry=entry) if _by_htmx(request) else _to_its_place(entry)


@patient_required
@require_POST
def delete_entry(request: SignedInRequest, pk: UUID) -> HttpResponse:
    entry = get_object_or_404(selectors.entries_with_deleted(request.user), pk=pk)
    services.delete_entry(entry=entry)
    return _fragment(request, "entry", entry=entry) if _by_htmx(request) else redirect("show_entry", pk)


@patient_required
@require_POST
def restore_entry(request: SignedInRequest, pk: UUID) -> HttpResponse:
    entry = get_object_or_404(selectors.entries_with_deleted(request.user), pk=pk)
    services.restore_entry(entry=entry)
    return _fragment(request, "entry", entry=entry) if _by_htmx(request) else _to_its_place(entry)


def _by_htmx(request: HttpRequest) -> bool:
    return "HX-Request" in request.headers


def _fragment(request: HttpRequest, name: str, **context: Any) -> HttpResponse:
    """`under` is the day of the heading that the entry sits under; an entry from another day names its own."""
    template = f"journal/{name}.html"
    context |= {
        "fragment": template,
        "under": (request.POST or request.GET).get("under"),
        "focus": "HX-Target" in request.headers,
    }
    return render(request, template if _by_htmx(request) else "journal/one.html", context)


def _to_its_place(entry: Entry) -> HttpResponse:
    page = selectors.count_newer(entry) // PAGE_SIZE + 1
    return redirect(f"{reverse('journal')}?page={page}#entry-{entry.pk}")
