"""Through the real socket."""

import asyncio

import pytest
from asgiref.sync import sync_to_async
from channels.layers import channel_layers
from django.db import DatabaseError, connections

from tests.voice.calls.socket import Socket, token_of
from voice.calls.protocol import Close
from voice.calls.tracing import recorder
from voice.calls.tracing.models import trace_of
from voice.calls.tracing.trace import Mark
from voice.calls.tracing.tracer import Tracer
from voice.decisions.tasks import decide_turns
from voice.memory.tasks import tidy_call, warm_up
from voice.thread.services import start_call


@pytest.fixture
def call(transactional_db, patient, monkeypatch):
    channel_layers.backends.clear()
    for task in (decide_turns, tidy_call, warm_up):
        monkeypatch.setattr(task, "delay", lambda _: None)
    return start_call(owner=patient)


async def type_a_turn(call, *, then_end):
    socket = Socket(f"/ws/calls/{call.pk}/?sound=off&greeting=off", await token_of(call.owner))
    assert await socket.connect()
    await socket.send(type="text", id="one", text="My headache is a six.")
    await socket.until("transcript", speaker="juno", final=True)
    if then_end:
        await socket.send(type="end")
        assert await socket.closed() == Close.ENDED
    await socket.wire.disconnect(timeout=30)
    await asyncio.get_running_loop().shutdown_default_executor()
    marks = [moment.mark for moment in await sync_to_async(trace_of)(call)]
    await sync_to_async(connections.close_all)()
    return marks


@pytest.mark.parametrize(("then_end", "last"), [(True, Mark.ENDED), (False, Mark.DROPPED)])
async def test_a_real_call_leaves_its_trace(call, then_end, last):
    marks = await type_a_turn(call, then_end=then_end)
    assert marks == [Mark.JOINED, Mark.TYPED, Mark.JUNO_BEGAN, Mark.JUNO_ENDED, last]


@pytest.mark.parametrize(("owner", "name"), [(Tracer, "observe"), (recorder, "keep_moments")])
async def test_a_call_goes_on_when_tracing_fails(call, monkeypatch, caplog, owner, name):
    def fail(*args, **kwargs):
        raise DatabaseError

    monkeypatch.setattr(owner, name, fail)
    assert await type_a_turn(call, then_end=False) == []
    assert await call.turns.filter(speaker="patient").acount() == 1
    assert [record.getMessage() for record in caplog.records if record.levelname == "ERROR"] == [
        f"Could not trace call {call.pk}"
    ]
