import logging
from copy import copy
from typing import Any

from allauth.account import views as allauth
from django.conf import settings
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.access import SignedInRequest, admin_refused
from accounts.forms import PreferencesForm, TokenForm
from accounts.places import places
from accounts.tokens import issue_token

logger = logging.getLogger(__name__)


class SignupView(allauth.SignupView):
    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(**kwargs) | {"places": places()}


class PasswordResetView(allauth.PasswordResetView):
    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if not settings.EMAIL_URL:
            return render(request, "account/password_reset_by_operator.html")
        return super().dispatch(request, *args, **kwargs)

    def form_valid(self, form: Form) -> HttpResponse:
        try:
            return super().form_valid(form)
        except OSError:
            logger.exception("A password reset email could not be sent. Check EMAIL_URL.")
            form.add_error(None, _("Juno couldn’t send the email. Try again later, or ask whoever runs this Juno."))
            return self.form_invalid(form)


@require_safe
def start(request: SignedInRequest) -> HttpResponse:
    """Where each role lands after signing in."""
    if request.user.is_patient:
        return redirect("talk")
    if request.user.is_staff:
        return redirect("admin:index")
    return redirect("clinic")


@require_http_methods(["GET", "HEAD", "POST"])
def preferences(request: SignedInRequest) -> HttpResponse:
    if request.method != "POST":
        return _settings_page(request)
    form = PreferencesForm(request.POST, instance=copy(request.user))
    if not form.is_valid():
        return _settings_page(request, form=form)
    form.instance.save(update_fields=form.fields)
    messages.success(request, _("Your settings are saved."))
    return redirect("settings")


@admin_refused
@require_POST
def create_token(request: SignedInRequest) -> HttpResponse:
    form = TokenForm(request.POST)
    if form.is_valid():
        try:
            return _settings_page(request, new_token=issue_token(user=request.user, name=form.cleaned_data["name"]))
        except ValidationError as error:
            form.add_error("name", error)
    return _settings_page(request, token_form=form)


@admin_refused
@require_POST
def revoke_token(request: SignedInRequest, token_id: int) -> HttpResponse:
    token = get_object_or_404(request.user.api_tokens, pk=token_id)
    token.delete()
    messages.success(request, _("The token “%s” no longer works.") % token.name)
    return redirect("settings")


def _settings_page(request: SignedInRequest, **context: Any) -> HttpResponse:
    blank = {"form": PreferencesForm(instance=request.user), "token_form": TokenForm()}
    return render(request, "accounts/settings.html", blank | context)
