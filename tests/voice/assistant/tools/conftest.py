from datetime import datetime, time, timedelta

import pytest

from symptoms.medicines.models import Course
from tests.voice.assistant.tools.days import NOW, ago
from voice.assistant.results import Scope
from voice.assistant.steps import Frozen
from voice.assistant.tools.dispatch import run_step


@pytest.fixture(autouse=True)
def _wednesday_afternoon(time_machine):
    time_machine.move_to(NOW, tick=False)


@pytest.fixture
def scope(patient):
    return Scope(owner=patient, now=NOW, key="job:0")


@pytest.fixture
def ask(patient):
    def run(step, *, focus=()):
        return run_step(step, Scope(owner=patient, now=NOW, key="job:0", frozen=Frozen(focus=focus)))

    return run


@pytest.fixture
def had(log):
    """Logs something that many days ago, at 9 AM unless told otherwise."""

    def log_then(name, days_ago, *, hour=9, **values):
        return log(name, at=datetime.combine(ago(days_ago), time(), NOW.tzinfo) + timedelta(hours=hour), **values)

    return log_then


@pytest.fixture
def took(had):
    def log_dose(name, days_ago, value=None, unit="mg", **values):
        return had(name, days_ago, kind="medication", value=value, unit=unit if value else "", **values)

    return log_dose


@pytest.fixture
def prescribed(patient):
    def add(name, *, started=None, stopped=None, **values):
        days = {"started_on": started and ago(started), "stopped_on": stopped and ago(stopped)}
        return Course.objects.create(owner=patient, name=name, **days, **values)

    return add


@pytest.fixture
def behind(client, patient):
    """The entries on the page that a link opens."""
    client.force_login(patient)
    return lambda link: {entry.pk for entry in client.get(link.path).context["page"]}
