from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.cache import patch_cache_control

Handler = Callable[[HttpRequest], HttpResponse]


def personal_responses(get_response: Handler) -> Handler:
    """Shows times in the user's zone, and keeps what they see out of every cache."""

    def respond(request: HttpRequest) -> HttpResponse:
        was_signed_in = request.user.is_authenticated
        with timezone.override(request.user.zone if request.user.is_authenticated else None):
            response = get_response(request)
        # Asked again, because a token is only read by the view.
        if was_signed_in or request.user.is_authenticated:
            patch_cache_control(response, no_store=True)
        return response

    return respond
