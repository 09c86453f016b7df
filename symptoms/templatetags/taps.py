from datetime import timedelta
from typing import Any

from django import template
from django.utils import timezone

from accounts.models import User
from symptoms.taps import offers, services

register = template.Library()

UNDO_SHOWN_FOR = timedelta(minutes=10)


@register.inclusion_tag("taps/taps.html")
def one_tap(patient: User) -> dict[str, Any]:
    return {
        "as_usual": offers.AS_USUAL,
        "crashed": offers.CRASHED,
        "frequent": offers.frequent(patient),
        "tapped": services.taps(patient, timezone.now() - UNDO_SHOWN_FOR).first(),
    }
