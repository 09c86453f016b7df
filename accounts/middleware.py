import logging
from collections.abc import Callable
from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.cache import patch_cache_control
from django.utils.deprecation import MiddlewareMixin
from redis import RedisError

logger = logging.getLogger(__name__)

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


class RedisIsAway(MiddlewareMixin):
    """Signing in waits for Redis, as guesses can't be counted without it."""

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if not isinstance(exception, RedisError):
            return None
        logger.error("A page could not reach Redis.")
        return render(request, "503.html", status=HTTPStatus.SERVICE_UNAVAILABLE)
