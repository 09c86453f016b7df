import pytest

from tests.loopback import live_script, live_session
from tests.loopback.live_cast import Cast
from tests.loopback.server import KEY, serving
from voice.engines.live import session


@pytest.fixture
def live(settings, monkeypatch):
    """Quicker than the real service. How its delays are met is tested on a controlled clock."""
    monkeypatch.setattr(live_session, "ACKNOWLEDGED_AFTER_MS", 0)
    monkeypatch.setattr(live_script, "LATE_MS", 0)
    monkeypatch.setattr(session, "START_WAIT", 30)  # the first session loads the SDK's types, on both sides
    monkeypatch.setattr(session, "MUTE_SERVICE", 30)
    live = Cast()
    live.lines = {"juno": "Okay.", "doctor": "I see."}
    with serving(live) as settings.OPENAI_BASE_URL:
        settings.OPENAI_API_KEY = KEY
        yield live
    assert live.violations == []
