from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.access import SignedInRequest, patient_required
from voice.decisions.safety import emergency_lines


@patient_required
@require_safe
def talk(request: SignedInRequest) -> HttpResponse:
    return render(request, "talk/talk.html", {"lines": emergency_lines(str(request.user.country))})
