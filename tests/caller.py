"""A patient's end of a call, in real time: a microphone that never stops, and a speaker."""

import asyncio
import json
from time import monotonic

import numpy as np

from tests.loopback.live import eventually
from voice.engines.audio import FRAME_BYTES, seconds_of, to_pcm, to_samples

AUDIBLE = 0.015


def audible(pcm):
    return bool(pcm) and float(np.abs(to_samples(pcm)).max()) > AUDIBLE


class Caller:
    """`wire` is a WebSocket that can be iterated, and has `send`."""

    def __init__(self, wire):
        self.sent, self.received = [], []  # (when, PCM) for each frame
        self.events, self.event_times = [], []
        self.played, self.unplayed = bytearray(), b""
        self.microphone = True  # False sends nothing at all
        self._wire, self._unsent = wire, b""
        self.spoke_until, self.sounds, self._replies = 0.0, [], asyncio.Queue()

    async def run(self):
        await asyncio.gather(self._receive(), self._stream())

    def say(self, speech):
        self._unsent, self.sounds, self._replies = speech, [], asyncio.Queue()

    async def send(self, **message):
        await self._wire.send(json.dumps(message))

    def saw(self, kind, **fields):
        return [event for event in self.events if (fields | {"type": kind}).items() <= event.items()]

    async def sees(self, kind, **fields):
        """The first event of that type with those values, whether it has come already or not."""
        return (await eventually(lambda: self.saw(kind, **fields)))[0]

    async def reply(self):
        text = await asyncio.wait_for(self._replies.get(), 30)
        await asyncio.sleep(2.5)
        return text

    @property
    def silence_ms(self):
        """From the end of what was last said to Juno's first sound. Endless if Juno said nothing, or cut in."""
        return self.ms_to_sound(after=0)

    @property
    def is_speaking(self):
        return bool(self._unsent)

    def ms_to_sound(self, *, after):
        """From the end of what was last said to Juno's first sound after that moment."""
        delay = next((when - self.spoke_until for when in self.sounds if when > after), -1)
        return delay * 1000 if delay > 0 else float("inf")

    async def _receive(self):
        async for frame in self._wire:
            if isinstance(frame, bytes):
                self.received.append((monotonic(), frame))
                self.unplayed += frame
                continue
            self.events.append(event := json.loads(frame))
            self.event_times.append(monotonic())
            if event["type"] == "clear":
                self.unplayed = b""
            elif event["type"] == "transcript" and event["speaker"] == "juno" and event["final"]:
                self._replies.put_nowait(event["text"])

    async def _stream(self):
        room, due = np.random.default_rng(0), monotonic()
        while True:
            if self.microphone:
                await self._record(room.normal(0, 0.0003, FRAME_BYTES // 2).astype(np.float32))
            await self._play()
            due += 0.04
            await asyncio.sleep(due - monotonic())

    async def _record(self, noise):
        speech, self._unsent = self._unsent[:FRAME_BYTES], self._unsent[FRAME_BYTES:]
        if audible(speech):
            self.spoke_until = monotonic()
        frame = to_pcm(to_samples(speech.ljust(FRAME_BYTES, b"\0")) + noise)
        self.sent.append((monotonic(), frame))
        await self._wire.send(frame)

    async def _play(self):
        sound, self.unplayed = self.unplayed[:FRAME_BYTES], self.unplayed[FRAME_BYTES:]
        if audible(sound):
            self.sounds.append(monotonic())
        if sound:
            self.played += sound
            await self.send(type="played", ms=int(seconds_of(self.played) * 1000))
