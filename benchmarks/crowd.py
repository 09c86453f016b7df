"""Both ends of many relayed calls, cheap enough to share two cores with Juno. Each frame is timed by a stamp in it."""

import asyncio
import itertools
import json
from collections.abc import Iterator
from time import monotonic

import numpy as np
from picows import WSFrame, WSListener, WSMsgType, WSTransport, ws_connect

from tests.loopback.live import Live
from tests.loopback.live_script import ScriptedSession
from voice.engines.audio import FRAME_BYTES, seconds_of, to_pcm

FRAME_SECONDS = seconds_of(bytes(FRAME_BYTES))
STAMP_BYTES = 16
CUT_BYTES = FRAME_BYTES // 2  # Juno cuts the model's 100 ms into 40s, so a stamp ends at a multiple of 20 ms
REPLY, REPLY_SECONDS = "Thank you for telling me. How has the rest of today been?", 4
REPORT_EVERY = 0.1  # seconds of audio played, as on the Talk page


class Stopwatch:
    """For one direction of every call."""

    def __init__(self) -> None:
        self.running = False
        self._delays: list[float] = []
        self._on_the_way: dict[bytes, float] = {}
        self._serial = itertools.count()

    def stamped(self, pcm: bytes) -> bytes:
        if not self.running:
            return pcm
        stamp = f"{next(self._serial):08x}".encode("utf-16-le")  # as samples, too faint to count as sound
        self._on_the_way[stamp] = monotonic()
        return pcm[:-STAMP_BYTES] + stamp

    def arrived(self, pcm: bytes) -> None:
        for end in range(CUT_BYTES, len(pcm) + 1, CUT_BYTES):
            if sent_at := self._on_the_way.pop(pcm[end - STAMP_BYTES : end], None):
                self._delays.append((monotonic() - sent_at) * 1000)

    @property
    def delays_ms(self) -> list[float]:
        """Endless for a frame that never arrived."""
        return self._delays + [float("inf")] * len(self._on_the_way)


class TimedLive(Live):
    checks_every = 5

    def __init__(self) -> None:
        super().__init__(obedient=False)
        self.to_model, self.to_patient = Stopwatch(), Stopwatch()
        self.session_hearing: dict[bytes, ScriptedSession] = {}  # by the room noise of its caller

    def new_session(self, name: str) -> ScriptedSession:
        return _TimedSession(name, self)


class _TimedSession(ScriptedSession):
    """It keeps no audio."""

    def __init__(self, name: str, live: TimedLive) -> None:
        super().__init__(name, live.violations, obedient=False, improvise=live.improvise)
        self._live, self._has_heard = live, False

    def on_audio(self, arrived: float, pcm: bytes) -> None:
        self._live.to_model.arrived(pcm)
        if not self._has_heard and any(pcm[:100]):
            self._live.session_hearing[pcm], self._has_heard = self, True

    def sending(self, pcm: bytes) -> bytes:
        return self._live.to_patient.stamped(pcm) if any(pcm[:8]) else pcm  # Juno passes on little of the silence


class RelayedCaller(WSListener):
    """It sends what the Talk page does: a frame every 40 ms, and reports of what it has played."""

    def __init__(self, number: int, live: TimedLive) -> None:
        self.number = number
        self._room = to_pcm(np.random.default_rng(number).normal(0, 0.0003, FRAME_BYTES // 2).astype(np.float32))
        self.engines: list[str] = []
        self.errors: list[str] = []
        self._turn_ends: list[float] = []
        self._entry_times: list[float] = []
        self._live, self._hung_up = live, False
        self._speech: Iterator[bytes] = iter(())
        self._received = self._played = self._reported = 0.0

    @property
    def is_heard(self) -> bool:
        return self._room in self._live.session_hearing

    @property
    def entries(self) -> int:
        return len(self._entry_times)

    def takes_turn(self, text: str, speech: bytes) -> None:
        """The model transcribes it as it goes, and replies a second after it."""
        self._speech = (speech[at : at + FRAME_BYTES] for at in range(0, len(speech) - FRAME_BYTES, FRAME_BYTES))
        self._turn_ends.append(monotonic() + seconds_of(speech))
        session = self._live.session_hearing[self._room]
        if size := -(-len(text) // round(seconds_of(speech) / 0.2)):
            session.patient_says([f" {text}"[at : at + size] for at in range(0, len(text) + 1, size)])
        session.model_says(REPLY, seconds=REPLY_SECONDS, after=(seconds_of(speech) + 1) * 1000)

    def entry_waits_ms(self, since: float, until: float) -> list[float]:
        """For the turns that ended between those times. Endless if the next ended first."""
        return [
            next((at - end for at in self._entry_times if end < at < following), float("inf")) * 1000
            for end, following in itertools.pairwise([*self._turn_ends, float("inf")])
            if since < end < until
        ]

    async def call(self, url: str, headers: dict[str, str]) -> None:
        await ws_connect(lambda: self, url, extra_headers=headers, websocket_handshake_timeout=None)

    def hang_up(self) -> None:
        self._hung_up = True
        self._wire.disconnect()

    async def end(self) -> None:
        """With the button, where `hang_up` drops the connection."""
        self._hung_up = True
        self._wire.send(WSMsgType.TEXT, b'{"type": "end"}')
        await self._wire.wait_disconnected()

    def on_ws_connected(self, transport: WSTransport) -> None:
        self._wire = transport
        self._stream(asyncio.get_running_loop().time())

    def on_ws_disconnected(self, transport: WSTransport) -> None:
        if not self._hung_up:
            self._hung_up = True
            self.errors.append("Juno closed a call")

    def on_ws_frame(self, transport: WSTransport, frame: WSFrame) -> None:
        if frame.msg_type == WSMsgType.BINARY:
            self._live.to_patient.arrived(pcm := frame.get_payload_as_bytes())
            self._received += seconds_of(pcm)
        elif frame.msg_type == WSMsgType.TEXT:
            self._read(json.loads(frame.get_payload_as_utf8_text()))

    def _read(self, event: object) -> None:
        match event:
            case {"type": "engine", "engine": str(engine)}:
                self.engines.append(engine)
            case {"type": "error", "message": str(error)}:
                self.errors.append(error)
            case {"type": "entry"}:
                self._entry_times.append(monotonic())
            case {"type": "clear"}:
                self._received = self._played

    def _stream(self, due: float) -> None:
        if self._hung_up:
            return
        self._wire.send(WSMsgType.BINARY, self._live.to_model.stamped(next(self._speech, self._room)))
        self._played = min(self._received, self._played + FRAME_SECONDS)
        if self._played >= self._reported + REPORT_EVERY or self._reported < self._played == self._received:
            self._reported = self._played
            self._wire.send(WSMsgType.TEXT, b'{"type": "played", "ms": %d}' % round(self._played * 1000))
        asyncio.get_running_loop().call_at(due + FRAME_SECONDS, self._stream, due + FRAME_SECONDS)
