import pytest
from django.urls import reverse

from tests.voice.providers.conftest import WARD
from voice.providers.access import access_for
from voice.providers.models import Limits
from voice.thread.services import end_call, start_call

PAGE = reverse("hosted")


@pytest.fixture(autouse=True)
def _signed_in(client, patient):
    client.force_login(patient)


def answer(client, choice, provider="openai"):
    return client.post(PAGE, {"provider": provider, "answer": choice}, follow=True).text


def test_with_nothing_set_up_there_is_nothing_to_agree_to(client):
    page = client.get(PAGE).text

    assert "nothing to agree to" in page and 'value="agree"' not in page


def test_agreeing_and_withdrawing_reach_the_patients_open_call(nudged, client, patient, stranger, openai_key):
    call = start_call(owner=patient)
    end_call(call=start_call(owner=patient))
    start_call(owner=stranger)

    answer(client, "agree")
    assert access_for(patient).live and not access_for(stranger).live

    answer(client, "withdraw")
    assert access_for(patient).recipients == []
    assert nudged == [call, call]


def test_a_second_tap_is_harmless_and_each_period_is_remembered(client, patient, openai_key):
    for choice in ("agree", "agree", "withdraw", "withdraw", "agree"):
        answer(client, choice)

    assert [bool(consent.withdrawn_at) for consent in patient.consents.order_by("pk")] == [True, False]


def test_agreeing_on_a_page_that_is_out_of_date_agrees_to_nothing(client, patient, chat):
    chat(base_url="https://other.invalid/v1")

    assert "has changed since" in answer(client, "agree", WARD)
    assert not patient.consents.exists()


@pytest.mark.parametrize(("choice", "provider"), [("maybe", "openai"), ("withdraw", "open\0ai"), ("agree", "")])
def test_a_broken_answer_changes_nothing(client, agreed, choice, provider):
    assert "nothing has changed" in answer(client, choice, provider)
    assert access_for(agreed).live


def test_consent_to_a_provider_that_is_gone_can_still_be_withdrawn(client, patient):
    patient.consents.create(provider=WARD)
    assert "doesn’t use this service now" in client.get(PAGE).text

    assert "nothing to agree to" in answer(client, "withdraw", WARD)


def test_the_page_tells_of_audio_even_while_the_live_voice_is_off(client, openai_key, settings):
    settings.JUNO_ENGINE = "cascade"

    assert "sound from your microphone" in client.get(PAGE).text


def test_a_label_is_text_and_cannot_hide_the_address(client, chat):
    chat(label="<b>OpenAI</b>")

    page = client.get(PAGE).text
    assert "<b>OpenAI" not in page and "127.0.0.1:8" in page and "not encrypted" in page


def test_talk_knows_that_no_audio_will_go_once_the_minutes_are_gone(client, agreed):
    assert 'data-voice="OpenAI"' in client.get(reverse("talk")).text

    Limits.objects.create(daily_minutes=0)
    page = client.get(reverse("talk")).text
    assert 'data-voice=""' in page and "Words go to <b>OpenAI</b>" in page
