"""Whether a long call stays flat: the snapshot's size, the server's memory and the time for a turn.

    python -m benchmarks.long_call [--turns N]

It starts `juno serve` on an empty folder, and types one call with the sound off, at two turns a second. A turn's
time runs from sending it to the end of Juno's reply. The snapshot is read by a watcher, every ten turns.
"""

import argparse
import asyncio
import json
import random
import statistics
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from time import monotonic

import psutil
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.calls import juno_serving, new_call
from tests.server import Installation

MOST_SNAPSHOT_BYTES = 8_000
MOST_MEMORY_GROWTH, MOST_SLOWING = 1.05, 1.5  # the last block against the second, as the first warms up
BETWEEN_TURNS, NO_REPLY = 0.52, 5.0  # seconds
FIRST, LAST = "My cardiologist is at the Larkfield clinic.", "What did I tell you my cardiologist's clinic is called?"
TEMPLATES = (
    "My {symptom} is a {rating} right now.",
    "My heart rate is {pulse}.",
    "I walked for {rating} minutes, and now the {symptom} is about a {rating}.",
    "I took 200 milligrams of ibuprofen.",
    "My {relative} is called {name}.",
    "My {doctor} is Dr. {name}.",
    "{remedy} helps with my {symptom}.",
    "I spent a while with {name} talking about {pastime}, and it made me think of how much I used to enjoy it.",
    "We had a quiet afternoon, and I read a little about {pastime}.",
    "What did I tell you my {relative} is called?",
    "What did I say about {pastime}?",
    "What helps with my {symptom}?",
)
WORDS = {
    "symptom": ("headache", "nausea", "dizziness", "fatigue", "brain fog", "knee pain"),
    "rating": range(2, 7),
    "pulse": range(62, 110),
    "relative": ("sister", "brother", "daughter", "neighbour", "partner", "niece"),
    "doctor": ("neurologist", "rheumatologist", "physiotherapist", "GP"),
    "name": ("Maya", "Okafor", "Lindqvist", "Priya", "Tomasz", "Bea", "Haruki", "Noor"),
    "remedy": ("Lying down", "A cold cloth", "Ginger tea", "A dark room"),
    "pastime": ("gardening", "the choir", "sea swimming", "chess", "baking bread", "birds", "pottery"),
}


@dataclass(frozen=True)
class Block:
    until: int
    snapshot_bytes: int
    memory_mb: float
    times_ms: list[float]  # endless for a turn with no reply

    @property
    def median_ms(self) -> float:
        return statistics.median(self.times_ms)

    def __str__(self) -> str:
        p95 = sorted(self.times_ms)[int(len(self.times_ms) * 0.95)]
        return f"{self.until:5} {self.snapshot_bytes:11} {self.memory_mb:10.1f} {self.median_ms:10.0f} {p95:7.0f}"


def chatter() -> Iterator[str]:
    chance = random.Random(0)
    while True:
        yield chance.choice(TEMPLATES).format_map({slot: chance.choice(words) for slot, words in WORDS.items()})


async def reply_to(wire: ClientConnection, key: str, text: str) -> str | None:
    await wire.send(json.dumps({"type": "text", "id": key, "text": text}))
    taken = False
    try:
        async with asyncio.timeout(NO_REPLY):
            async for frame in wire:
                event = json.loads(frame)
                if event["type"] == "error":
                    raise SystemExit(f"Turn {key} was refused: {event['message']}")
                taken = taken or event == {"type": "received", "id": key}
                if taken and event["type"] == "transcript" and event["speaker"] == "juno" and event["final"]:
                    return str(event["text"])
    except TimeoutError:
        print(f"No reply to {key}: {text}", file=sys.stderr)
        return None
    raise SystemExit(f"The call closed at turn {key}.")


async def snapshot_bytes(url: str, headers: dict[str, str]) -> int:
    async with connect(f"{url}?watch=1", additional_headers=headers, proxy=None) as watcher:
        frame = await watcher.recv(decode=False)
    if json.loads(frame)["type"] != "snapshot":
        raise SystemExit(f"The watcher was refused: {frame.decode()}")
    return len(frame)


async def measure(juno: Installation, turns: int) -> tuple[list[Block], str]:
    url, headers = new_call(juno, "a@example.org")
    server = psutil.Process(juno.processes[0].pid)
    block_size = min(100, turns // 3)
    blocks, sizes, times, reply = [], [], [], None
    print("Turns  Snapshot B  Memory MB  Median ms  p95 ms")
    async with connect(f"{url}?sound=off&greeting=off", additional_headers=headers, proxy=None) as wire:
        for number, text in enumerate([FIRST, *islice(chatter(), turns - 2), LAST], 1):
            sent_at = monotonic()
            reply = await reply_to(wire, f"turn-{number}", text)
            times.append(float("inf") if reply is None else (monotonic() - sent_at) * 1000)
            if number % 10 == 0 or number % block_size == 0:
                sizes.append(await snapshot_bytes(url, headers))
            if number % block_size == 0:
                memory = sum(each.memory_info().rss for each in [server, *server.children(recursive=True)])
                blocks.append(Block(number, max(sizes), memory / 1e6, times))
                print(blocks[-1], flush=True)
                sizes, times = [], []
            await asyncio.sleep(sent_at + BETWEEN_TURNS - monotonic())
    return blocks, reply or ""


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=1_000)
    turns = parser.parse_args().turns
    if turns < 30:
        parser.error("--turns must be at least 30")
    with juno_serving() as juno:
        blocks, last_reply = asyncio.run(measure(juno, turns))
    largest = max(block.snapshot_bytes for block in blocks)
    growth, slowing = blocks[-1].memory_mb / blocks[1].memory_mb, blocks[-1].median_ms / blocks[1].median_ms
    unanswered = sum(block.times_ms.count(float("inf")) for block in blocks)
    remembered = "Larkfield" in last_reply
    print(f"Largest snapshot {largest} bytes (target {MOST_SNAPSHOT_BYTES}); {unanswered} turns had no reply")
    print(f"Last block against the second: memory {growth:.3f} (target {MOST_MEMORY_GROWTH}),", end=" ")
    print(f"median time {slowing:.2f} (target {MOST_SLOWING})")
    print(f"Turn {turns} {'remembers' if remembered else 'does not remember'} turn 1: {last_reply}")
    flat = largest < MOST_SNAPSHOT_BYTES and growth <= MOST_MEMORY_GROWTH and slowing <= MOST_SLOWING
    return 0 if flat and remembered else 1


if __name__ == "__main__":
    sys.exit(main())
