"""What a patient is asked to agree to, and their answer."""

from dataclasses import dataclass, field
from datetime import datetime
from urllib.parse import urlsplit

from django.conf import settings

from accounts.models import User
from accounts.services import OPENAI, give_consent, withdraw_consent
from voice.providers.catalogue import SHADOW, Service, configured_services
from voice.thread.notify import nudge_open


class NotOffered(Exception):
    """Nothing is set up at that provider, so the patient can't have read what they would be agreeing to."""


@dataclass
class Choice:
    provider: str
    agreed_at: datetime | None
    services: list[Service] = field(default_factory=list)  # none, once the provider is no longer used

    @property
    def is_shadow(self) -> bool:
        return self.provider.startswith(SHADOW)

    @property
    def is_openai(self) -> bool:
        return self.provider.removeprefix(SHADOW) == OPENAI

    @property
    def address(self) -> str:
        return settings.OPENAI_BASE_URL if self.is_openai else self.provider.removeprefix(SHADOW)

    @property
    def host(self) -> str:
        return urlsplit(self.address).netloc.rpartition("@")[2]

    @property
    def is_encrypted(self) -> bool:
        return self.address.startswith("https:")

    @property
    def label(self) -> str:
        if self.is_openai:
            return "OpenAI"
        return self.services[0].endpoint.label if self.services else self.host

    @property
    def purposes(self) -> set[str]:
        return {service.purpose for service in self.services}


def choices_for(user: User) -> list[Choice]:
    """A consent that stands is listed even if its provider is gone, as it would count again if that came back."""
    agreed = dict(user.consents.filter(withdrawn_at=None).values_list("provider", "given_at"))
    services = configured_services()
    providers = dict.fromkeys([*(service.endpoint.provider for service in services), *agreed])
    return [
        Choice(provider, agreed.get(provider), [each for each in services if each.endpoint.provider == provider])
        for provider in providers
    ]


def agree(*, user: User, provider: str) -> None:
    if not any(service.endpoint.provider == provider for service in configured_services()):
        raise NotOffered
    give_consent(user=user, provider=provider)
    nudge_open(user.calls.all())


def withdraw(*, user: User, provider: str) -> None:
    withdraw_consent(user=user, provider=provider)
    nudge_open(user.calls.all())
