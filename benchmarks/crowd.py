"""Both ends of many relayed calls, cheap enough to share two cores with Juno. Each frame is timed by a stamp in it."""

import asyncio
import itertools
import json
from collections.abc import Iterator
from time import monotonic

import numpy as np
from aiohttp import ClientWebSocketResponse, WSMsgType

from tests.loopback.live import Live
from tests.loopback.live_script import ScriptedSession
from voice.engines.audio import FRAME_BYTES, seconds_of, to_pcm

STAMP_BYTES = 16
CUT_BYTES = FRAME_BYTES // 2  # Juno cuts the model's 100 ms into 40s, so a stamp ends at a multiple of 20 ms
REPLY, REPLY_SECONDS = "Thank you for telling me. How has the rest of today been?", 4
REPORT_EVERY = 0.06  # seconds of audio played, as on the Talk page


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


class RelayedCaller:
    """It sends what the Talk page does: a frame every 40 ms, and reports of what it has played."""

    def __init__(self, number: int, wire: ClientWebSocketResponse, live: TimedLive) -> None:
        self.number = number
        self._room = to_pcm(np.random.default_rng(number).normal(0, 0.0003, FRAME_BYTES // 2).astype(np.float32))
        self.engines: list[str] = []
        self.errors: list[str] = []
        self._turn_ends: list[float] = []
        self._entry_times: list[float] = []
        self._wire, self._live = wire, live
        self._speech: Iterator[bytes] = iter(())
        self._received = self._played = self._reported = 0.0

    @property
    def is_heard(self) -> bool:
        return self._room in self._live.session_hearing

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

    async def listen(self) -> None:
        async for message in self._wire:
            if message.type is WSMsgType.BINARY:
                self._live.to_patient.arrived(message.data)
                self._received += seconds_of(message.data)
                continue
            match json.loads(message.data):
                case {"type": "engine", "engine": engine}:
                    self.engines.append(engine)
                case {"type": "error", "message": error}:
                    self.errors.append(error)
                case {"type": "entry"}:
                    self._entry_times.append(monotonic())
                case {"type": "clear"}:
                    self._received = self._played
        self.errors.append(f"Closed with {self._wire.close_code}")

    async def stream(self) -> None:
        due = monotonic()
        while not self._wire.closed:
            await self._wire.send_bytes(self._live.to_model.stamped(next(self._speech, self._room)))
            self._played = min(self._received, self._played + 0.04)
            if self._played >= self._reported + REPORT_EVERY or self._reported < self._played == self._received:
                self._reported = self._played
                await self._wire.send_str(f'{{"type": "played", "ms": {round(self._played * 1000)}}}')
            due += 0.04
            await asyncio.sleep(due - monotonic())
