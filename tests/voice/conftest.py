import pytest

from tests.loopback.decisions import FakeDecider
from tests.loopback.server import KEY, serving
from tests.voice.conversation import Conversation


@pytest.fixture
def caller(patient):
    return Conversation(patient)


@pytest.fixture
def model(settings):
    """The hosted decider, on loopback."""
    fake = FakeDecider()
    with serving(fake) as url:
        settings.OPENAI_BASE_URL, settings.OPENAI_API_KEY = url, KEY
        yield fake
    assert fake.rejected == []
