"""The delay from the end of speech to the first audio of the reply, at the client, and the server's memory.

    python -m benchmarks.call_delay [--rounds N]

It starts `juno serve` on an empty folder, and holds one call in real time. The patient is a second Piper voice.
A reply that doesn't name the entry in its first sentence is not meaningful, and counts as a miss.
"""

import argparse
import asyncio
import json
import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from time import monotonic
from urllib.request import Request, urlopen

import numpy as np
import psutil
from websockets.asyncio.client import ClientConnection, connect

from voice.engines.audio import FRAME_BYTES, seconds_of, to_pcm, to_samples
from voice.engines.speech.piper import Synthesiser
from voice.engines.speech.pronunciation import sentences

MOST_MEDIAN_MS, MOST_MEMORY_MB = 1000, 1000
AUDIBLE = 0.015
TURNS = {
    "I was dizzy when I stood up, about a seven, and I took ten milligrams of propranolol.": "dizziness",
    "My headache is a four.": "headache",
    "I slept six hours.": "sleep",
    "My heart rate is ninety six.": "heart rate",
    "I took four hundred milligrams of ibuprofen.": "ibuprofen",
    "The nausea is about a three today.": "nausea",
    "I walked for ten minutes this morning.": "walk",
    "Brain fog is an eight.": "brain fog",
}


class Caller:
    """A microphone that never stops, and a speaker that plays in real time."""

    def __init__(self, wire: ClientConnection) -> None:
        self._wire = wire
        self._unsent = self._unplayed = b""
        self._spoke_until = 0.0
        self._sounds: list[float] = []
        self._replies: asyncio.Queue[str] = asyncio.Queue()

    async def run(self) -> None:
        await asyncio.gather(self._receive(), self._stream())

    async def reply(self) -> str:
        text = await asyncio.wait_for(self._replies.get(), 30)
        await asyncio.sleep(2.5)
        return text

    async def delay_after(self, speech: bytes, entry: str) -> float:
        self._unsent, self._sounds = speech, []
        reply = await self.reply()
        delay = self._sounds[0] - self._spoke_until if self._sounds else -1
        return delay * 1000 if delay > 0 and entry in sentences(reply)[0].lower() else float("inf")

    async def _receive(self) -> None:
        async for frame in self._wire:
            if isinstance(frame, bytes):
                self._unplayed += frame
            elif (event := json.loads(frame))["type"] == "clear":
                self._unplayed = b""
            elif event["type"] == "transcript" and event["speaker"] == "juno" and event["final"]:
                self._replies.put_nowait(event["text"])

    async def _stream(self) -> None:
        room, due, played = np.random.default_rng(0), monotonic(), 0.0
        while True:
            speech, self._unsent = self._unsent[:FRAME_BYTES], self._unsent[FRAME_BYTES:]
            sound, self._unplayed = self._unplayed[:FRAME_BYTES], self._unplayed[FRAME_BYTES:]
            if _audible(speech):
                self._spoke_until = monotonic()
            if _audible(sound):
                self._sounds.append(monotonic())
            samples = to_samples(speech.ljust(FRAME_BYTES, b"\0"))
            await self._wire.send(to_pcm(samples + room.normal(0, 0.0003, len(samples)).astype(np.float32)))
            if sound:
                played += seconds_of(sound)
                await self._wire.send(json.dumps({"type": "played", "ms": int(played * 1000)}))
            due += 0.04
            await asyncio.sleep(due - monotonic())


def _audible(pcm: bytes) -> bool:
    return bool(pcm) and float(np.abs(to_samples(pcm)).max()) > AUDIBLE


async def measure(address: str, token: str, server: psutil.Process, rounds: int) -> tuple[list[float], float]:
    voice = Synthesiser("en_US-john-medium", steady=True)
    clips = [(voice.speak(text), entry) for text, entry in TURNS.items()]
    headers = {"Authorization": f"Token {token}", "Content-Type": "application/json"}
    with urlopen(Request(f"{address}/api/v1/calls/", b"{}", headers)) as response:
        url = address.replace("http", "ws", 1) + json.load(response)["websocket_path"]
    memory: list[int] = []

    async def watch_memory() -> None:
        while True:
            memory.append(sum(process.memory_info().rss for process in [server, *server.children(recursive=True)]))
            await asyncio.sleep(0.05)

    async with connect(url, additional_headers=headers, proxy=None) as wire:
        caller = Caller(wire)
        background = [asyncio.create_task(caller.run()), asyncio.create_task(watch_memory())]
        await caller.reply()
        delays = [await caller.delay_after(speech, entry) for speech, entry in clips * rounds]
        for task in background:
            task.cancel()
    return delays, max(memory) / 1e6


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    rounds, juno = parser.parse_args().rounds, Path(sys.executable).with_name("juno")
    with tempfile.TemporaryDirectory() as folder:
        env = {name: value for name, value in os.environ.items() if not name.startswith(("JUNO_", "OPENAI_"))}
        env |= {"JUNO_DATA_DIR": folder, "DATABASE_URL": "", "REDIS_URL": ""}
        token = subprocess.check_output([juno, "adduser", "a@example.org", "--token"], env=env, text=True).split()[-1]
        with subprocess.Popen([juno, "serve", "--port", "0"], env=env, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout
                address = next(word for word in server.stdout.readline().split() if word.startswith("http"))
                delays, memory = asyncio.run(measure(address, token, psutil.Process(server.pid), rounds))
            finally:
                server.terminate()
    median = statistics.median(delays)
    print("Each turn, in ms:", *(f"{delay:.0f}" for delay in delays))
    print(f"Median {median:.0f} ms over {len(delays)} turns (target {MOST_MEDIAN_MS}), longest {max(delays):.0f} ms")
    print(f"Peak resident memory {memory:.0f} MB (target {MOST_MEMORY_MB})")
    return 0 if median <= MOST_MEDIAN_MS and memory < MOST_MEMORY_MB else 1


if __name__ == "__main__":
    sys.exit(main())
