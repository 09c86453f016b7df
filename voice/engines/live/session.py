"""One GPT-Live session, from `session.start` to `session.closed`. This is the only I/O in the package."""

import asyncio
import base64
import json
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from time import monotonic
from typing import Any, Protocol

from openai import AsyncOpenAI, OpenAIError
from openai.resources.live.live import AsyncLive, AsyncLiveConnection
from openai.types.live import ClientEventParam, SessionConfigParam
from websockets.asyncio.client import ClientConnection
from websockets.asyncio.server import broadcast
from websockets.exceptions import WebSocketException

from voice.engines.endpoints import Endpoint, Fault, classify, fault_for
from voice.engines.live.feed import Feed

# Seconds.
START_WAIT = 6.0
CLOSE_WAIT = 5.0  # Daphne ends a consumer ten seconds after its socket
MUTE_SERVICE = 10.0  # output is continuous, so this long without any event is a dead connection
TICK = 0.1

LARGEST_EVENT = 4 * 1024 * 1024
Event = dict[str, Any]


class LiveError(Exception):
    def __init__(self, fault: Fault, account: str = "") -> None:
        super().__init__(account or fault.code)
        self.fault = fault


class Observer(Protocol):
    def started(self) -> None: ...

    def received(self, event: Event, now: float) -> None: ...

    def tick(self, now: float) -> None: ...


@lru_cache(maxsize=2)
def _service(base_url: str, api_key: str) -> AsyncLive:
    return AsyncOpenAI(base_url=base_url, api_key=api_key, max_retries=0).live


class LiveSession:
    def __init__(self, endpoint: Endpoint) -> None:
        self.id = ""
        self.feed = Feed()
        self.close_reason = ""  # set only by `session.closed`, which also confirms the usage
        self._reported_seconds = 0.0
        self._endpoint = endpoint
        self._outbox: deque[ClientEventParam] = deque(maxlen=100)
        self._wake = asyncio.Event()
        self._finishing = self._writer_is_idle = False
        self._wire: ClientConnection | None = None

    @property
    def seconds(self) -> float:
        return self._reported_seconds if self.close_reason else max(self._reported_seconds, self.feed.seconds_sent)

    def hear(self, pcm: bytes) -> None:
        """It goes out here and now if it can, since waking the writer for each frame costs more than sending it."""
        now = monotonic()
        self.feed.hear(pcm, now)
        if (
            self._wire
            and self._writer_is_idle
            and not (self._finishing or self._wire.transport.get_write_buffer_size())
        ):
            for event in self._audio_due(now):
                broadcast([self._wire], event)  # the library's way to send without waiting

    def send(self, event: ClientEventParam) -> None:
        """It goes out once the session has started."""
        self._outbox.append(event)
        self._wake.set()

    def finish(self) -> None:
        """Nothing more is sent but `session.close`."""
        self._finishing = True
        self._wake.set()

    async def run(self, config: SessionConfigParam, observer: Observer) -> None:
        """Returns once the service has closed the session, or has had its time to. Any other end is a LiveError."""
        try:
            # Loading certificates and the SDK's types takes long enough to be heard in other calls.
            service = await asyncio.to_thread(_service, self._endpoint.base_url, self._endpoint.api_key)
            options: Any = {"use_sdk_errors": True, "max_size": LARGEST_EVENT, "compression": None}
            options["create_connection"] = self._new_wire
            async with (
                asyncio.timeout(START_WAIT) as deadline,
                service.connect(websocket_connection_options=options) as connection,
            ):
                if not self._finishing:
                    await self._start(connection, config)
                    deadline.reschedule(None)
                    observer.started()
                    await self._converse(connection, observer)
        except (WebSocketException, OSError, OpenAIError) as error:
            if not self._finishing:
                dropped = isinstance(error, WebSocketException)
                raise LiveError(fault_for("connection_failed") if dropped else classify(error)) from error

    def _new_wire(self, *args: Any, **options: Any) -> ClientConnection:
        self._wire = ClientConnection(*args, **options)
        return self._wire

    async def _start(self, connection: AsyncLiveConnection, config: SessionConfigParam) -> None:
        await connection.session.start(session=config)
        while not self.id:
            match await _next_event(connection):
                case {"type": "session.started", "session": {"id": str(session_id)}}:
                    self.id = session_id
                case {"type": "error"} as event:
                    raise LiveError(fault_in(event))

    async def _converse(self, connection: AsyncLiveConnection, observer: Observer) -> None:
        reading = asyncio.create_task(self._read(connection, observer))
        reading.add_done_callback(lambda _: self._wake.set())
        try:
            # A send that fails is the service closing, and the reader learns why.
            with suppress(WebSocketException, OpenAIError):
                await self._write(connection, observer, until=reading.done)
            await asyncio.wait_for(reading, CLOSE_WAIT)
        finally:
            reading.cancel()

    async def _write(self, connection: AsyncLiveConnection, observer: Observer, until: Callable[[], bool]) -> None:
        async with asyncio.timeout(MUTE_SERVICE) as deadline:
            while not until():
                self._wake.clear()
                if self._finishing:
                    return await connection.session.close()
                observer.tick(monotonic())
                # The typed methods check each event against every event's schema, for many times the CPU.
                for event in self._audio_due(monotonic()):
                    await connection.send_raw(event)
                while self._outbox and not self._finishing:
                    await connection.send_raw(json.dumps(self._outbox.popleft()))
                await self._idle()
                _put_off(deadline)
        return None

    async def _idle(self) -> None:
        tick = asyncio.get_running_loop().call_later(TICK, self._wake.set)
        self._writer_is_idle = True
        try:
            await self._wake.wait()
        finally:
            self._writer_is_idle = False
            tick.cancel()

    def _audio_due(self, now: float) -> list[str]:
        encoded = (base64.b64encode(pcm).decode() for pcm in self.feed.due(now))
        return [f'{{"type": "session.input_audio.append", "audio": "{audio}"}}' for audio in encoded]

    async def _read(self, connection: AsyncLiveConnection, observer: Observer) -> None:
        async with asyncio.timeout(MUTE_SERVICE) as deadline:
            while not self.close_reason:
                event = await _next_event(connection)
                _put_off(deadline)
                self._receive(event, observer)

    def _receive(self, event: Event, observer: Observer) -> None:
        match event:
            case {"usage": {"seconds": int(seconds) | float(seconds)}} if 0 <= seconds < 1e6:
                self._reported_seconds = seconds  # a running total
        match event:
            case {"type": "session.closed"}:
                self.close_reason = fault_for(str(event.get("reason"))).code
            case {"type": "error"} if fault_in(event).fatal:
                raise LiveError(fault_in(event))
            case _ if not self._finishing:
                observer.received(event, monotonic())


def _put_off(deadline: asyncio.Timeout) -> None:
    """Only now and then, since a new timer for every frame costs as much as sending it."""
    due = asyncio.get_running_loop().time() + MUTE_SERVICE
    if (deadline.when() or 0) < due - MUTE_SERVICE / 10:
        deadline.reschedule(due)


def fault_in(event: Event) -> Fault:
    match event:
        case {"error": {"code": str(code)}}:
            return fault_for(code)
    return fault_for(None)


async def _next_event(connection: AsyncLiveConnection) -> Event:
    """Read as plain JSON, since the SDK checks no field and passes an unknown event off as `session.started`."""
    try:
        event = json.loads(await connection.recv_bytes())
    except (ValueError, RecursionError):
        return {}
    return event if isinstance(event, dict) else {}
