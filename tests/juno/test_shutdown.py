"""test_serving.py sends the real signal."""

import asyncio

import pytest
from asgiref.sync import sync_to_async
from django.db import connections

from juno import shutdown
from juno.shutdown import Graceful
from tests.voice.calls import socket as client
from tests.voice.sound import frames, silence, spoken
from voice.calls import base_session
from voice.calls.routing import sockets
from voice.decisions import tasks
from voice.thread.services import start_call


@pytest.mark.django_db(transaction=True)
async def test_a_patient_who_is_speaking_as_the_server_stops_loses_no_words(patient, monkeypatch):
    monkeypatch.setattr(client, "sockets", server := Graceful(sockets))
    monkeypatch.setattr(tasks.decide_turns, "delay", lambda owner_id: None)
    monkeypatch.setattr(base_session, "GAP_WAIT", 0)
    monkeypatch.setattr(base_session, "LAST_WORDS_WAIT", client.PATIENCE)
    call, token = await sync_to_async(start_call)(owner=patient), await client.token_of(patient)
    caller = client.Socket(f"/ws/calls/{call.pk}/?greeting=off", token)
    watcher = client.Socket(f"/ws/calls/{call.pk}/?watch=1", token)
    assert await caller.connect() and await watcher.connect()
    await caller.send(type="hold", on=True)
    for frame in frames(silence(0.5), spoken("I have a headache, about a seven.")):
        await caller.wire.send_to(bytes_data=frame)
    await caller.send(type="unknown")
    await caller.until("error")  # so every frame before it has arrived

    stopped = server.stop()
    assert await caller.closed() == await watcher.closed() == 4503
    assert "headache" in (await call.turns.aget(speaker="patient")).text
    for socket in (caller, watcher):
        await socket.wire.disconnect(timeout=client.PATIENCE)
    await stopped
    await call.arefresh_from_db()
    await sync_to_async(connections.close_all)()
    assert call.ended_at is None


@pytest.mark.parametrize(("stopping", "finishes"), [(True, True), (False, False)])
async def test_a_request_is_spared_from_cancelling_only_while_the_server_stops(stopping, finishes):
    began, may_finish, finished = asyncio.Event(), asyncio.Event(), asyncio.Event()

    async def page(*_):
        began.set()
        await may_finish.wait()
        finished.set()

    server = Graceful(page)
    request = asyncio.create_task(server({}, None, None))
    await began.wait()
    if stopping:
        server.stop()
    request.cancel()
    await asyncio.wait([request])
    may_finish.set()
    await server.stop()
    assert finished.is_set() == finishes


async def test_a_request_that_never_ends_does_not_keep_the_server_up(monkeypatch):
    monkeypatch.setattr(shutdown, "MOST_SECONDS", 0.01)
    server = Graceful(lambda *_: asyncio.Event().wait())
    request = asyncio.create_task(server({}, None, None))
    await asyncio.sleep(0)
    await server.stop()
    assert request.cancel()
