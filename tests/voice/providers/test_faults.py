from datetime import timedelta

import httpx2
import openai
import pytest
from django.utils import timezone

from tests.voice.providers.conftest import WARD
from voice.engines.endpoints import FATAL_CODES, Fault, classify
from voice.providers.access import access_for
from voice.providers.causes import CAUSES
from voice.providers.faults import MOST_FAULTS, record_fault
from voice.providers.models import ProviderFault


def fail(code, *, provider="openai", purpose="live", **more):
    record_fault(provider=provider, purpose=purpose, code=code, fatal=code in FATAL_CODES, **more)


def error_from_the_sdk(status, body):
    transport = httpx2.MockTransport(lambda request: httpx2.Response(status, json=body))
    with (
        openai.OpenAI(api_key="k", max_retries=0, http_client=httpx2.Client(transport=transport)) as client,
        pytest.raises(openai.APIStatusError) as raised,
    ):
        client.models.list()
    return raised.value


@pytest.mark.parametrize(
    ("status", "body", "fault"),
    [
        (401, {"error": {"code": "invalid_api_key"}}, Fault("invalid_api_key", True)),
        (401, "Unauthorized", Fault("invalid_api_key", True)),
        (401, {"error": {"message": "Missing scopes: api.decisions.write"}}, Fault("forbidden", True)),
        (400, [{"error": {"code": 400, "message": "Please pass a valid API key"}}], Fault("invalid_api_key", True)),
        (429, {"error": {"code": "insufficient_quota"}}, Fault("insufficient_quota", True)),
        (429, {"error": {"code": None}}, Fault("rate_limit_exceeded", False)),
        (404, {"error": {"code": "model_not_found"}}, Fault("model_not_found", True)),
        (400, {"error": {"code": "headache"}}, Fault("http_400", False)),
        (503, None, Fault("http_503", False)),
    ],
)
def test_what_a_providers_answer_means(status, body, fault):
    assert classify(error_from_the_sdk(status, body)) == fault


def test_a_timeout_or_a_drop_is_worth_another_try():
    assert classify(TimeoutError()) == Fault("timeout", False)
    assert classify(ConnectionResetError()) == Fault("connection_failed", False)


def test_every_fatal_fault_has_a_cause_in_plain_words():
    assert CAUSES.keys() >= FATAL_CODES


def test_a_bad_key_suspends_that_provider_alone_until_the_key_changes(agreed, chat, settings):
    chat()
    agreed.consents.create(provider=WARD)
    fail("invalid_api_key")
    assert access_for(agreed).recipients == ["Ward server"]

    settings.OPENAI_API_KEY = "sk-new"
    assert access_for(agreed).live


def test_a_suspension_lasts_an_hour(agreed, time_machine):
    fail("insufficient_quota")
    time_machine.move_to(timezone.now() + timedelta(minutes=59))
    assert access_for(agreed).live is None

    time_machine.shift(timedelta(minutes=2))
    assert access_for(agreed).live


def test_a_key_that_may_not_use_decisions_still_speaks(agreed):
    fail("forbidden", purpose="decisions")

    access = access_for(agreed)
    assert access.openai is None and access.live


def test_a_misspelt_model_spares_the_fallback_and_is_mended_by_an_edit(patient, chat):
    primary = chat("primary", model="smoll")
    chat("fallback")
    patient.consents.create(provider=WARD)
    fail("model_not_found", provider=WARD, purpose="chat", model="smoll")
    access = access_for(patient)
    assert access.chat_primary is None and access.chat_fallback

    primary.model = "large"
    primary.save()
    assert access_for(patient).chat_primary


def test_a_passing_fault_is_counted_and_suspends_nothing(agreed):
    for _ in range(3):
        fail("http_503")

    assert ProviderFault.objects.get().count == 3
    assert access_for(agreed).live


def test_a_provider_that_invents_codes_stores_no_words_and_lifts_no_suspension(agreed):
    fail("invalid_api_key")
    for number in range(MOST_FAULTS + 5):
        fail(f"code_{number}")
    fail("She said: my chest hurts")

    assert ProviderFault.objects.count() == MOST_FAULTS
    assert ProviderFault.objects.first().code == "unknown"
    assert access_for(agreed).live is None
