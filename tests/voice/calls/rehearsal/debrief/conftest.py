import pytest
import time_machine
from django.urls import reverse

from tests.voice.conversation import START


@pytest.fixture(autouse=True)
def clock():
    with time_machine.travel(START) as traveller:
        yield traveller


@pytest.fixture
def visit(client, patient):
    """Opens a rehearsal's debrief, or sends one of its forms and opens what follows."""
    client.force_login(patient)

    def go(rehearsal, action="debrief", **data):
        url = reverse(f"rehearsal-{action}", args=[rehearsal.call_id])
        return client.get(url) if action == "debrief" else client.post(url, data, follow=True)

    return go
