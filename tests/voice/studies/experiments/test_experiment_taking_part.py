from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from voice.studies.experiments.patients.selectors import consents_of
from voice.studies.experiments.patients.services import set_participation
from voice.studies.experiments.signals import withdrawn
from voice.studies.scoring.models import Rating

PAGE = "/settings/taking-part/"


@pytest.fixture
def browser(client, patient):
    client.force_login(patient)
    return client


@pytest.fixture
def withdrawals():
    heard = []

    def receive(owner, consents, **_):
        heard.append((owner, consents))

    withdrawn.connect(receive)
    yield heard
    withdrawn.disconnect(receive)


@pytest.fixture
def call(patient):
    set_participation(owner=patient, takes_part=True)
    call = patient.calls.create(ended_at=timezone.now())
    says(patient, call=call)
    return call


def says(patient, *, hours_ago=0, **values):
    sequence, at = patient.turns.count() + 1, timezone.now() - timedelta(hours=hours_ago)
    patient.turns.create(key=sequence, sequence=sequence, speaker="patient", text="Tired", spoken_at=at, **values)


def is_asked(browser, call):
    shown = "how was that call" in browser.get(reverse("call_rating", args=[call.pk])).text
    assert browser.get(reverse("api-call-rating", args=[call.pk])).json()["may_ask"] == shown
    return shown


@pytest.mark.parametrize("consent", ["takes_part", "reviewed", "turns_read"])
def test_each_consent_is_off_until_given_and_is_given_alone(browser, patient, stranger, consent):
    assert f'name="agree" value="{consent}"' in browser.get(PAGE).text
    assert consents_of(patient) == set()
    assert f'name="withdraw" value="{consent}"' in browser.post(PAGE, {"agree": consent}, follow=True).text
    assert (consents_of(patient), consents_of(stranger)) == ({consent}, set())


def test_a_withdrawal_announces_only_what_was_withdrawn_and_only_once(browser, patient, withdrawals):
    set_participation(owner=patient, takes_part=True, reviewed=True, turns_read=True)
    for consent in ("reviewed", "reviewed", "all"):
        browser.post(PAGE, {"withdraw": consent})
    assert withdrawals == [(patient, {"reviewed"}), (patient, {"takes_part", "turns_read"})]
    assert consents_of(patient) == set()


@pytest.mark.parametrize("answer", [{}, {"agree": "all"}, {"agree": "owner"}, {"agree": "reviewed", "withdraw": "all"}])
def test_an_unclear_answer_changes_nothing(browser, patient, answer):
    set_participation(owner=patient, takes_part=True)
    assert "nothing has changed" in browser.post(PAGE, answer, follow=True).text
    assert consents_of(patient) == {"takes_part"}


def test_one_tap_rates_a_call_and_another_corrects_it(browser, call):
    address = reverse("call_rating", args=[call.pk])
    assert is_asked(browser, call)
    browser.post(address, {"value": -1})
    assert 'value="0" aria-pressed="true"' in browser.post(address, {"value": 0}).text
    assert browser.post(address, {"value": 2}).status_code == 400
    assert Rating.objects.get().value == 0


def test_nobody_is_asked_who_does_not_take_part_or_said_nothing(browser, patient, call):
    assert not is_asked(browser, patient.calls.create())
    set_participation(owner=patient, takes_part=False)
    assert not is_asked(browser, call)


@pytest.mark.parametrize("level", ["check", "emergency"])
def test_nobody_is_asked_after_an_alarm_even_one_that_is_no_longer_on_screen(browser, patient, call, level):
    says(patient, call=call, safety_level=level)
    assert not is_asked(browser, call)


@pytest.mark.parametrize(("hours_ago", "asked"), [(23, False), (25, True)])
def test_an_emergency_in_a_message_keeps_the_question_away_for_a_day(browser, patient, call, hours_ago, asked):
    says(patient, hours_ago=hours_ago, safety_level="emergency")
    assert is_asked(browser, call) == asked


def test_so_does_guidance_in_another_call_that_came_from_silence(browser, patient, call):
    patient.calls.create(safety_level="emergency")
    assert not is_asked(browser, call)


def test_the_api_rates_a_call_and_refuses_anything_but_a_rating(api, call):
    address = reverse("api-call-rating", args=[call.pk])
    assert api.get(address).json()["value"] is None
    assert api.put(address, {"value": 1}).json() == {"value": 1, "may_ask": True}
    for body in ({}, {"value": 2}, {"value": True}, {"value": 0.5}, {"value": None}, {"value": 0, "why": "x"}, [0]):
        assert api.put(address, body).status_code == 400
    assert Rating.objects.get().value == 1
