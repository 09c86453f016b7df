from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.access import SignedInRequest, patient_required
from voice.calls.manner.casting import warm_up
from voice.decisions.safety import emergency_lines
from voice.providers.access import access_for


@patient_required
@require_safe
def talk(request: SignedInRequest) -> HttpResponse:
    warm_up(request.user)
    context = {"lines": emergency_lines(str(request.user.country)), "access": access_for(request.user)}
    return render(request, "talk/talk.html", context)
