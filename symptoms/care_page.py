"""The way in to everything that gets a patient ready for a visit."""

from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.access import SignedInRequest, patient_required


@patient_required
@require_safe
def care(request: SignedInRequest) -> HttpResponse:
    return render(request, "care/care.html")
