"""Where Juno departs from django-allauth's defaults."""

from time import time
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from accounts.models import Installation, User
from accounts.services import password_reset_link

SIGNED_IN_AT = "signed_in_at"


class AccountAdapter(DefaultAccountAdapter):
    error_messages = DefaultAccountAdapter.error_messages | {
        "email_password_mismatch": _("That email and password don’t match an account."),
        "email_taken": _("There is already an account with this email. Try signing in."),
        "too_many_login_attempts": _("Too many tries. Wait five minutes, then try again."),
    }

    def clean_email(self, email: str) -> str:
        User._meta.get_field("email").run_validators(email)  # allauth allows a longer one than the column holds
        return email

    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return Installation.current().admits_anyone

    def login(self, request: HttpRequest, user: User) -> None:
        super().login(request, user)
        request.session[SIGNED_IN_AT] = time()

    def is_reauthentication_required(self, **kwargs: Any) -> bool:
        """allauth would ask for the password again straight after signing in."""
        just_came = time() - self.request.session.get(SIGNED_IN_AT, 0) < settings.ACCOUNT_REAUTHENTICATION_TIMEOUT
        return not just_came and super().is_reauthentication_required(**kwargs)

    def get_password_change_redirect_url(self, request: HttpRequest) -> str:
        return reverse("settings")

    def send_password_reset_mail(self, user: Any, email: str, context: dict[str, Any]) -> None:
        # The sender of the request chooses its Host header, so the configured address comes first.
        link = password_reset_link(user=user, site=settings.PUBLIC_URL or self.request.build_absolute_uri("/"))
        super().send_password_reset_mail(user, email, context | {"password_reset_url": link})

    def _get_login_attempts_cache_key(self, request: HttpRequest, **credentials: Any) -> str:
        # The default includes the Host header, so each made-up port would bring five more guesses.
        return credentials.get("email", "").lower()
