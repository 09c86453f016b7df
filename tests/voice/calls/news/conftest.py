from datetime import timedelta
from itertools import count

import pytest
from django.utils import timezone

from tests.voice.conversation import Conversation
from voice.assistant.announcing import announce
from voice.assistant.models import Announcement


@pytest.fixture
def call(patient):
    """Starts one today, since approvals and jobs expire by the real clock."""
    return lambda **options: Conversation(patient, start=timezone.now().astimezone(patient.zone), **options)


@pytest.fixture
def caller(call):
    return call()


@pytest.fixture
def headaches(log):
    return [log("headache", severity=4 + days, at=timezone.now() - timedelta(days=days)) for days in (1, 2, 3)]


@pytest.fixture
def assistant_says(patient):
    """As a job would, at a moment of the test's choosing."""
    keys = count()

    def say(text, *, kind=Announcement.Kind.RESULT, key=None, job=None, **options):
        return announce(owner=patient, job=job, key=key or f"job:{next(keys)}", kind=kind, text=text, **options)

    return say
