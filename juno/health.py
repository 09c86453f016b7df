from django.contrib.auth.decorators import login_not_required
from django.core.cache import cache
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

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
