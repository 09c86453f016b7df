"""The one gate between a patient's words and any hosted model."""

from django.utils.crypto import salted_hmac

from accounts.models import User
from voice.engines.endpoints import Access, Endpoint
from voice.providers import faults, usage
from voice.providers.catalogue import configured_services
from voice.providers.models import Limits


def access_for(user: User) -> Access:
    """Read it afresh before sending anything: consent, caps and faults all change during a call."""
    endpoints, limits = _endpoints_for(user), Limits.current()
    seconds_left = usage.seconds_left(user, limits)
    if seconds_left == 0:
        endpoints.pop("live", None)
    return Access(
        **endpoints,
        live_seconds_left=seconds_left,
        speakable_characters=limits.speakable_characters,
        first_words_seconds=limits.first_words_seconds,
        safety_identifier=_identifier_of(user),
    )


def decider_access_for(user: User) -> Access:
    """The part of `access_for` that the hosted decider needs, which no cap affects."""
    return Access(openai=_endpoints_for(user).get("openai"), safety_identifier=_identifier_of(user))


def agreed_providers(user: User) -> set[str]:
    return set(user.consents.filter(withdrawn_at=None).values_list("provider", flat=True))


def _endpoints_for(user: User) -> dict[str, Endpoint]:
    agreed = agreed_providers(user)
    services = faults.working(configured_services()) if agreed else []
    return {service.name: service.endpoint for service in services if service.endpoint.provider in agreed}


def _identifier_of(user: User) -> str:
    return salted_hmac("juno.providers.person", str(user.pk), algorithm="sha256").hexdigest()[:32]
