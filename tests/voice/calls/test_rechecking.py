"""What a call reads again while it runs: enough to notice a change that no nudge told of, and no more."""

from datetime import timedelta
from functools import partial

import pytest
from asgiref.sync import sync_to_async
from django.contrib.sessions.models import Session
from django.test import Client
from django.utils import timezone

from accounts.models import User
from accounts.services import OPENAI, give_consent, withdraw_consent
from accounts.tokens import issue_token, revoke_tokens
from tests.loopback.live import eventually
from tests.voice.calls.hosted import listening, told
from tests.voice.calls.socket import token_of
from voice.calls import base_session
from voice.calls.credentials import credential_of, patient_on
from voice.calls.footing import Footing
from voice.calls.news.follower import Follower
from voice.decisions.tasks import decide_turns
from voice.memory.services import drop_copies
from voice.thread.services import post_message, start_call, take_microphone
from voice.thread.utterances import PatientTurn


@pytest.fixture
def call(patient):
    return take_microphone(owner=patient, call_id=start_call(owner=patient).pk)


@pytest.fixture
def footing(call, patient):
    headers = [(b"authorization", f"Token {issue_token(user=patient, name='test')}".encode())]
    return Footing(call, credential_of({"headers": headers}))


def test_a_footing_takes_one_query_and_follows_consent_and_memory(footing, patient, django_assert_num_queries):
    with django_assert_num_queries(1):
        seen = [footing.read()]
    for change in (give_consent, withdraw_consent, give_consent):
        change(user=patient, provider=OPENAI)
        seen.append(footing.read())
    for _ in range(2):
        drop_copies(patient)
        seen.append(footing.read())

    assert all(seen)
    assert len(set(seen)) == len(seen)


def test_a_footing_ignores_other_patients_and_goes_with_the_microphone(footing, call, patient, stranger):
    before = footing.read()
    give_consent(user=stranger, provider=OPENAI)
    assert footing.read() == before

    take_microphone(owner=patient, call_id=call.pk)
    assert not footing.read()


def test_a_footing_moves_when_its_token_is_revoked(footing, patient):
    before = footing.read()
    revoke_tokens(user=patient)
    assert footing.read() != before


@pytest.mark.parametrize(
    "sign_out",
    [
        lambda client: client.logout(),
        lambda client: Session.objects.update(expire_date=timezone.now() - timedelta(seconds=1)),
        lambda client: User.objects.update(password="another"),
        lambda client: User.objects.update(session_epoch=1),
        lambda client: User.objects.update(is_active=False),
        lambda client: User.objects.update(role="clinician"),
    ],
)
def test_a_footing_moves_with_whatever_signs_a_browser_out(call, patient, client, sign_out):
    client.force_login(patient)
    cookie = f"sessionid={client.cookies['sessionid'].value}".encode()
    scope = {"headers": [(b"host", b"localhost"), (b"origin", b"http://localhost"), (b"cookie", cookie)]}
    footing = Footing(call, credential_of(scope))
    before = footing.read()
    assert patient_on(scope) and footing.read() == before

    sign_out(client)

    assert footing.read() != before
    assert not patient_on(scope)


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


def test_a_call_is_nudged_once_a_message_in_chat_is_decided(
    call, patient, monkeypatch, django_capture_on_commit_callbacks
):
    nudged = []
    monkeypatch.setattr("voice.thread.notify.nudge", nudged.append)
    post_message(owner=patient, said=PatientTurn(key="one", text="My nausea is a three.", typed=True))

    with django_capture_on_commit_callbacks(execute=True):
        decide_turns(patient.pk)

    assert patient.entries.get().name == "nausea"
    assert call in nudged
