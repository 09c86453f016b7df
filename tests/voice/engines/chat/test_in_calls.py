"""Through the real socket, consent and database."""

import pytest
from asgiref.sync import sync_to_async

from accounts.services import give_consent, withdraw_consent
from tests.loopback.chat import HANG, Refuse
from tests.loopback.server import KEY
from tests.voice.calls.hosted import stored
from tests.voice.calls.socket import PATIENCE
from tests.voice.calls.test_socket import _worker, call, connect  # noqa: F401 (fixtures)
from tests.voice.engines.chat.listener import happens
from voice.calls import agenda
from voice.providers.addresses import provider_at
from voice.providers.attempts import ReplyAttempt
from voice.providers.models import ChatEndpoint, Limits, ProviderFault
from voice.thread.models import Turn

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture(autouse=True)
def _configured(chat, monkeypatch, db):
    monkeypatch.setenv("LOOPBACK_API_KEY", KEY)
    monkeypatch.setattr(agenda, "DECISION_WAIT", PATIENCE)
    Limits.objects.create(first_words_seconds=PATIENCE)
    for role in ("primary", "fallback", "shadow"):
        ChatEndpoint.objects.create(role=role, label=role, base_url=chat.url, model=role, key_name="LOOPBACK_API_KEY")
        chat.answers(role, f"The {role} ", "has that.")


@pytest.fixture
def consent(chat, patient):
    give_consent(user=patient, provider=provider_at(chat.url))


@pytest.fixture
async def socket(connect):  # noqa: F811
    socket = await connect()
    await socket.until("transcript", speaker="juno", final=True)
    return socket


async def reply_to(socket, text):
    await socket.send(type="text", id=text, text=text)
    return (await socket.until("transcript", speaker="juno", final=True))["text"]


async def test_without_consent_nothing_is_sent(chat, socket):
    assert "headache at 6" in (await reply_to(socket, "My headache is a six")).lower()
    assert chat.requests == []


async def test_a_model_words_replies_until_consent_is_withdrawn(chat, consent, socket, patient):
    assert (await reply_to(socket, "I have a headache")).startswith("The primary has that. ")
    assert chat.requests[0].data["patient_said"] == "I have a headache"
    [attempt] = await stored(ReplyAttempt.objects.filter(turn__text="I have a headache"))
    [played] = await stored(Turn.objects.filter(key=attempt.request_id))
    assert (attempt.text, played.question.topic) == ("The primary has that.", "severity")

    await sync_to_async(withdraw_consent)(user=patient, provider=provider_at(chat.url))
    assert "headache at 6" in (await reply_to(socket, "six")).lower()
    assert chat.models_asked == ["primary"]  # the shadow needs a consent of its own


async def test_a_fatal_error_is_shown_to_admins_and_not_tried_again(chat, consent, socket):
    chat.answers("primary", Refuse(404, "model_not_found"))

    assert (await reply_to(socket, "My headache is a six")).startswith("The fallback")
    await stored(ProviderFault.objects.filter(code="model_not_found", fatal=True))
    assert (await reply_to(socket, "My nausea is a three")).startswith("The fallback")
    assert chat.models_asked == ["primary", "fallback", "fallback"]


async def test_stop_ends_the_reply_and_the_shadow_together(chat, consent, socket, patient):
    await sync_to_async(give_consent)(user=patient, provider=f"shadow:{provider_at(chat.url)}")
    chat.answers("shadow", "The shadow has that.", HANG)
    chat.answers("primary", chat.asked["shadow"], "Got it.", HANG)
    await socket.send(type="text", id="1", text="My headache is a six")
    await socket.until("transcript", speaker="juno", text="Got it.")

    await socket.send(type="stop")

    await happens(chat.abandoned["primary"])
    await happens(chat.abandoned["shadow"])
    await stored(ReplyAttempt.objects.filter(role="shadow", result="interrupted"))
    assert (await stored(Turn.objects.filter(speaker="juno", sequence__gt=1)))[0].text == "Got it."


async def test_no_model_speaks_just_after_an_emergency(chat, consent, socket):
    await reply_to(socket, "My headache is a six")
    await Turn.objects.filter(speaker="patient").aupdate(safety_level="emergency")

    assert "nausea at 3" in (await reply_to(socket, "My nausea is a three")).lower()
    assert chat.models_asked == ["primary"]


async def test_a_change_to_the_medicine_list_is_read_back_in_fixed_words(chat, consent, socket):
    said = await reply_to(socket, "I've stopped the ivabradine")
    assert said == "I'll mark ivabradine as stopped today. Shall I update your list?"
    assert "ivabradine is marked as stopped" in await reply_to(socket, "yes")
    assert chat.requests == []
