"""How fast one address may use the pages that need no account."""

from collections.abc import Callable
from functools import wraps
from math import ceil
from typing import Any

from allauth.account.adapter import get_adapter
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.template.loader import render_to_string
from redis import RedisError
from rest_framework.throttling import SimpleRateThrottle

from accounts.access import View


class AddressLimit(SimpleRateThrottle):
    """The rates are generous, because a clinic or a phone network puts many listeners behind one address."""

    def get_cache_key(self, request: Any, view: Any) -> str:
        # allauth knows how many proxies to believe; DRF's own reading would believe any header.
        return f"studies:{self.scope}:{get_adapter().get_client_ip(request)}"

    def admits(self, request: Any) -> bool:
        try:
            return self.allow_request(request, None)  # type: ignore[arg-type]
        except RedisError:
            return True  # answers live in the database, so a study can go on without Redis


class Reading(AddressLimit):
    scope, rate = "reading", "1200/min"


class Answering(AddressLimit):
    scope, rate = "answering", "300/min"


class Joining(AddressLimit):
    scope, rate = "joining", "60/min"


def _limited(*, posts: type[AddressLimit]) -> Callable[[View], View]:
    def guard(view: View) -> View:
        @wraps(view)
        def within_the_limit(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
            limit = posts() if request.method == "POST" else Reading()
            if limit.admits(request):
                return view(request, *args, **kwargs)
            wait = str(ceil(limit.wait() or 60))
            return HttpResponse(render_to_string("429.html"), status=429, headers={"Retry-After": wait})

        return within_the_limit

    return guard


public_limit = _limited(posts=Answering)
joining_limit = _limited(posts=Joining)  # for a view whose POST adds a listener
