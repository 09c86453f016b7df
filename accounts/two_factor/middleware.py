from http import HTTPStatus
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _
from django_htmx.http import HttpResponseClientRedirect

from accounts.models import User
from accounts.two_factor import services

OPEN_BEFORE_SETTING_UP = {
    "mfa_activate_totp",
    "account_reauthenticate",
    "account_logout",
    "account_reset_password",
    "account_reset_password_done",
    "account_reset_password_from_key",
    "theme",
    "manifest",
}


class SecondFactorRequired(MiddlewareMixin):
    """Someone who must have a second factor can do nothing else until they do. An API token has no session."""

    def process_view(self, request: HttpRequest, *view: Any) -> HttpResponse | None:
        user = request.user
        if not isinstance(user, User) or not services.is_required(user) or services.is_on(user):
            return None
        if request.resolver_match and request.resolver_match.view_name in OPEN_BEFORE_SETTING_UP:
            return None
        if request.path.startswith("/api/"):
            return JsonResponse({"detail": _("Set up two-step sign-in first.")}, status=HTTPStatus.FORBIDDEN)
        setting_up = reverse("mfa_activate_totp")
        return HttpResponseClientRedirect(setting_up) if "HX-Request" in request.headers else redirect(setting_up)
