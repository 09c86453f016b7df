"""What this installation is set up to use, whoever has agreed to it."""

from dataclasses import dataclass

from django.conf import settings

from accounts.services import OPENAI
from voice.engines.endpoints import Endpoint
from voice.providers import addresses
from voice.providers.models import ChatEndpoint, ChatRole, Purpose

LIVE_MODEL = "gpt-live-1.2"
DECISIONS_MODEL = "gpt-6-luna"
SHADOW = "shadow:"  # before a provider's key, as the shadow needs a consent of its own


@dataclass(frozen=True)
class Service:
    name: str  # the field of Access that it fills
    purpose: Purpose
    endpoint: Endpoint


def configured_services() -> list[Service]:
    """Those that have their key."""
    chats = sorted(ChatEndpoint.objects.all(), key=lambda chat: ChatRole.values.index(chat.role))
    services = [Service("openai", Purpose.DECISIONS, _openai(DECISIONS_MODEL)), *map(chat_service, chats)]
    if settings.JUNO_ENGINE != "cascade":
        services.insert(0, Service("live", Purpose.LIVE, _openai(LIVE_MODEL)))
    return [service for service in services if service.endpoint.api_key]


def chat_service(chat: ChatEndpoint) -> Service:
    endpoint = Endpoint(
        provider=(SHADOW if chat.role == ChatRole.SHADOW else "") + addresses.provider_at(chat.base_url),
        label=chat.label,
        base_url=chat.base_url,
        api_key=addresses.key_for(key_name=chat.key_name, base_url=chat.base_url),
        model=chat.model,
        reasoning_effort=chat.reasoning_effort,
    )
    return Service(f"chat_{chat.role}", Purpose.CHAT, endpoint)


def _openai(model: str) -> Endpoint:
    return Endpoint(OPENAI, "OpenAI", settings.OPENAI_BASE_URL, settings.OPENAI_API_KEY, model)
