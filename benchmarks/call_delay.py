"""The delay from the end of speech to the first audio of the reply, at the client, and the server's memory.

    python -m benchmarks.call_delay [--rounds N]

It starts `juno serve` on an empty folder, and holds one call in real time. The patient is a second Piper voice.
A reply that doesn't name the entry in its first sentence is not meaningful, and counts as a miss.
"""

import argparse
import asyncio
import statistics
import sys

import psutil

from benchmarks.calls import TURNS, calling, juno_serving, recordings, tell
from tests.caller import Caller
from tests.server import Installation

MOST_MEDIAN_MS, MOST_MEMORY_MB = 1000, 1000


async def delay_after(caller: Caller, speech: bytes, entry: str) -> float:
    naming = await tell(caller, speech, entry)
    return naming.delay_ms if naming.came_first else float("inf")


async def measure(juno: Installation, rounds: int) -> tuple[list[float], float]:
    clips = [(speech, TURNS[text]) for text, speech in recordings().items()]
    server = psutil.Process(juno.processes[0].pid)
    memory: list[int] = []

    async def watch_memory() -> None:
        while True:
            memory.append(sum(process.memory_info().rss for process in [server, *server.children(recursive=True)]))
            await asyncio.sleep(0.05)

    async with calling(juno, "a@example.org") as caller:
        watching = asyncio.create_task(watch_memory())
        await caller.reply()
        delays = [await delay_after(caller, speech, entry) for speech, entry in clips * rounds]
        watching.cancel()
    return delays, max(memory) / 1e6


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    rounds = parser.parse_args().rounds
    with juno_serving() as juno:
        delays, memory = asyncio.run(measure(juno, rounds))
    median = statistics.median(delays)
    print("Each turn, in ms:", *(f"{delay:.0f}" for delay in delays))
    print(f"Median {median:.0f} ms over {len(delays)} turns (target {MOST_MEDIAN_MS}), longest {max(delays):.0f} ms")
    print(f"Peak resident memory {memory:.0f} MB (target {MOST_MEMORY_MB})")
    return 0 if median <= MOST_MEDIAN_MS and memory < MOST_MEMORY_MB else 1


if __name__ == "__main__":
    sys.exit(main())
