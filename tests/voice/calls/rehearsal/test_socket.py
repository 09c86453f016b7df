import asyncio

import pytest
from asgiref.sync import sync_to_async
from channels.layers import channel_layers
from django.db import connections, transaction

from accounts.erasure.services import erase
from accounts.tokens import revoke_tokens
from tests.voice.calls.socket import PATIENCE, Socket, token_of
from voice.calls import base_session
from voice.calls.rehearsal.models import Line, Rehearsal
from voice.calls.rehearsal.services import start_rehearsal
from voice.calls.tracing.models import TracePart
from voice.memory.forgetting import drop_copies, forget_everything

pytestmark = pytest.mark.django_db(transaction=True)

DIZZY = "Doctor, I get dizzy every time I stand up, about a seven."


@pytest.fixture
def call(patient):
    channel_layers.backends.clear()
    return start_rehearsal(owner=patient).call


@pytest.fixture
async def connect(call, caplog):
    opened = []

    async def connect(query="?sound=off", *, user=call.owner):
        opened.append(socket := Socket(f"/ws/calls/{call.pk}/{query}", await token_of(user)))
        return socket if await socket.connect() else None

    yield connect
    for socket in opened:
        if not socket.wire.future.done():
            await socket.wire.disconnect(timeout=PATIENCE)
    await asyncio.get_running_loop().shutdown_default_executor()
    await sync_to_async(connections.close_all)()
    assert [record.getMessage() for record in caplog.get_records("call") if record.levelname == "ERROR"] == []


@pytest.fixture
async def socket(connect):
    """Once Juno has set the scene, and the doctor has opened."""
    socket = await connect()
    await socket.until("transcript", speaker="juno", final=True)
    await socket.until("transcript", speaker="doctor", final=True)
    return socket


async def tell(socket, text, *, key="a", answered_by="doctor"):
    await socket.send(type="text", id=key, text=text)
    return await socket.until("transcript", speaker=answered_by, final=True)


async def test_a_rehearsal_ends_in_its_debrief_and_logs_nothing(socket, connect, call, patient):
    watcher = await connect("?watch=1")
    await watcher.until("snapshot")
    await tell(socket, DIZZY)
    await tell(socket, "Juno, what should I say next?", key="b", answered_by="juno")
    await socket.send(type="end")

    ended = await socket.until("scene_ended", ending="patient")
    assert (await Rehearsal.objects.aget()).ending == "patient"
    assert ended["debrief_path"] == f"/rehearse/{call.pk}/debrief/"
    assert {"type": "beats", "covered": ["problem"]} in socket.events
    assert {event["speaker"] for event in socket.events if event["type"] == "floor"} == {"juno", "doctor", "patient"}
    await watcher.until("transcript", id="a", text=DIZZY)
    assert await watcher.until("scene_ended") == ended
    assert [await each.closed() for each in (socket, watcher, await connect())] == [1000, 1000, 4410]
    for rows in (patient.entries, patient.turns, patient.facts, patient.call_summaries, TracePart.objects):
        assert not await rows.aexists()


async def test_a_second_tab_takes_over_the_scene_where_it_stood(socket, connect):
    answer = await tell(socket, DIZZY)
    second = await connect()

    snapshot = await second.until("snapshot")
    assert await socket.closed() == 4409
    assert [turn["speaker"] for turn in snapshot["turns"]] == ["juno", "doctor", "patient", "doctor"]
    assert (snapshot["turns"][-1]["text"], snapshot["answered"]) == (answer["text"], ["a"])
    assert [beat["key"] for beat in snapshot["rehearsal"]["beats"] if beat["covered"]] == ["problem"]

    await second.send(type="text", id="a", text=DIZZY)
    await second.until("received", id="a")
    await tell(second, "It has been going on for six months.", key="b")
    assert {"type": "beats", "covered": ["problem", "duration"]} in second.events
    assert not [event for event in second.events if event.get("speaker") == "juno"]
    assert await Line.objects.filter(text=DIZZY).acount() == 1


async def test_a_reload_resumes_a_paused_scene_paused(socket, connect):
    await tell(socket, "Stop.", answered_by="juno")
    await socket.wire.disconnect(timeout=PATIENCE)

    again = await connect()
    assert (await again.until("snapshot"))["rehearsal"]["paused"]
    await tell(again, "Let's carry on.", key="b")
    assert {"type": "floor", "speaker": "doctor", "paused": False} in again.events


async def test_an_emergency_gives_guidance_ends_the_scene_and_records_an_alert(socket, call, patient):
    await socket.send(type="text", id="a", text="Stop, this is real, my throat is swelling and I can't breathe.")

    await socket.until("safety", level="emergency")
    assert (await socket.until("transcript", final=True, speaker="juno"))["text"]
    await socket.until("scene_ended", ending="emergency")
    assert await socket.closed() == 1000
    alert = await patient.alerts.aget()
    assert alert.source_key == f"call:{call.pk}:{alert.concern}"
    assert not await patient.entries.aexists()


async def test_only_its_patient_gets_in_and_only_while_signed_in(socket, connect, patient, stranger, monkeypatch):
    assert await connect(user=stranger) is None
    monkeypatch.setattr(base_session, "RECHECK_ACCESS", 0)
    await sync_to_async(revoke_tokens)(user=patient)
    assert await socket.closed() == 4401


async def test_forgetting_restarts_the_voices_and_forgetting_everything_ends_the_scene(socket, connect, patient):
    await tell(socket, DIZZY)
    await sync_to_async(transaction.atomic(drop_copies))(patient)
    assert await socket.closed() == 4205

    again = await connect()
    await again.until("snapshot")
    await sync_to_async(forget_everything)(owner=patient)
    assert await again.closed() in (4205, 4410)  # by which it noticed first
    assert await (await connect()).closed() == 4410
    assert not await Line.objects.aexists()


async def test_deleting_the_account_ends_the_scene_and_leaves_nothing(socket, patient):
    await tell(socket, DIZZY)
    await sync_to_async(erase)(person=patient)
    assert await socket.closed() == 4401
    assert (await Rehearsal.objects.acount(), await Line.objects.acount()) == (0, 0)
