from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from accounts.access import admin_required
from symptoms.form_pages import posted
from voice.studies.experiments import services
from voice.studies.experiments.models import Experiment, Variant
from voice.studies.experiments.pages import selectors
from voice.studies.experiments.pages.forms import KINDS
from voice.studies.experiments.pages.variant_form import VariantForm
from voice.studies.experiments.pages.wording import described
from voice.studies.setup.pages import refusals
from voice.thread.voices.services import starter_profiles

PAGE_SIZE = 25


@admin_required
@require_safe
def index(request: HttpRequest) -> HttpResponse:
    page = Paginator(Variant.objects.order_by("-created_at"), PAGE_SIZE).get_page(request.GET.get("page"))
    context = {"page": page, "variants": selectors.with_changes(page)}
    return render(request, "studies/experiments/variants.html", context)


@admin_required
@require_safe
def show(request: HttpRequest, pk: UUID) -> HttpResponse:
    variant = get_object_or_404(Variant, pk=pk)
    context = {
        "variant": variant,
        "changes": described(variant.settings),
        "relatives": selectors.with_changes(selectors.relatives_of(variant)),
        "experiments": Experiment.objects.filter(arms__variant=variant),
        "kinds": KINDS,
    }
    return render(request, "studies/experiments/variant.html", context)


@admin_required
def write(request: HttpRequest, pk: UUID | None = None) -> HttpResponse:
    """A new variant, or a new version of one."""
    parent = get_object_or_404(Variant, pk=pk) if pk else None
    starter_profiles()
    form = VariantForm(posted(request), parent=parent)
    if form.is_valid():
        with refusals(request, form):
            words = {name: form.cleaned_data[name] for name in ("name", "hypothesis")}
            variant = services.save_variant(settings=form.settings, parent=parent, **words)
            messages.success(request, _("Saved. No call gets it until you try it in an experiment."))
            return redirect("variant", variant.pk)
    return render(request, "studies/experiments/write_variant.html", {"form": form, "parent": parent})
