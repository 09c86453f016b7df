"""What a call reads again while it runs: enough to notice a change that no nudge told of, and no more."""

from functools import partial

import pytest
from asgiref.sync import sync_to_async
from django.test import Client

from accounts.services import OPENAI, give_consent, withdraw_consent
from tests.loopback.live import eventually
from tests.voice.calls.hosted import listening, told
from tests.voice.calls.socket import token_of
from voice.calls import base_session
from voice.calls.footing import footing_of
from voice.calls.news.follower import Follower
from voice.memory.services import drop_copies
from voice.thread.services import start_call, take_microphone


@pytest.fixture
def call(patient):
    return take_microphone(owner=patient, call_id=start_call(owner=patient).pk)


def test_a_footing_takes_one_query_and_follows_consent_and_memory(call, patient, django_assert_num_queries):
    with django_assert_num_queries(1):
        seen = [footing_of(call)]
    for change in (give_consent, withdraw_consent, give_consent):
        change(user=patient, provider=OPENAI)
        seen.append(footing_of(call))
    for _ in range(2):
        drop_copies(patient)
        seen.append(footing_of(call))

    assert all(seen)
    assert len(set(seen)) == len(seen)


def test_a_footing_ignores_other_patients_and_goes_with_the_microphone(call, patient, stranger):
    before = footing_of(call)
    give_consent(user=stranger, provider=OPENAI)
    assert footing_of(call) == before

    take_microphone(owner=patient, call_id=call.pk)
    assert not footing_of(call)


async def test_withdrawn_consent_is_noticed_at_the_next_check_though_its_nudge_is_lost(session, patient, monkeypatch):
    monkeypatch.setattr(base_session, "RECHECK_ACCESS", 0.1)
    monkeypatch.setattr(base_session, "THOROUGH_EVERY", float("inf"))

    await sync_to_async(withdraw_consent)(user=patient, provider=OPENAI)

    assert await eventually(lambda: session.ended) == "close_requested"


async def test_a_plain_entry_makes_the_call_read_nothing_else(dial, monkeypatch):
    def counting(read):
        return lambda *args: reads.append(read.__name__) or read(*args)

    reads = []
    monkeypatch.setattr("voice.calls.news.courier.IDLE_POLL", 1000)
    monkeypatch.setattr(base_session, "RECHECK_ACCESS", 1000)
    monkeypatch.setattr(base_session, "access_for", counting(base_session.access_for))
    monkeypatch.setattr(Follower, "look", counting(Follower.look))
    phone = await dial()
    await eventually(lambda: "access_for" in reads)  # as it starts to listen for nudges
    reads.clear()

    for name in ("headache", "nausea"):
        await phone.types(f"My {name} is a four.")
        await phone.logs(name)

    assert reads == []


async def test_a_call_that_seldom_polls_learns_at_once_of_an_entry_made_elsewhere(dial, live, patient, monkeypatch):
    monkeypatch.setattr("voice.calls.news.courier.IDLE_POLL", 1000)
    await dial()
    session = await listening(live)
    entry = {"kind": "symptom", "name": "nausea", "severity": 3}
    post = partial(Client().post, content_type="application/json", headers=await token_of(patient))

    assert (await sync_to_async(post)("/api/v1/entries/", entry)).status_code == 201

    await told(session, "nausea", "thinking")
