"""A busy server's calls seldom poll, so they are told when their patient changes something on a page or by the API."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

from accounts.models import User
from voice.thread.notify import nudge_open

Handler = Callable[[HttpRequest], HttpResponse]

_READING = ("GET", "HEAD", "OPTIONS")


def nudge_after_changes(get_response: Handler) -> Handler:
    def respond(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        # Only now, since the API knows its user only once the view has run.
        if request.method not in _READING and response.status_code < 400 and isinstance(request.user, User):
            nudge_open(request.user.calls.filter(connected=True))
        return response

    return respond
