from datetime import timedelta
from typing import Any

from django import template
from django.conf import settings
from django.db.models import Q
from django.utils import timezone

from voice.providers import faults
from voice.providers.catalogue import configured_services, setup_problems
from voice.providers.causes import explain
from voice.providers.models import ProviderFault

register = template.Library()

MOST_SHOWN = 8


@register.inclusion_tag("admin/providers/state.html")
def hosted_state() -> dict[str, Any]:
    """For the admin's front page. A fatal fault stays there after its pause is over, until it is dealt with."""
    services = configured_services()
    paused = faults.suspensions(services)
    notable = ProviderFault.objects.filter(Q(fatal=True) | Q(last_at__gt=timezone.now() - timedelta(days=1)))
    current = [fault for fault in notable.order_by("-fatal", "-last_at") if faults.setup_unchanged(fault, services)]
    return {
        "problems": setup_problems(),
        "has_openai_key": bool(settings.OPENAI_API_KEY),
        "faults": [
            {
                "fault": fault,
                "label": next(
                    (each.endpoint.label for each in services if each.endpoint.provider == fault.provider),
                    fault.provider,
                ),
                "cause": explain(fault.code),
                "paused_until": fault.last_at + faults.SUSPENSION if fault in paused else None,
            }
            for fault in current[:MOST_SHOWN]
        ],
    }
