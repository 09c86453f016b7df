"""One GPT-Live session, from `session.start` to `session.closed`."""

import asyncio
import json
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache, partial
from time import monotonic
from typing import Any, Protocol

from openai import AsyncOpenAI, OpenAIError
from openai.resources.live.live import AsyncLive
from openai.types.live import ClientEventParam, SessionConfigParam
from pybase64 import b64encode
from websockets.exceptions import WebSocketException

from voice.engines.endpoints import Endpoint, Fault, classify, fault_for
from voice.engines.live.feed import Feed
from voice.engines.live.wire import Wire
from voice.engines.ticker import Ticker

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
        self._ticker = Ticker(partial(self._attempt, self._tick))
        self._finishing = self._close_sent = False
        self._over = asyncio.Event()
        self._error: Exception | None = None
        self._answer_due = self._room_due = float("inf")  # for the service's next event, and for it to read Juno's
        self._observer: Observer
        self._wire: Wire

    @property
    def seconds(self) -> float:
        return self._reported_seconds if self.close_reason else max(self._reported_seconds, self.feed.seconds_sent)

    def hear(self, pcm: bytes) -> None:
        now = monotonic()
        self.feed.hear(pcm, now)
        if self.id and not (self._finishing or self._wire.paused):
            self._send_audio(now)

    def send(self, event: ClientEventParam) -> None:
        """It goes out once the session has started."""
        self._outbox.append(event)
        self._tick_soon()

    def finish(self) -> None:
        """Nothing more is sent but `session.close`."""
        self._finishing = True
        self._tick_soon()

    async def run(self, config: SessionConfigParam, observer: Observer) -> None:
        """Returns once the service has closed the session, or has had its time to. Any other end is a LiveError."""
        self._observer = observer
        try:
            # Loading certificates and the SDK's types takes long enough to be heard in other calls.
            service = await asyncio.to_thread(_service, self._endpoint.base_url, self._endpoint.api_key)
            options: Any = {"use_sdk_errors": True, "max_size": LARGEST_EVENT, "compression": None}
            options["create_connection"] = self._new_wire
            self._answer_due = monotonic() + START_WAIT
            async with (
                asyncio.timeout(START_WAIT) as deadline,
                service.connect(websocket_connection_options=options) as connection,
            ):
                if not self._finishing:
                    with suppress(WebSocketException, OpenAIError):  # the service is closing, and may have said why
                        await connection.session.start(session=config)
                    deadline.reschedule(None)
                    await self._converse()
        except (WebSocketException, OSError, OpenAIError) as error:
            if not self._finishing:
                dropped = isinstance(error, WebSocketException)
                raise LiveError(fault_for("connection_failed") if dropped else classify(error)) from error

    def _new_wire(self, *args: Any, **options: Any) -> Wire:
        self._wire = Wire(*args, arrived=partial(self._attempt, self._receive), **options)
        return self._wire

    async def _converse(self) -> None:
        closed = asyncio.create_task(self._wire.wait_closed())
        closed.add_done_callback(lambda _: self._end(ConnectionResetError()))
        self._ticker.run(every=TICK)
        try:
            await self._over.wait()
        finally:
            self._end()
            self._ticker.stop()
            closed.cancel()
        if self._error:
            raise self._error

    def _attempt(self, step: Callable[..., None], *args: object) -> None:
        """The event loop calls each step, so an error is carried to `run`."""
        try:
            if not self._over.is_set():
                step(*args)
        except Exception as error:
            self._end(error)

    def _end(self, error: Exception | None = None) -> None:
        if not self._over.is_set():
            self._error = error
            self._over.set()

    def _tick(self) -> None:
        now = monotonic()
        if not self._wire.paused:
            self._room_due = now + MUTE_SERVICE
        if now > min(self._answer_due, self._room_due):
            raise TimeoutError
        if self.id and not self._finishing:
            self._observer.tick(now)
        self._write()

    def _tick_soon(self) -> None:
        if self.id:
            asyncio.get_running_loop().call_soon(self._attempt, self._tick)

    def _write(self) -> None:
        """As plain JSON: the SDK checks each event against every event's schema, for many times the CPU."""
        if not self.id or self._close_sent:
            return
        if self._finishing:
            self._wire.send_now(b'{"type": "session.close"}')
            self._close_sent, self._answer_due = True, monotonic() + CLOSE_WAIT
        elif not self._wire.paused:
            self._send_audio(monotonic())
            while self._outbox:
                self._wire.send_now(json.dumps(self._outbox.popleft()).encode())

    def _send_audio(self, now: float) -> None:
        for pcm in self.feed.due(now):
            self._wire.send_now(b'{"type": "session.input_audio.append", "audio": "%b"}' % b64encode(pcm))

    def _receive(self, message: bytes) -> None:
        event, now = _event_in(message), monotonic()
        if self.id:
            self._follow(event, now)
        else:
            self._await_start(event)
        if self.id and not self._close_sent:
            self._answer_due = now + MUTE_SERVICE

    def _await_start(self, event: Event) -> None:
        match event:
            case {"type": "session.started", "session": {"id": str(session_id)}} if session_id:
                self.id = session_id
                self._observer.started()
                self._tick_soon()
            case {"type": "error"}:
                raise LiveError(fault_in(event))

    def _follow(self, event: Event, now: float) -> None:
        match event.get("usage"):
            case {"seconds": int(seconds) | float(seconds)} if 0 <= seconds < 1e6:
                self._reported_seconds = seconds  # a running total
        match event.get("type"):
            case "session.closed":
                self.close_reason = fault_for(str(event.get("reason"))).code
                self._end()
            case "error" if fault_in(event).fatal:
                raise LiveError(fault_in(event))
            case _ if not self._finishing:
                self._observer.received(event, now)


def fault_in(event: Event) -> Fault:
    match event:
        case {"error": {"code": str(code)}}:
            return fault_for(code)
    return fault_for(None)


def _event_in(message: bytes) -> Event:
    """Read as plain JSON, since the SDK checks no field and passes an unknown event off as `session.started`."""
    try:
        event = json.loads(message)
    except (ValueError, RecursionError):
        return {}
    return event if isinstance(event, dict) else {}
