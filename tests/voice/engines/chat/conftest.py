import pytest

from tests.loopback.chat import Chat
from tests.loopback.server import serving
from tests.voice.engines.chat.listener import PATIENCE, Listener
from voice.engines.chat import attempt, replier


@pytest.fixture
def chat():
    chat = Chat()
    with serving(chat) as chat.url:
        yield chat
    assert chat.violations == []


@pytest.fixture(autouse=True)
def _no_deadline_passes_by_accident(monkeypatch):
    for module, name in ((replier, "READ_WAIT"), (replier, "SHADOW_WAIT"), (attempt, "STALL_SECONDS")):
        monkeypatch.setattr(module, name, PATIENCE)


@pytest.fixture
async def listener(chat):
    listener = Listener(chat.url)
    yield listener
    await listener.engine.close()
