from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from accounts.access import admin_required
from voice.studies.models import Round, Study


@admin_required
def studies(request: HttpRequest) -> HttpResponse:
    return render(request, "studies/base.html")


@admin_required
def study(request: HttpRequest, pk: UUID) -> HttpResponse:
    return render(request, "studies/base.html", {"study": get_object_or_404(Study, pk=pk)})


@admin_required
def show_round(request: HttpRequest, pk: UUID) -> HttpResponse:
    return render(request, "studies/base.html", {"round": get_object_or_404(Round, pk=pk)})
