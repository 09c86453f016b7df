import pytest
from django.test import Client

from tests.loopback.chat import Chat
from tests.loopback.server import serving
from voice.providers.models import ChatEndpoint


@pytest.fixture
def office(admin):
    browser = Client()
    browser.force_login(admin)
    return browser


@pytest.fixture
def endpoints(db):
    """Nothing is sent to them."""
    for role, model in (("primary", "heron"), ("shadow", "otter")):
        ChatEndpoint.objects.create(role=role, label=f"{model} host", base_url="http://127.0.0.1:9/v1", model=model)


@pytest.fixture
def chat(endpoints):
    chat = Chat(key=None)
    with serving(chat) as url:
        ChatEndpoint.objects.update(base_url=url)
        yield chat
    assert chat.violations == []
