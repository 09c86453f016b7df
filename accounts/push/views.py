"""Juno as an installed app, and the devices that it notifies."""

from typing import Any
from uuid import UUID

from django import forms
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_POST, require_safe

from accounts.access import SignedInRequest, patient_required
from accounts.models import User
from accounts.push import services
from accounts.push.models import MAX_ADDRESS_LENGTH

THIS_DEVICE = "push_device"  # in the session
PAGE_COLOUR = "#18151b"
# In order, because each of these also claims to be some of those after it.
BROWSERS = {"Edg": "Edge", "Firefox": "Firefox", "Samsung": "Samsung Internet", "Chrome": "Chrome", "Safari": "Safari"}
SYSTEMS = ("iPhone", "iPad", "Android", "Windows", "Mac", "Linux")


class DeviceForm(forms.Form):
    address = forms.CharField(max_length=MAX_ADDRESS_LENGTH)
    public_key = forms.CharField(max_length=120)
    secret = forms.CharField(max_length=40)


@login_not_required
@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    app = {
        "id": "/",
        "name": "Juno",
        "description": _("A voice journal"),
        "start_url": reverse("start"),
        "scope": "/",
        "display": "standalone",
        "background_color": PAGE_COLOUR,
        "theme_color": PAGE_COLOUR,
        "icons": [
            {"src": static(f"app/icon-{size}.png"), "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
            for size in (192, 512)
            for purpose in ("any", "maskable")
        ],
    }
    return JsonResponse(app, content_type="application/manifest+json")


@login_not_required
@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    """Served from the root, because a worker's reach is the folder that it comes from."""
    return HttpResponse((settings.PAGES_DIR / "static/js/service-worker.js").read_bytes(), "text/javascript")


@login_not_required
@require_safe
def offline(request: HttpRequest) -> HttpResponse:
    """The worker keeps this page, so it is rendered without the request and holds nothing about anyone."""
    return HttpResponse(render_to_string("app/offline.html"))


@patient_required
@require_POST
def add_device(request: SignedInRequest) -> HttpResponse:
    form = DeviceForm(request.POST)
    if not form.is_valid():
        return JsonResponse({"error": _("This browser’s push address or keys are missing or too long.")}, status=400)
    try:
        device = services.add_device(owner=request.user, label=_label(request), **form.cleaned_data)
    except ValidationError as error:
        return JsonResponse({"error": " ".join(error.messages)}, status=400)
    request.session[THIS_DEVICE] = str(device.pk)
    return JsonResponse({"id": device.pk}, status=201)


@patient_required
@require_POST
def remove_device(request: SignedInRequest, pk: UUID) -> HttpResponse:
    get_object_or_404(request.user.devices, pk=pk).delete()
    messages.success(request, _("That device will get no more notifications."))
    return redirect("reminders")


def forget_this_device(*, request: HttpRequest, user: User | None, **_: Any) -> None:
    """At sign-out, since the next person to hold it may be someone else."""
    if user and THIS_DEVICE in request.session:
        user.devices.filter(pk=request.session[THIS_DEVICE]).delete()


def _label(request: HttpRequest) -> str:
    agent = request.headers.get("User-Agent", "")
    browser = next((name for mark, name in BROWSERS.items() if mark in agent), _("A browser"))
    system = next((name for name in SYSTEMS if name in agent), "")
    return _("%(browser)s on %(system)s") % {"browser": browser, "system": system} if system else browser
