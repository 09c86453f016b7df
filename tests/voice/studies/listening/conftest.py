import pytest
import time_machine
from django.utils import timezone

from tests.voice.studies.builders import make_round
from tests.voice.studies.listening.guests import Guest


@pytest.fixture
def clock():
    with time_machine.travel(timezone.now(), tick=False) as clock:
        yield clock


@pytest.fixture
def round(db):
    return make_round("Alder", "Birch")


@pytest.fixture
def guest(round, clock):
    return lambda: Guest(round, clock)


@pytest.fixture
def sam(guest):
    return guest()
