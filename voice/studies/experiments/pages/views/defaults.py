from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from accounts.access import admin_required
from voice.studies.experiments import promoting
from voice.studies.experiments.models import Layer, Variant
from voice.studies.experiments.pages import selectors
from voice.studies.experiments.pages.forms import PromotionForm, valid
from voice.studies.setup.pages import refusals

CHANGES_SHOWN = 20


@admin_required
@require_safe
def index(request: HttpRequest) -> HttpResponse:
    installation, *kinds = selectors.layer_rows()
    changes = Layer.objects.select_related("variant")[:CHANGES_SHOWN]
    context = {"installation": installation, "kinds": kinds, "changes": changes}
    return render(request, "studies/experiments/defaults.html", context)


@admin_required
@require_POST
def promote(request: HttpRequest, pk: UUID) -> HttpResponse:
    variant = get_object_or_404(Variant, pk=pk)
    with refusals(request):
        promoting.promote(variant=variant, kind=valid(PromotionForm(request.POST))["kind"])
        messages.success(request, _("%s is now part of the defaults, from each patient’s next call.") % variant)
    return redirect("call_defaults")


@admin_required
@require_POST
def promote_layer(request: HttpRequest, pk: int) -> HttpResponse:
    with refusals(request):
        promoting.promote_layer(kind=get_object_or_404(Layer, pk=pk).kind)
        messages.success(request, _("Those settings are now the defaults for all calls."))
    return redirect("call_defaults")


@admin_required
@require_POST
def undo(request: HttpRequest, pk: int) -> HttpResponse:
    with refusals(request):
        promoting.undo_layer(layer=get_object_or_404(Layer, pk=pk))
        messages.success(request, _("That change is undone."))
    return redirect("call_defaults")
