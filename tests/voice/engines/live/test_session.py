"""A session against services that misuse the socket itself."""

import asyncio
import json
from contextlib import asynccontextmanager
from unittest.mock import Mock

import pytest
from websockets.asyncio.server import serve

from voice.engines.endpoints import Endpoint
from voice.engines.live import session as live_session
from voice.engines.live.session import LiveError, LiveSession

STARTED = json.dumps({"type": "session.started", "session": {"id": "one"}})
CLOSED = json.dumps({"type": "session.closed", "reason": "expired"})
CONFIG = {"model": "gpt-live-1.2"}


@pytest.fixture(autouse=True)
def _time_to_load_the_sdk(monkeypatch):
    monkeypatch.setattr(live_session, "START_WAIT", 30)


@asynccontextmanager
async def session_with(service):
    async with serve(service, "127.0.0.1", 0, close_timeout=0) as server:
        url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}/v1"
        yield LiveSession(Endpoint(provider="openai", label="OpenAI", base_url=url, api_key="sk-loopback", model="m"))


async def fault_of(session, observer=None):
    with pytest.raises(LiveError) as raised:
        await session.run(CONFIG, observer or Mock())
    return raised.value.fault.code


async def test_an_event_in_fragments_arrives_whole_and_in_order():
    async def service(wire):
        await wire.recv()
        for message in (STARTED, ['{"type": "fir', 'st"}'], '{"type": "second"}', CLOSED):
            await wire.send(message)

    async with session_with(service) as session:
        await session.run(CONFIG, observer := Mock())

    assert [call.args[0]["type"] for call in observer.received.call_args_list] == ["first", "second"]
    assert session.close_reason == "expired"


async def test_a_refusal_that_comes_before_the_start_keeps_its_cause():
    async def service(wire):
        await wire.send(json.dumps({"type": "error", "error": {"code": "insufficient_quota"}}))

    async with session_with(service) as session:
        assert await fault_of(session) == "insufficient_quota"


async def test_a_service_that_talks_but_never_starts_times_out():
    async def service(wire):
        await wire.recv()
        session._answer_due = 0  # as if its time to start had passed
        await wire.send('{"type": "info"}')
        await wire.wait_closed()

    async with session_with(service) as session:
        assert await fault_of(session) == "timeout"


async def test_a_service_that_talks_but_reads_nothing_times_out_and_is_sent_no_more(monkeypatch):
    async def service(wire):
        await wire.recv()
        wire.transport.pause_reading()
        await wire.send(STARTED)
        while not session._over.is_set():
            buffered.append(session._wire.transport.get_write_buffer_size())
            await wire.send('{"type": "info"}')
            await asyncio.sleep(0.02)
        wire.transport.abort()

    monkeypatch.setattr(live_session, "MUTE_SERVICE", 1)
    buffered, note = [], {"type": "session.thinking.append", "content": "x" * 2_000_000}
    async with session_with(service) as session:
        assert await fault_of(session, Mock(tick=lambda now: session.send(note))) == "timeout"
    assert 0 < max(buffered) < 6_000_000


async def test_an_observers_error_ends_the_session_and_is_raised():
    async def service(wire):
        await wire.recv()
        await wire.send(STARTED)
        await wire.wait_closed()

    async with session_with(service) as session:
        with pytest.raises(ZeroDivisionError):
            await session.run(CONFIG, Mock(tick=lambda now: 1 / 0))
