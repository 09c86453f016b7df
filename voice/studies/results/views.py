from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from accounts.access import admin_required
from voice.studies.models import Round


@admin_required
def results(request: HttpRequest, pk: UUID) -> HttpResponse:
    return render(request, "studies/base.html", {"round": get_object_or_404(Round, pk=pk)})
