"""What a page may load, and which parts of the device it may ask for."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

Handler = Callable[[HttpRequest], HttpResponse]

CONTENT_SOURCES = {
    # This covers worklets, the service worker and the call's socket. Firefox judges the icon sprite by it alone.
    "default-src": ["'self'"],
    "base-uri": ["'none'"],
    "form-action": ["'self'"],
    "frame-ancestors": ["'none'"],
    "frame-src": ["'none'"],
    "object-src": ["'none'"],
}
PERMISSIONS = "microphone=(self), screen-wake-lock=(self), camera=(), display-capture=(), geolocation=(), payment=()"


def permissions_policy(get_response: Handler) -> Handler:
    def respond(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response["Permissions-Policy"] = PERMISSIONS
        return response

    return respond
