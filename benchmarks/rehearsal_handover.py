"""How long the floor takes to reach a local voice in a rehearsal, at the client.

    python -m benchmarks.rehearsal_handover [--rehearsals N]

It starts `juno serve` on an empty folder, and holds rehearsals in real time. A hand-over runs from the moment that
the floor is given up to the arrival of the next voice's first audible frame. The patient gives it up by sending a
typed line, so the wait for the end of a spoken turn is left out. A voice gives it up when its last frame is played.
"""

import argparse
import asyncio
import statistics
import sys
import uuid
from collections import defaultdict
from time import monotonic

from benchmarks.calls import calling, juno_serving
from tests.caller import Caller, audible
from tests.server import Installation

MOST_MEDIAN_MS = 400
LONGEST_WAIT = 60  # seconds
LINES = [
    ("I get dizzy every time I stand up.", "doctor"),
    ("Juno, what should I say next?", "juno"),
    ("It has been going on for about six months.", "doctor"),
    ("Juno, can you help me?", "juno"),
    ("I can't do the shopping any more.", "doctor"),
]

Delays = dict[str, list[float]]


async def heard_out(caller: Caller, speaker: str, *, after: int) -> tuple[int, float]:
    """Waits for that voice's next line. Gives its place among the events, and when its last sound was played."""
    played, played_at = len(caller.played), monotonic()
    async with asyncio.timeout(LONGEST_WAIT):
        while True:
            if len(caller.played) > played:
                played, played_at = len(caller.played), monotonic()
            for place, event in enumerate(caller.events[after:], start=after + 1):
                if event["type"] == "transcript" and event["speaker"] == speaker and event["final"]:
                    return place, played_at
            await asyncio.sleep(0.005)


def first_sound_ms(caller: Caller, since: float) -> float:
    return next(((at - since) * 1000 for at, pcm in caller.received if at > since and audible(pcm)), float("inf"))


async def rehearse(juno: Installation, email: str, delays: Delays) -> None:
    async with calling(juno, email, mode="rehearsal") as caller:
        place, given_up = await heard_out(caller, "juno", after=0)
        await heard_out(caller, "doctor", after=place)
        delays["Juno to the doctor"].append(first_sound_ms(caller, given_up))
        for text, speaker in LINES:
            place, given_up = len(caller.events), monotonic()
            await caller.send(type="text", id=str(uuid.uuid4()), text=text)
            await heard_out(caller, speaker, after=place)
            name = "Juno" if speaker == "juno" else "the doctor"
            delays[f"The patient to {name}"].append(first_sound_ms(caller, given_up))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rehearsals", type=int, default=3)
    rehearsals = parser.parse_args().rehearsals
    delays: Delays = defaultdict(list)
    with juno_serving() as juno:
        for number in range(rehearsals):
            asyncio.run(rehearse(juno, f"{number}@example.org", delays))
    for kind, each in delays.items():
        print(f"{kind}: median {statistics.median(each):.0f} ms, of", *(f"{delay:.0f}" for delay in each))
    every = [delay for each in delays.values() for delay in each]
    median = statistics.median(every)
    print(f"Median {median:.0f} ms over {len(every)} hand-overs (target {MOST_MEDIAN_MS}), longest {max(every):.0f} ms")
    return 0 if median <= MOST_MEDIAN_MS else 1


if __name__ == "__main__":
    sys.exit(main())
