from typing import Any
from uuid import UUID

from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from accounts.access import SignedInRequest, patient_required
from accounts.models import User
from accounts.permissions import RateLimit
from voice.calls.api import CallSerializer
from voice.calls.rehearsal.forms import SceneForm
from voice.calls.rehearsal.models import Rehearsal
from voice.calls.rehearsal.scene import Role
from voice.calls.rehearsal.services import start_rehearsal
from voice.calls.rehearsal.warming import warm_up
from voice.decisions.safety import emergency_lines
from voice.providers.access import access_for

PAGE_SIZE = 10


class StartLimit(RateLimit):
    scope, rate = "rehearsals", "20/min"


@patient_required
@require_http_methods(["GET", "HEAD", "POST"])
def rehearse(request: SignedInRequest) -> HttpResponse:
    warm_up(request.user)
    chosen = {"appointment": request.GET["appointment"]} if "appointment" in request.GET else {}
    form = SceneForm(request.POST if request.method == "POST" else None, patient=request.user, initial=chosen)
    asking: Any = request  # the throttle reads only its user
    if too_many := form.is_valid() and not StartLimit().allow_request(asking, None):
        form.add_error(None, _("That’s a lot of rehearsals at once. Try again in a minute."))
    if form.is_valid():
        rehearsal = start_rehearsal(owner=request.user, **form.cleaned_data)
        # The fragment tells the stage to begin without another tap.
        way = "type" if "typing" in request.POST else "speak"
        return redirect(reverse("rehearsal", args=[rehearsal.call_id], fragment=way))
    latest_first = _rehearsals_of(request.user).order_by("-call__started_at")
    earlier = Paginator(latest_first, PAGE_SIZE).get_page(request.GET.get("page"))
    return render(request, "rehearsal/start.html", {"form": form, "earlier": earlier}, status=429 if too_many else 200)


@patient_required
@require_safe
def stage(request: SignedInRequest, pk: UUID) -> HttpResponse:
    rehearsal = get_object_or_404(_rehearsals_of(request.user), call=pk)
    said = list(rehearsal.lines.exclude(text=""))
    context = {
        "scene": rehearsal.scene,
        "covered": rehearsal.covered_json,
        "said": said,
        "roles": list(Role),
        "lines": emergency_lines(str(request.user.country)),
        "access": access_for(request.user),
        "for_scripts": {
            "call": CallSerializer(rehearsal.call).data,
            "phase": "ended" if rehearsal.call.ended_at else "open" if said else "idle",
            "debrief": reverse("rehearsal-debrief", args=[pk]),
        },
    }
    return render(request, "rehearsal/stage.html", context)


def _rehearsals_of(patient: User) -> QuerySet[Rehearsal]:
    return Rehearsal.objects.filter(call__owner=patient).select_related("call")
