from random import Random

import pytest

from tests.voice.studies.experiments.bandit.builders import volunteers
from voice.studies.experiments import assigning


@pytest.fixture
def volunteer(db):
    return volunteers(1)[0]


@pytest.fixture(autouse=True)
def dice(monkeypatch):
    monkeypatch.setattr(assigning, "dice", Random(1))
    return assigning.dice


@pytest.fixture
def draws_the_variant(dice):
    dice.choices = lambda arms, shares: arms[-1:]
