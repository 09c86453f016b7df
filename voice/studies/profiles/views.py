from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from accounts.access import admin_required
from voice.studies.clips.responses import audio_response
from voice.studies.clips.services import retry_clip
from voice.studies.models import Clip
from voice.studies.profiles import creation, selectors, services
from voice.studies.profiles.forms import PreviewForm, ProfileForm
from voice.studies.profiles.models import MOST_CREATED, Creation
from voice.thread.voices.models import VoiceProfile
from voice.thread.voices.services import is_fixed, starter_profiles

form_page = require_http_methods(["GET", "HEAD", "POST"])


@admin_required
@require_safe
def profiles(request: HttpRequest) -> HttpResponse:
    starter_profiles()
    context = {"profiles": selectors.current_profiles(), "created": selectors.counted_creations().count()}
    return render(request, "studies/profiles/profiles.html", context | {"places": selectors.places()})


@admin_required
@form_page
def add_profile(request: HttpRequest) -> HttpResponse:
    form = ProfileForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        return redirect("voice_profile", services.add_profile(values=form.cleaned_data).pk)
    return render(request, "studies/profiles/edit.html", {"form": form})


@admin_required
@form_page
def edit_profile(request: HttpRequest, pk: UUID) -> HttpResponse:
    profile = get_object_or_404(VoiceProfile, pk=pk)
    # A copy of its own, since a form writes even what it refuses to its instance.
    form = ProfileForm(request.POST if request.method == "POST" else None, instance=VoiceProfile.objects.get(pk=pk))
    if form.is_valid():
        revised = services.edit_profile(profile=profile, changes=form.cleaned_data)
        made = _("Saved as %(new)s. %(old)s is unchanged.") % {"new": revised, "old": profile}
        messages.success(request, _("Saved.") if revised == profile else made)
        return redirect("voice_profile", revised.pk)
    context = {"form": form, "profile": profile, "fixed": is_fixed(profile)}
    return render(request, "studies/profiles/edit.html", context)


@admin_required
@form_page
def show_profile(request: HttpRequest, pk: UUID) -> HttpResponse:
    profile = get_object_or_404(VoiceProfile, pk=pk)
    clips = selectors.clips_of(profile)[: services.MOST_PREVIEWS]
    form = PreviewForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            services.preview(profile=profile, line=form.cleaned_data["line"])
        except ValidationError as refusal:
            form.add_error("line", refusal)
        else:
            return redirect("voice_profile", pk)
    context = {
        "profile": profile,
        "form": form,
        "clips": clips,
        "places": selectors.places(),
        "versions": selectors.versions_of(profile),
        "candidacies": profile.candidacies.select_related("round__study").order_by("-pk"),
        "creation": selectors.latest_creation(profile),
        "live": bool(selectors.live_endpoint()),
        "fixed": is_fixed(profile),
        "may_delete": services.may_delete(profile),
    }
    return render(request, "studies/profiles/profile.html", context)


@admin_required
@require_POST
def offer_profile(request: HttpRequest, pk: UUID) -> HttpResponse:
    with _showing_refusal(request):
        services.offer(profile=get_object_or_404(VoiceProfile, pk=pk), offered=request.POST.get("offered") == "yes")
    return redirect("voice_profile", pk)


@admin_required
@require_POST
def delete_profile(request: HttpRequest, pk: UUID) -> HttpResponse:
    profile = get_object_or_404(VoiceProfile, pk=pk)
    with _showing_refusal(request):
        services.delete_profile(profile=profile)
        messages.success(request, _("Deleted %s.") % profile)
        return redirect("voice_profiles")
    return redirect("voice_profile", pk)


@admin_required
@form_page
def clip_progress(request: HttpRequest, pk: UUID) -> HttpResponse:
    """One clip at a time, so that another that is playing goes on. A POST tries it again."""
    clips = Clip.objects.defer("wav").filter(pk=pk)
    if request.method == "POST":
        retry_clip(clip=(clip := get_object_or_404(clips)))
        return redirect("voice_profile", clip.profile_id)
    if not (found := clips.first()):
        return HttpResponseClientRefresh()  # its voice was edited
    if request.GET.get("state") == found.state:
        return HttpResponse(status=204)
    return render(request, "studies/profiles/clip.html", {"clip": found})


@admin_required
@require_safe
def clip_audio(request: HttpRequest, pk: UUID) -> HttpResponse:
    return audio_response(request, get_object_or_404(Clip, pk=pk, state=Clip.State.READY).wav)


@admin_required
@form_page
def create_voice(request: HttpRequest, pk: UUID) -> HttpResponse:
    """The page polls this with GET, and is reloaded when the answer has come."""
    profile = get_object_or_404(VoiceProfile, pk=pk)
    if request.method != "POST":
        waiting = profile.creations.filter(state__in=Creation.UNDER_WAY).exists()
        return HttpResponse(status=204) if waiting else HttpResponseClientRefresh()
    with _showing_refusal(request):
        creation.request_voice(profile=profile, despite=request.POST.get("despite", ""))
    return redirect("voice_profile", pk)


@admin_required
@require_safe
def created_voices(request: HttpRequest) -> HttpResponse:
    context = {"creations": selectors.counted_creations(), "in_use": selectors.voices_in_use(), "most": MOST_CREATED}
    return render(request, "studies/profiles/created.html", context)


@admin_required
@require_POST
def remove_voice(request: HttpRequest, pk: UUID) -> HttpResponse:
    created = get_object_or_404(Creation, pk=pk)
    with _showing_refusal(request):
        creation.remove_voice(creation=created)
        messages.success(request, _("Removed %s.") % created)
    return redirect("created_voices")


@contextmanager
def _showing_refusal(request: HttpRequest) -> Iterator[None]:
    try:
        yield
    except ValidationError as refusal:
        messages.error(request, refusal.messages[0])
