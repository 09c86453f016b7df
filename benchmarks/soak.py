"""Do memory, threads or file handles grow as calls come and go? `python -m benchmarks.soak`, on Linux.

Calls start at an even pace. Half are spoken and half typed, and some are dropped where the others are ended. The run is
cut into ten periods, and each period's figure is its lowest, as a leak raises the floor while a call only adds a peak.
Growth is the rise of a line fitted to the periods after the first three, in which caches and thread pools fill.
"""

import argparse
import asyncio
import sys
from collections import defaultdict
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from itertools import cycle, islice
from statistics import linear_regression
from time import monotonic

import psutil
from websockets.asyncio.client import connect

from benchmarks.calls import recordings
from benchmarks.cluster import Service
from benchmarks.crowd import REPLY_SECONDS, RelayedCaller, TimedLive
from benchmarks.installations import WAYS, Running
from tests.caller import Caller
from tests.loopback.decisions import FakeDecider
from tests.loopback.live import eventually
from tests.loopback.server import KEY, serving
from voice.engines.audio import seconds_of

PERIODS, WARMING = 10, 3
MOST_GROWTH = {"MB": 20, "threads": 3, "handles": 3}
PATIENTS, TURNS_A_CALL = 11, 2
GIVEN_UP = 180  # seconds for one call

Clips = dict[str, bytes]  # by their words
Floors = dict[tuple[str, str], list[float]]  # each period's, by process and measure
Peaks = dict[tuple[str, str], float]  # the whole run's


def growth(floors: Sequence[float]) -> float:
    settled = floors[WARMING:]
    return linear_regression(range(len(settled)), settled).slope * (len(settled) - 1)


def usage(service: Service) -> dict[str, float]:
    """With that of its children."""
    if not (service.process and service.running):
        raise RuntimeError(f"{service.log.stem} died:\n{service.log.read_text()[-4000:]}")
    used = dict.fromkeys(MOST_GROWTH, 0.0)
    for process in [parent := psutil.Process(service.process.pid), *parent.children(recursive=True)]:
        with suppress(psutil.NoSuchProcess):
            used["MB"] += process.memory_info().rss / 1e6
            used["threads"] += process.num_threads()
            used["handles"] += process.num_fds()
    return used


async def hold_call(juno: Running, token: str, number: int, speech: Clips, live: TimedLive | None) -> None:
    """Raises unless each turn leads to an entry."""
    spoken, dropped = number % 2 == 0, number % 3 == 0
    turns = {text: speech[text] for text in islice(cycle(speech), number, number + TURNS_A_CALL)}
    async with asyncio.timeout(GIVEN_UP), juno.client(token) as api:
        url = juno.socket_url((await api.post("calls/", json={})).raise_for_status().json())
        headers = {"Authorization": api.headers["Authorization"]}
        if spoken and live:
            await _talk_relayed(RelayedCaller(number, live), f"{url}?greeting=off", headers, turns, dropped=dropped)
        else:
            await _talk(url if spoken else f"{url}?sound=off", headers, turns, spoken=spoken, dropped=dropped)
        for entry in (await api.get("entries/")).json()["results"]:  # or the same words would next be taken as a repeat
            (await api.delete(f"entries/{entry['id']}/")).raise_for_status()


async def _talk(url: str, headers: dict[str, str], turns: Clips, *, spoken: bool, dropped: bool) -> None:
    async with connect(url, additional_headers=headers, proxy=None) as wire:
        caller = Caller(wire)
        caller.microphone = spoken
        running = asyncio.create_task(caller.run())
        try:
            await caller.reply()
            for text, speech in turns.items():
                await _tell(caller, text, speech if spoken else None)
        except TimeoutError:
            said = [event["text"] for event in caller.saw("transcript", final=True)]
            raise TimeoutError(f"A call stalled after {said}. Errors: {caller.saw('error')}") from None
        finally:
            running.cancel()
        if dropped:
            wire.transport.abort()
        else:
            await caller.send(type="end")
            await asyncio.wait([running])
            async for _frame in wire:
                pass


async def _talk_relayed(
    caller: RelayedCaller, url: str, headers: dict[str, str], turns: Clips, *, dropped: bool
) -> None:
    await caller.call(url, headers)
    await eventually(lambda: caller.is_heard)
    for text, speech in turns.items():
        before = caller.entries
        caller.takes_turn(text, speech)
        await asyncio.sleep(seconds_of(speech) + REPLY_SECONDS + 2)
        await eventually(lambda before=before: caller.entries > before)
    if caller.errors or caller.engines != ["live"]:
        raise RuntimeError(f"A relayed call used {caller.engines}. Errors: {caller.errors}")
    if dropped:
        caller.hang_up()
    else:
        await caller.end()


async def _tell(caller: Caller, text: str, speech: bytes | None) -> None:
    before = len(caller.saw("entry"))
    caller.say(speech or b"")
    if not speech:
        await caller.send(type="text", id=f"turn{before}", text=text)
    await caller.reply()
    await eventually(lambda: len(caller.saw("entry")) > before)


async def soak(
    juno: Running, live: TimedLive | None, *, seconds: float, calls: int
) -> tuple[Floors, Peaks, list[BaseException]]:
    speech, tokens = recordings(), list(juno.add_patients(PATIENTS, consenting=bool(live)).values())
    watched = {name: service for name, service in juno.services.items() if name != "PostgreSQL"}  # it caches by design
    floors: Floors = defaultdict(lambda: [float("inf")] * PERIODS)
    peaks: Peaks = defaultdict(float)

    async def call_in_turn(number: int) -> None:
        await asyncio.sleep(seconds * number / calls)
        await hold_call(juno, tokens[number % PATIENTS], number, speech, live)

    began = monotonic()
    calling = asyncio.gather(*map(call_in_turn, range(calls)), return_exceptions=True)
    while (period := int((monotonic() - began) / seconds * PERIODS)) < PERIODS:
        for name, service in watched.items():
            for measure, value in usage(service).items():
                floors[name, measure][period] = min(floors[name, measure][period], value)
                peaks[name, measure] = max(peaks[name, measure], value)
        await asyncio.sleep(0.5)
    return floors, peaks, [error for error in await calling if error]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--minutes", type=float, default=30)
    parser.add_argument("--calls", type=int, default=200)
    parser.add_argument("--way", choices=WAYS, default="embedded")
    parser.add_argument("--relayed", action="store_true", help="with stand-ins for GPT-Live and the Decisions API")
    options = parser.parse_args()
    with ExitStack() as running:
        live, settings = TimedLive() if options.relayed else None, {}
        if live:
            settings = {"OPENAI_API_KEY": KEY, "OPENAI_BASE_URL": running.enter_context(serving(live, FakeDecider()))}
        juno = running.enter_context(WAYS[options.way](**settings))
        floors, peaks, errors = asyncio.run(soak(juno, live, seconds=options.minutes * 60, calls=options.calls))

    print(f"{options.way}: {options.calls} calls in {options.minutes:g} minutes, of which {len(errors)} failed")
    ends = (options.minutes * (period + 1) / PERIODS for period in range(PERIODS))
    print(f"{'by minute':24}{''.join(f'{end:6g}' for end in ends)}  peak  growth")
    grown = [key for key, values in floors.items() if growth(values) > MOST_GROWTH[key[1]]]
    for key, values in floors.items():
        verdict = f"{growth(values):+8.1f}" + (f"  over {MOST_GROWTH[key[1]]}" if key in grown else "")
        print(f"{' '.join(key):24}{''.join(f'{value:6.0f}' for value in values)}{peaks[key]:6.0f}{verdict}")
    for error in errors:
        print(f"A call failed: {error!r}", file=sys.stderr)
    sys.exit(bool(grown or errors))


if __name__ == "__main__":
    main()
