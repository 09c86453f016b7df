import pytest
from django.apps import apps
from django.core import serializers

from tests.voice.conversation import Conversation


@pytest.fixture
def chat(patient):
    """Starts a typed call, and gives a function that sends one turn and returns the reply."""

    def start(user=patient):
        conversation = Conversation(user, sound=False)

        def send(text):
            before = len(conversation.heard)
            conversation.types(text)
            conversation.listens()
            conversation.pauses(0.5)
            return " ".join(conversation.heard[before:])

        send.call = conversation.call
        return send

    return start


@pytest.fixture
def everything_stored(db):
    def dump():
        rows = (row for model in apps.get_models() for row in model._base_manager.all())
        return serializers.serialize("json", rows).lower()

    return dump
