from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from accounts.access import SignedInRequest, patient_required
from voice.calls.rehearsal.models import Rehearsal


@patient_required
@require_safe
def debrief(request: SignedInRequest, pk: UUID) -> HttpResponse:
    rehearsal = get_object_or_404(Rehearsal, call=pk, call__owner=request.user)
    return render(request, "rehearsal/debrief.html", {"rehearsal": rehearsal})
