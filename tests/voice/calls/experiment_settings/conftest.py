import pytest

from tests.voice.conversation import Conversation
from voice.studies.experiments import assigning
from voice.thread.call_settings import CallSettings


class Hook:
    def __init__(self):
        self.answer, self.kinds = CallSettings(), []

    def gives(self, **values):
        self.answer = CallSettings(**values)

    def __call__(self, call, kind):
        self.kinds.append(kind)
        if isinstance(self.answer, Exception):
            raise self.answer
        return self.answer


@pytest.fixture
def hook(monkeypatch):
    monkeypatch.setattr(assigning, "settings_for", hook := Hook())
    return hook


@pytest.fixture
def calls(patient, hook):
    """Starts a call that is given those settings."""

    def calls(*, greet=False, by=patient, **values):
        hook.gives(**values)
        return Conversation(by, greet=greet, cast=True)

    return calls
