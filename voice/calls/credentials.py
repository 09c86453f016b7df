"""Who is on a socket."""

from importlib import import_module
from typing import Any

from django.conf import settings
from django.contrib.auth import get_user
from django.contrib.sessions.models import Session
from django.db.models import QuerySet
from django.db.models.functions import Now
from django.http import HttpRequest, parse_cookie
from django.http.request import split_domain_port, validate_host

from accounts.models import ApiToken, User
from accounts.tokens import digest, user_for_token


def patient_on(scope: dict[str, Any]) -> User | None:
    """Asked again during a call, so that signing out or revoking a token ends it."""
    headers = _headers_of(scope)
    origin = headers.get("origin")
    if origin is not None and not _is_own_page(origin, headers.get("host", "")):
        return None
    user: object = None
    if "authorization" in headers:
        user = user_for_token(token) if (token := _token_in(headers)) else None
    elif origin:  # a browser sends the cookie along from any site, so it counts only with a checked origin
        request = HttpRequest()
        request.session = import_module(settings.SESSION_ENGINE).SessionStore(_session_key_in(headers))
        user = get_user(request)
    return user if isinstance(user, User) and user.is_patient else None


def credential_of(scope: dict[str, Any]) -> QuerySet[Any]:
    """The row that the socket's sign-in rests on. It proves nothing, but `patient_on` must be asked if it goes."""
    headers = _headers_of(scope)
    if token := _token_in(headers):
        return ApiToken.objects.filter(digest=digest(token))
    return Session.objects.filter(pk=_session_key_in(headers), expire_date__gt=Now())


def _headers_of(scope: dict[str, Any]) -> dict[str, str]:
    return {name.decode("latin-1").lower(): value.decode("latin-1") for name, value in scope["headers"]}


def _token_in(headers: dict[str, str]) -> str:
    scheme, _, token = headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "token" else ""


def _session_key_in(headers: dict[str, str]) -> str | None:
    return parse_cookie(headers.get("cookie", "")).get(settings.SESSION_COOKIE_NAME)


def _is_own_page(origin: str, host: str) -> bool:
    """The port counts too: another program on this machine is another site."""
    allowed = validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS)
    same = origin.lower() in (f"http://{host.lower()}", f"https://{host.lower()}")
    return (allowed and same) or (bool(settings.PUBLIC_URL) and origin == settings.PUBLIC_URL)
