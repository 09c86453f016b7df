import pytest
from django.test import Client

from voice.providers.models import ChatEndpoint
from voice.thread import notify

WARD = "http://127.0.0.1:8"  # a self-hosted server; nothing is sent to it


@pytest.fixture
def openai_key(settings):
    settings.OPENAI_API_KEY = "sk-of-this-installation"


@pytest.fixture
def agreed(patient, openai_key):
    """A patient who has agreed to OpenAI."""
    patient.consents.create(provider="openai")
    return patient


@pytest.fixture
def chat(db):
    def add(role="primary", **values):
        defaults = {"label": "Ward server", "base_url": f"{WARD}/v1", "model": "small"}
        return ChatEndpoint.objects.create(role=role, **defaults | values)

    return add


@pytest.fixture
def office(admin):
    """The admin's browser."""
    browser = Client()
    browser.force_login(admin)
    return browser


@pytest.fixture
def nudged(transactional_db, monkeypatch):
    calls = []
    monkeypatch.setattr(notify, "nudge", calls.append)
    return calls
