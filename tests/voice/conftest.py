import pytest

from tests.voice.conversation import Conversation


@pytest.fixture
def caller(patient):
    return Conversation(patient)
