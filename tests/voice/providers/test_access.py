from datetime import UTC, datetime, timedelta

import pytest

from accounts.services import withdraw_consent
from tests.voice.providers.conftest import WARD
from voice.providers.access import access_for
from voice.providers.models import Limits, PatientCap
from voice.providers.usage import record_live_usage
from voice.thread.services import start_call


def test_nothing_is_sent_without_consent(patient, stranger, openai_key, chat):
    chat()
    stranger.consents.create(provider="openai")
    stranger.consents.create(provider=WARD)

    assert access_for(patient).recipients == []
    assert access_for(stranger).recipients == ["OpenAI", "Ward server"]


def test_consent_without_a_key_sends_nothing(patient):
    patient.consents.create(provider="openai")

    assert access_for(patient).recipients == []


def test_a_patient_agrees_and_then_withdraws(agreed, django_assert_max_num_queries):
    with django_assert_max_num_queries(6):
        access = access_for(agreed)
    assert (access.live.model, access.openai.model, access.live_seconds_left) == ("gpt-live-1.2", "gpt-6-luna", None)
    assert access.live.api_key not in repr(access)

    withdraw_consent(user=agreed, provider="openai")
    assert access_for(agreed).recipients == []


def test_forcing_the_cascade_takes_away_only_the_live_voice(agreed, settings):
    settings.JUNO_ENGINE = "cascade"

    access = access_for(agreed)
    assert access.live is None and access.openai


def test_the_safety_identifier_is_stable_and_tells_people_apart(patient, stranger):
    assert access_for(patient).safety_identifier == access_for(patient).safety_identifier
    assert access_for(patient).safety_identifier != access_for(stranger).safety_identifier


@pytest.mark.parametrize("elsewhere", ["https://other.invalid/v1", "http://ward.invalid/v1", "https://ward.invalid:8/"])
def test_moving_an_endpoint_does_not_move_the_consent(patient, chat, elsewhere):
    endpoint = chat(base_url="https://Ward.invalid/v1")
    patient.consents.create(provider="https://ward.invalid")
    assert access_for(patient).chat_primary

    endpoint.base_url = elsewhere
    endpoint.save()
    assert access_for(patient).chat_primary is None


def test_the_shadow_needs_its_own_consent_even_on_the_same_host(patient, chat):
    chat("primary")
    chat("shadow")
    patient.consents.create(provider=WARD)
    assert access_for(patient).chat_shadow is None

    patient.consents.create(provider=f"shadow:{WARD}")
    assert access_for(patient).chat_shadow


def test_an_endpoint_waits_for_its_key(patient, chat, monkeypatch):
    chat(key_name="WARD_API_KEY")
    patient.consents.create(provider=WARD)
    assert access_for(patient).chat_primary is None

    monkeypatch.setenv("WARD_API_KEY", "ward-key")
    assert access_for(patient).chat_primary.api_key == "ward-key"


def test_a_saved_endpoint_loses_its_key_when_the_operator_gives_it_another_address(patient, chat, monkeypatch):
    chat(key_name="WARD_API_KEY")
    patient.consents.create(provider=WARD)
    monkeypatch.setenv("WARD_API_KEY", "ward-key")

    monkeypatch.setenv("WARD_BASE_URL", f"{WARD}/v1/")
    assert access_for(patient).chat_primary
    monkeypatch.setenv("WARD_BASE_URL", "http://127.0.0.1:7/v1")
    assert access_for(patient).chat_primary is None


@pytest.mark.parametrize("name", ["OPENAI_API_KEY", "JUNO_SECRET_KEY"])
def test_a_secret_stays_home_even_if_a_row_names_it(agreed, chat, monkeypatch, name):
    monkeypatch.setenv(name, "secret")
    chat(key_name=name)
    agreed.consents.create(provider=WARD)

    assert access_for(agreed).chat_primary is None


def test_when_the_minutes_run_out_only_the_live_voice_stops(agreed, time_machine):
    time_machine.move_to(datetime(2026, 3, 2, 18, tzinfo=UTC))
    Limits.objects.create(daily_minutes=2)
    call = start_call(owner=agreed)
    for seconds in (30, 70, 65):  # running totals, the last of them late
        record_live_usage(call=call, session_id="first", seconds=seconds)
    assert access_for(agreed).live_seconds_left == 50

    record_live_usage(call=call, session_id="second", seconds=55)
    call.delete()
    access = access_for(agreed)
    assert (access.live, access.live_seconds_left) == (None, 0) and access.openai


def test_the_providers_final_count_stands(agreed):
    call = start_call(owner=agreed)
    record_live_usage(call=call, session_id="s", seconds=62)
    record_live_usage(call=call, session_id="s", seconds=60, close_reason="expired", confirmed=True)
    record_live_usage(call=call, session_id="s", seconds=64)

    assert list(agreed.live_usage.values_list("seconds", "close_reason", "confirmed")) == [(60, "expired", True)]


def test_the_cap_starts_again_at_the_patients_own_midnight(agreed, time_machine):
    Limits.objects.create(daily_minutes=10)
    call = start_call(owner=agreed)
    time_machine.move_to(datetime(2026, 3, 2, 23, 59, tzinfo=agreed.zone).astimezone(UTC), tick=False)
    record_live_usage(call=call, session_id="s", seconds=300)
    assert access_for(agreed).live_seconds_left == 300

    time_machine.shift(timedelta(minutes=3))
    record_live_usage(call=call, session_id="s", seconds=480)
    assert access_for(agreed).live_seconds_left == 480


@pytest.mark.parametrize(("own_cap", "seconds_left"), [(0, 0), (30, 1800), (None, None)])
def test_one_patients_cap_takes_the_place_of_everyones(agreed, stranger, own_cap, seconds_left):
    Limits.objects.create(daily_minutes=10)
    PatientCap.objects.create(patient=agreed, daily_minutes=own_cap)

    assert access_for(agreed).live_seconds_left == seconds_left
    assert access_for(stranger).live_seconds_left == 600
