from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from accounts.access import SignedInRequest, patient_required
from accounts.permissions import RateLimit
from voice.calls.manner import samples
from voice.calls.manner.casting import preference_of, warm_up
from voice.calls.manner.forms import PreferenceForm
from voice.calls.manner.services import choose_voice
from voice.providers.access import access_for
from voice.thread.voices.delivery import Delivery
from voice.thread.voices.models import Occasion
from voice.thread.voices.selectors import promoted


class SampleLimit(RateLimit):
    scope, rate = "voice_samples", "60/min"


@patient_required
@require_http_methods(["GET", "HEAD", "POST"])
def your_voice(request: SignedInRequest) -> HttpResponse:
    form = PreferenceForm(request.POST if request.method == "POST" else None, preference=preference_of(request.user))
    if form.is_valid():
        choose_voice(patient=request.user, **form.cleaned_data)
        warm_up(request.user)
        messages.success(request, _("Saved. Juno will sound like this when you next talk."))
        return redirect("your_voice")
    context = {"form": form, "exhausted": promoted(Occasion.EXHAUSTED), "live": access_for(request.user).live}
    return render(request, "talk/voice.html", context)


@patient_required
@require_safe
def sample(request: SignedInRequest) -> HttpResponse:
    asking: Any = request  # the throttle reads only its user
    if not SampleLimit().allow_request(asking, None):
        return _refusal(_("That’s a lot of samples. Try again in a minute."), 429)
    form = PreferenceForm(request.GET, preference=preference_of(request.user))
    if not form.is_valid():
        return _refusal(_("That voice, speed or volume isn’t offered. Reload the page, and choose again."), 400)
    chosen = form.cleaned_data
    delivery = Delivery(speed=chosen["speed"] / 100, volume=chosen["volume"])
    try:
        wav = samples.sample_of((chosen["profile"] or form.default).voice, delivery)
    except samples.StillLoading:
        return _refusal(_("Juno is still fetching that voice. Try again in a minute."), 503)
    except samples.VoiceUnavailable:
        return _refusal(_("Juno couldn’t fetch that voice. Until it can, calls use its own voice instead."), 503)
    return HttpResponse(wav, content_type="audio/wav")


def _refusal(cause: str, status: int) -> HttpResponse:
    return HttpResponse(cause, status=status, content_type="text/plain; charset=utf-8")
