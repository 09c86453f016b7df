import openai
import pytest
from aiohttp import web

from tests.loopback.chat import Chat, Refuse
from tests.loopback.server import KEY, serving
from tests.voice.engines.chat.listener import endpoint
from voice.engines.chat import Unusable, probe_chat
from voice.engines.endpoints import classify


@pytest.fixture
def _openai_in_the_environment(monkeypatch):
    for name in ("OPENAI_API_KEY", "OPENAI_ADMIN_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID"):
        monkeypatch.setenv(name, "for-openai")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Gateway: for-openai\nauthorization: Bearer for-openai")


@pytest.mark.usefixtures("_openai_in_the_environment")
@pytest.mark.parametrize("key", ["", KEY])
async def test_another_server_gets_nothing_that_is_meant_for_openai(key):
    chat = Chat(key=key)
    chat.answers("local", "Yesterday, at 6.")
    with serving(chat) as url:
        await probe_chat(endpoint(url, "local", api_key=key))

    assert "for-openai" not in repr(chat.requests)
    assert chat.requests[0].body.keys() == {"model", "messages", "stream", "stream_options"}


@pytest.mark.parametrize("provider", ["openai", "shadow:openai"])
async def test_openai_is_told_not_to_store_the_reply(chat, provider):
    chat.answers("luna", "Yesterday, at 6.")
    await probe_chat(endpoint(chat.url, "luna", provider=provider, reasoning_effort="none"))
    assert (chat.requests[0].body["store"], chat.requests[0].body["reasoning_effort"]) == (False, "none")


async def test_words_are_not_redirected_to_a_host_that_nobody_agreed_to(chat):
    async def redirect(request):
        raise web.HTTPTemporaryRedirect(f"{chat.url}/chat/completions")

    moved = Chat()
    moved.routes = [web.post("/v1/chat/completions", redirect)]
    with serving(moved) as url, pytest.raises(openai.APIStatusError):
        await probe_chat(endpoint(url, "primary"))
    assert chat.requests == []


async def test_a_probe_says_what_it_saw(chat):
    chat.answers("primary", "Yesterday, ", "at 6.")
    assert 'primary said "Yesterday, at 6."' in await probe_chat(endpoint(chat.url, "primary"))


async def test_a_probe_raises_the_cause(chat):
    chat.answers("primary", Refuse(429, "insufficient_quota"))
    with pytest.raises(openai.APIStatusError) as raised:
        await probe_chat(endpoint(chat.url, "primary"))
    assert classify(raised.value).code == "insufficient_quota"

    chat.answers("primary", "**Yesterday**.")
    with pytest.raises(Unusable, match="markup"):
        await probe_chat(endpoint(chat.url, "primary"))
