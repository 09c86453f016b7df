"""A model at a provider, whichever role it has."""

from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from voice.engines.endpoints import Endpoint
from voice.providers.catalogue import SHADOW, configured_services


class Contender(NamedTuple):
    provider: str
    model: str

    @classmethod
    def named(cls, provider: str, model: str) -> "Contender":
        return cls(provider.removeprefix(SHADOW), model)


class Matchup(NamedTuple):
    primary: Contender
    shadow: Contender


def configured_endpoints() -> tuple[Endpoint, Endpoint]:
    """The primary and the shadow."""
    endpoints = {service.name: service.endpoint for service in configured_services()}
    if "chat_primary" not in endpoints:
        raise ValidationError(_("No primary chat endpoint is set up, or its key is missing."))
    if "chat_shadow" not in endpoints:
        raise ValidationError(_("No shadow chat endpoint is set up, or its key is missing."))
    return endpoints["chat_primary"], endpoints["chat_shadow"]


def current_matchup() -> Matchup | None:
    try:
        return Matchup(*(Contender.named(each.provider, each.model) for each in configured_endpoints()))
    except ValidationError:
        return None
