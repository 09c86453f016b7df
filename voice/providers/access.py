"""The one gate between a patient's words and any hosted model."""

from django.utils.crypto import salted_hmac

from accounts.models import User
from voice.engines.endpoints import Access
from voice.providers import faults, usage
from voice.providers.catalogue import configured_services
from voice.providers.models import Limits


def access_for(user: User) -> Access:
    """Read it afresh before sending anything: consent, caps and faults all change during a call."""
    agreed = agreed_providers(user)
    services = faults.working(configured_services()) if agreed else []
    endpoints = {service.name: service.endpoint for service in services if service.endpoint.provider in agreed}
    limits = Limits.current()
    seconds_left = usage.seconds_left(user, limits)
    if seconds_left == 0:
        endpoints.pop("live", None)
    return Access(
        **endpoints,
        live_seconds_left=seconds_left,
        speakable_characters=limits.speakable_characters,
        first_words_seconds=limits.first_words_seconds,
        safety_identifier=salted_hmac("juno.providers.person", str(user.pk), algorithm="sha256").hexdigest()[:32],
    )


def agreed_providers(user: User) -> set[str]:
    return set(user.consents.filter(withdrawn_at=None).values_list("provider", flat=True))
