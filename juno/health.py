from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.core.cache import cache
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from prometheus_client import CONTENT_TYPE_LATEST

from juno.metrics import exposition
from voice.thread.models import Call


@login_not_required
@never_cache
@require_safe
def readyz(request: HttpRequest) -> JsonResponse:
    """The speech models load before the server listens, so what is left to try is what can go away."""
    probes = {"database": Call.objects.exists, "redis": lambda: cache.get("readyz")}
    for name, probe in probes.items():
        try:
            probe()
        except Exception:
            return JsonResponse({"ready": False, "unavailable": name}, status=503)
    return JsonResponse({"ready": True})


@login_not_required
@never_cache
@require_safe
def metrics(request: HttpRequest) -> HttpResponse:
    if not settings.METRICS_TOKEN:
        raise Http404
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not constant_time_compare(token.strip(), settings.METRICS_TOKEN):
        advice = "Send JUNO_METRICS_TOKEN as a bearer token.\n"
        return HttpResponse(advice, "text/plain", status=401, headers={"WWW-Authenticate": "Bearer"})
    return HttpResponse(exposition(), CONTENT_TYPE_LATEST)
