import asyncio
import json
import uuid

import pytest
from asgiref.sync import sync_to_async
from channels.layers import channel_layers
from django.db import OperationalError, connections

from accounts.tokens import revoke_tokens
from tests.voice.calls.socket import PATIENCE, Socket, token_of
from tests.voice.sound import frames, silence, spoken
from voice.calls import base_session, limits
from voice.decisions import tasks
from voice.thread import services

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture(autouse=True)
def _worker(monkeypatch):
    """Runs the task in the thread that enqueues it. tests/juno runs real workers."""

    def run(owner_id):
        tasks.decide_turns(owner_id)
        connections.close_all()

    monkeypatch.setattr(tasks.decide_turns, "delay", run)
    channel_layers.backends.clear()


@pytest.fixture
def call(patient):
    return services.start_call(owner=patient)


@pytest.fixture
async def connect(call):
    opened = []

    async def connect(headers=None, *, query="?sound=off", call_id=call.pk):
        socket = Socket(f"/ws/calls/{call_id}/{query}", await token_of(call.owner) if headers is None else headers)
        opened.append(socket)
        return socket if await socket.connect() else None

    yield connect
    for socket in opened:
        if not socket.wire.future.done():
            await socket.wire.disconnect(timeout=PATIENCE)
    await asyncio.get_running_loop().shutdown_default_executor()
    await sync_to_async(connections.close_all)()


async def test_a_spoken_turn_is_logged_and_answered_aloud(connect):
    socket = await connect(query="")
    await socket.until("transcript", speaker="juno", final=False)
    await socket.send(type="stop")
    await socket.until("transcript", speaker="juno", final=True)
    socket.audio = b""
    for frame in frames(silence(0.5), spoken("I have a headache, about a seven."), silence(1)):
        await socket.wire.send_to(bytes_data=frame)

    entry = (await socket.until("entry"))["entry"]
    assert (entry["name"], entry["severity"], entry["source"]) == ("headache", 7, "voice")
    assert (await socket.until("transcript", speaker="juno", final=True))["text"]
    assert len(socket.audio) > 20_000
    assert socket.events[0]["type"] == "snapshot"


async def test_a_second_tab_takes_the_call_with_its_history_and_no_greeting(connect):
    first = await connect()
    await first.until("transcript", speaker="juno", final=True)
    await first.send(type="text", id="a", text="Headache, six.")
    await first.until("entry")

    second = await connect()
    assert await first.closed() == 4409
    snapshot = await second.until("snapshot")
    assert [turn["speaker"] for turn in snapshot["turns"]][:2] == ["juno", "patient"]
    assert [entry["name"] for entry in snapshot["entries"]] == ["headache"]

    await second.send(type="text", id="a", text="Headache, six.")
    await second.until("received", id="a")
    assert not [event for event in second.events if event["type"] == "transcript"]


async def test_a_safety_question_survives_a_reload(connect):
    first = await connect()
    await first.send(type="text", id="a", text="I've got some chest pain.")
    await first.until("received")
    await first.wire.disconnect(timeout=PATIENCE)

    second = await connect()
    assert (await second.until("snapshot"))["safety"]["level"] == "check"
    await second.send(type="text", id="b", text="Yes.")
    assert "911" in [line["number"] for line in (await second.until("safety", level="emergency"))["lines"]]


async def test_an_entry_arrives_even_if_its_notification_is_lost(connect, monkeypatch):
    monkeypatch.setattr(tasks, "nudge", lambda call: None)
    socket = await connect()
    await socket.send(type="text", id="a", text="Headache, six.")
    entry = (await socket.until("entry"))["entry"]
    await socket.send(type="text", id="b", text="Undo that.")
    await socket.until("entry_removed", id=entry["id"])


async def test_a_turn_that_the_database_refuses_gets_an_error_and_no_acknowledgement(connect, monkeypatch):
    def full(**_):
        raise OperationalError

    socket = await connect()
    with monkeypatch.context() as disk:
        disk.setattr(services, "commit_turn", full)
        await socket.send(type="text", id="a", text="Headache, six.")
        assert "couldn't save" in (await socket.until("error", id="a"))["message"]
    assert "received" not in [event["type"] for event in socket.events]
    await socket.send(type="text", id="a", text="Headache, six.")
    await socket.until("entry")


async def test_an_id_used_for_other_words_is_refused_and_not_dropped(connect):
    socket = await connect()
    await socket.send(type="text", id="a", text="Headache, six.")
    await socket.send(type="text", id="a", text="Nausea, two.")
    assert "new id" in (await socket.until("error", id="a"))["message"]


async def test_an_ended_call_cannot_be_resumed(connect):
    socket = await connect()
    await socket.send(type="end")
    assert await socket.closed() == 1000
    assert await (await connect()).closed() == 4410


async def test_bad_frames_are_named_and_the_call_goes_on(connect):
    socket = await connect()
    for frame, cause in [
        (b"\0\0\0", "odd length"),
        (bytes(limits.MAX_AUDIO_FRAME_BYTES + 2), "too large"),
        (" " * (limits.MAX_TEXT_FRAME_CHARACTERS + 1), "too large"),
        ("{", "Invalid JSON"),
        ("[" * 5000, "Invalid JSON"),
        ("[]", "object"),
        ("{}", "'type' is missing"),
        ('{"type": "dance"}', "'type' must be"),
        ('{"type": "text", "text": "Hello"}', "id: Field required"),
        ('{"type": "text", "id": "a", "text": 7}', "text: Input should be a valid string"),
        ('{"type": "text", "id": "a", "text": "\\ud800"}', "Invalid JSON"),
        ('{"type": "text", "id": "a", "text": " \\u0000 "}', "empty"),
        ('{"type": "played", "ms": -1}', "ms:"),
        ('{"type": "played", "ms": NaN}', "ms:"),
        (json.dumps({"type": "text", "id": "a", "text": "x" * 5001}), "5,000"),
    ]:
        await socket.wire.send_to(**{"bytes_data" if isinstance(frame, bytes) else "text_data": frame})
        assert cause in (await socket.until("error"))["message"]
    await socket.send(type="text", id="a", text="Headache, six.")
    await socket.until("entry")


async def test_nobody_but_the_owner_gets_in(connect, call, stranger, clinician, admin):
    for other in (stranger, clinician, admin):
        assert await connect(await token_of(other)) is None
    assert await connect({}) is None
    assert await connect({"authorization": "Token nonsense"}) is None
    assert await connect(call_id=uuid.uuid4()) is None
    assert await connect(call_id="nonsense") is None
    await call.arefresh_from_db()
    assert call.epoch == 0


@pytest.mark.parametrize(
    ("headers", "admitted"),
    [
        ({"origin": "http://localhost:8000"}, True),
        ({"origin": "http://localhost:9000"}, False),
        ({"origin": "https://elsewhere.example"}, False),
        ({"origin": "http://rebound.example", "host": "rebound.example"}, False),
        ({"origin": "null"}, False),
        ({}, False),
    ],
)
async def test_a_cookie_counts_only_from_junos_own_pages(connect, patient, client, headers, admitted):
    await client.aforce_login(patient)
    socket = await connect(headers | {"cookie": f"sessionid={client.cookies['sessionid'].value}"})
    assert bool(socket) == admitted


async def test_revoking_a_token_ends_its_call(connect, patient, monkeypatch):
    monkeypatch.setattr(base_session, "RECHECK_ACCESS", 0)
    socket = await connect()
    await sync_to_async(revoke_tokens)(user=patient)
    assert await socket.closed() == 4401


async def test_a_sentence_in_progress_is_saved_when_another_tab_takes_over(connect, call):
    first = await connect()
    for frame in frames(silence(0.5), spoken("I slept five hours and my headache is about a"), silence(0.5)):
        await first.wire.send_to(bytes_data=frame)
    await first.until("transcript", speaker="patient")

    snapshot = await (await connect()).until("snapshot")
    assert "slept" in snapshot["turns"][-1]["text"]


async def test_a_call_works_without_the_channel_layer(connect, monkeypatch):
    async def away(*_):
        raise ConnectionError

    for method in ("new_channel", "group_add", "group_send"):
        monkeypatch.setattr(channel_layers["default"], method, away)
    socket = await connect()
    await socket.send(type="text", id="a", text="Headache, six.")
    await socket.until("entry")
