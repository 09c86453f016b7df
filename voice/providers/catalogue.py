"""What this installation is set up to use, whoever has agreed to it."""

from dataclasses import dataclass

from django.conf import settings
from django.utils.translation import gettext as _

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

    @property
    def title(self) -> str:
        use = {Purpose.LIVE: "GPT-Live", Purpose.DECISIONS: "Decisions"}.get(self.purpose)
        return f"{use or self.name.replace('_', ' ').capitalize()} ({self.endpoint.label}, {self.endpoint.model})"


def configured_services() -> list[Service]:
    """Those that have their key."""
    chats = sorted(ChatEndpoint.objects.all(), key=lambda chat: ChatRole.values.index(chat.role))
    services = [Service("openai", Purpose.DECISIONS, _openai(DECISIONS_MODEL)), *map(chat_service, chats)]
    if settings.JUNO_ENGINE != "cascade":
        services.insert(0, Service("live", Purpose.LIVE, _openai(LIVE_MODEL)))
    return [service for service in services if service.endpoint.api_key]


def setup_problems() -> list[str]:
    """What was asked for but can't be used, each with what to do."""
    problems = [_missing_key(chat) for chat in ChatEndpoint.objects.all() if not chat_service(chat).endpoint.api_key]
    if settings.JUNO_ENGINE == "live" and not settings.OPENAI_API_KEY:
        problems.append(_("JUNO_ENGINE is live, but there is no key. Set OPENAI_API_KEY, and restart Juno."))
    return problems


def _missing_key(chat: ChatEndpoint) -> str:
    names = {"chat": chat, "key": chat.key_name}
    if addresses.may_send(key_name=chat.key_name, base_url=chat.base_url):
        return _("The chat endpoint “%(chat)s” has no key. Set %(key)s, and restart Juno.") % names
    return _("The chat endpoint “%(chat)s” may not be sent %(key)s. Change its base URL or its key variable.") % names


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
