"""Who is on a socket."""

from importlib import import_module
from typing import Any

from django.conf import settings
from django.contrib.auth import get_user
from django.http import HttpRequest, parse_cookie
from django.http.request import split_domain_port, validate_host

from accounts.models import User
from accounts.tokens import user_for_token


def patient_on(scope: dict[str, Any]) -> User | None:
    """Asked again during a call, so that signing out or revoking a token ends it."""
    headers = {name.decode("latin-1").lower(): value.decode("latin-1") for name, value in scope["headers"]}
    origin = headers.get("origin")
    if origin is not None and not _is_own_page(origin, headers.get("host", "")):
        return None
    user: object = None
    if "authorization" in headers:
        scheme, _, token = headers["authorization"].partition(" ")
        user = user_for_token(token.strip()) if scheme.lower() == "token" else None
    elif origin:  # a browser sends the cookie along from any site, so it counts only with a checked origin
        request = HttpRequest()
        session_key = parse_cookie(headers.get("cookie", "")).get(settings.SESSION_COOKIE_NAME)
        request.session = import_module(settings.SESSION_ENGINE).SessionStore(session_key)
        user = get_user(request)
    return user if isinstance(user, User) and user.is_patient else None


def _is_own_page(origin: str, host: str) -> bool:
    """The port counts too: another program on this machine is another site."""
    allowed = validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS)
    same = origin.lower() in (f"http://{host.lower()}", f"https://{host.lower()}")
    return (allowed and same) or (bool(settings.PUBLIC_URL) and origin == settings.PUBLIC_URL)
