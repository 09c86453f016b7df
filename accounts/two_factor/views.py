from typing import Any, cast

from allauth.mfa.models import Authenticator
from allauth.mfa.totp import views as totp
from django.contrib.auth import update_session_auth_hash
from django.contrib.auth.decorators import login_not_required
from django.db import transaction
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe
from django.views.generic.base import ContextMixin

from accounts.access import SignedInRequest
from accounts.models import User
from accounts.services import end_sessions
from accounts.two_factor import services


@login_not_required
def authenticate(request: HttpRequest) -> HttpResponse:
    from allauth.mfa.base import views  # it loads a passkey library, which would slow every start

    if request.method == "POST" and "code" not in request.POST:  # allauth would take it for a passkey's answer
        return redirect("mfa_authenticate")
    return views.authenticate(request)


@require_safe
def overview(request: SignedInRequest) -> HttpResponse:
    held = {each.type: each.wrap() for each in Authenticator.objects.filter(user=request.user)}
    return render(request, "mfa/index.html", {"authenticators": held, "required": services.is_required(request.user)})


class SaysIfRequired(ContextMixin):
    request: HttpRequest

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(**kwargs) | {"required": services.is_required(cast(User, self.request.user))}


class ActivateView(SaysIfRequired, totp.ActivateTOTPView):
    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        shown = super().get_context_data(**kwargs)
        secret = shown["form"].secret
        return shown | {"key": " ".join(secret[start : start + 4] for start in range(0, len(secret), 4))}

    @transaction.atomic
    def form_valid(self, form: Form) -> HttpResponse:
        response = super().form_valid(form)
        user = cast(User, self.request.user)
        end_sessions(user=user)
        update_session_auth_hash(self.request, user)
        return response


class DeactivateView(SaysIfRequired, totp.DeactivateTOTPView):
    pass
