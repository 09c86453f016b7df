from datetime import datetime, time

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from accounts.push.services import add_device
from symptoms.reminders import selectors, services
from symptoms.reminders.schedule import Schedule
from symptoms.reminders.tasks import sweep_reminders
from tests.loopback.push import PushService


class Day:
    """The patient's own clock, which starts on Monday 3 March 2025. New York's clocks go forward on the 9th."""

    def __init__(self, patient, time_machine):
        self.patient, self.time_machine = patient, time_machine
        self.becomes("03-03 06:00")

    def becomes(self, local):
        moment = datetime.fromisoformat(f"2025-{local}").replace(tzinfo=self.patient.zone)
        self.time_machine.move_to(moment.timestamp(), tick=False)

    def reaches(self, *moments):
        for local in moments:
            self.becomes(local)
            sweep_reminders()

    @property
    def due(self):
        return selectors.due(self.patient, timezone.now())


@pytest.fixture
def day(patient, time_machine):
    return Day(patient, time_machine)


@pytest.fixture
def push_service(settings):
    settings.PUSH_TO_LOOPBACK = True
    service = PushService()
    yield service
    service.close()


@pytest.fixture
def phone(patient, push_service):
    def taps(reply):
        sent = {"ticket": push_service.shown[-1]["ticket"], "reply": reply}
        return Client(enforce_csrf_checks=True).post(reverse("reply_from_notification"), sent)

    add_device(owner=patient, label="Phone", **push_service.subscription)
    push_service.taps = taps
    return push_service


@pytest.fixture
def remind(patient, day):
    def remind(*times, about="dose", medicine=None, text="", doses_left=None, **days):
        medicine = medicine or ("midodrine" if about in ("dose", "refill") else "")
        schedule = Schedule(times=tuple(map(time.fromisoformat, times)), **days)
        wish = services.Wish(about=about, schedule=schedule, medicine=medicine, text=text, doses_left=doses_left)
        return services.set_reminder(owner=patient, wish=wish)

    return remind


@pytest.fixture
def browser(client, patient, day):
    client.force_login(patient)
    return client
