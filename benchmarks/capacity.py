"""How many spoken calls fit on this machine, and what each costs.

    python -m benchmarks.capacity relayed [--calls 100] [--seconds 60] [--audio-only] [--webs 2 | --embedded]
                                          [--workers 1] [--worker-niceness 10]
    python -m benchmarks.capacity local [--calls 2 3 4 8] [--seconds 60]

`relayed` starts production but for its proxy, and holds GPT-Live calls in real time. Each has a turn and a four-second
reply every 15 s. It times every frame of the microphone's, and every one of the model's speech. The callers and the
stand-ins for GPT-Live and the Decisions API run in this process, on the same cores as Juno, so their own delays count
against it. Neither side uses TLS. With `--audio-only`, the stand-in transcribes nothing, so no turn is assessed or
decided, and what remains is the relay and Juno's replies. Workers run under `nice`, a rough stand-in for the small
share of the cores that deploy/ gives them. An embedded worker can't.

`local` adds callers to `juno serve` step by step. Each speaks again two seconds after Juno has finished. A turn is
timed to the reply that names its entry, or, if it was misheard and none does, to Juno's first sound.

The limit on calls is set to the number held. While they are timed, `--turned-away` more people call, are told that
there is no room, and type an entry instead. Every patient starts with an empty journal.
"""

import argparse
import asyncio
import gc
import itertools
import json
import math
import random
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from time import monotonic

import numpy as np
import uvloop
from aiohttp import ClientSession, web
from websockets.asyncio.client import connect

from benchmarks.calls import TURNS, juno_serving, recordings, tell
from benchmarks.cluster import Cluster, new_cluster
from benchmarks.costs import Juno, Reading, print_costs
from benchmarks.crowd import RelayedCaller, TimedLive
from tests.caller import Caller
from tests.loopback.decisions import FakeDecider
from tests.loopback.live import eventually
from tests.loopback.server import KEY
from tests.server import free_port

MOST_RELAY_MS, MOST_ENTRY_MS, MOST_LOCAL_MS = 50, 5000, 1200
JOINING_A_SECOND = 5
TURN_EVERY = 15  # seconds
LOCAL_SETTLING = 8  # seconds, for each step's new callers to begin
ADD_PATIENTS = """
from accounts.services import OPENAI, add_user, give_consent
from accounts.tokens import issue_token
for number in range({count}):
    patient = add_user(email=f"patient{{number}}@example.org", role="patient", timezone="UTC", password=None)
    give_consent(user=patient, provider=OPENAI)
    print(issue_token(user=patient, name="benchmark"))
"""

Line = tuple[str, dict[str, str]]  # a call's address and headers
Clips = dict[str, bytes]


def is_quick(name: str, delays: list[float], most: float) -> bool:
    median, p95, p99 = np.quantile(delays or [np.inf], [0.5, 0.95, 0.99], method="higher")
    print(
        f"  {name}: median {median:.0f} ms, p95 {p95:.0f} ms (target {most}), p99 {p99:.0f} ms;"
        f" {delays.count(np.inf)} of {len(delays)} never came"
    )
    return bool(p95 <= most)


async def new_calls(juno: Juno, count: int) -> list[Line]:
    """Each for a new patient, on the web processes in turn."""
    added = juno.run("shell", "--verbosity", "0", "--command", ADD_PATIENTS.format(count=count))
    added.check_returncode()
    urls = [each.url for each in juno.webs] if isinstance(juno, Cluster) else [juno.url]
    lines = []
    async with ClientSession(raise_for_status=True) as http:
        for token, url in zip(added.stdout.split(), itertools.cycle(urls)):
            headers = {"Authorization": f"Token {token}"}
            async with http.post(f"{url}/api/v1/calls/", json={}, headers=headers) as response:
                path = (await response.json())["websocket_path"]
            lines.append((f"{url.replace('http', 'ws', 1)}{path}?greeting=off", headers))
    return lines


def turns_of(number: int, clips: Clips) -> Iterator[tuple[str, bytes]]:
    return itertools.islice(itertools.cycle(clips.items()), number, None)


async def call_when_full(lines: list[Line], seconds: int) -> bool:
    """Lasts that long, with the callers spread over it. True if each was refused a voice, and could type instead."""

    async def is_offered_typing(number: int, url: str, headers: dict[str, str]) -> bool:
        await asyncio.sleep(seconds * number / len(lines))
        refused = False
        with suppress(TimeoutError):
            async with asyncio.timeout(10), connect(url, additional_headers=headers, proxy=None) as wire:
                async for frame in wire:
                    event = json.loads(frame) if isinstance(frame, str) else {"type": "audio"}
                    if event.get("code") == "no_room":
                        refused = True
                        await wire.send(json.dumps({"type": "text", "id": "typed", "text": "My headache is a four."}))
                    elif event["type"] == "entry":
                        return refused
        return False

    callers = (is_offered_typing(number, *line) for number, line in enumerate(lines))
    _, *offered = await asyncio.gather(asyncio.sleep(seconds), *callers)
    if lines:
        print(f"{sum(map(bool, offered))} of {len(lines)} callers past the limit were told so, and typed an entry")
    return all(offered)


async def hold_relayed(
    juno: Juno, port: int, clips: Clips, *, calls: int, seconds: int, turned_away: int, audio_only: bool
) -> bool:
    live, providers = TimedLive(), web.Application()
    providers.add_routes([*live.routes, *FakeDecider().routes])
    await (runner := web.AppRunner(providers, shutdown_timeout=0.2)).setup()
    await web.TCPSite(runner, "127.0.0.1", port).start()
    lines, idle = await new_calls(juno, calls + turned_away), Reading.of(juno)
    callers: list[RelayedCaller] = []

    async def join(number: int, url: str, headers: dict[str, str]) -> None:
        await asyncio.sleep(number / JOINING_A_SECOND)
        callers.append(caller := RelayedCaller(number, live))
        await caller.call(url, headers)
        await eventually(lambda: caller.is_heard, patience=None)

    async def converse(caller: RelayedCaller) -> None:
        await asyncio.sleep(TURN_EVERY * caller.number / calls)
        for text, speech in turns_of(caller.number, clips):
            caller.takes_turn("" if audio_only else text, speech)
            await asyncio.sleep(TURN_EVERY)

    joining = asyncio.gather(*(join(number, *line) for number, line in enumerate(lines[:calls])))
    try:
        await asyncio.wait_for(joining, calls / JOINING_A_SECOND + 15)
    except TimeoutError:
        print(f"Only {len(live.session_hearing)} of {calls} calls reached GPT-Live.")
        return False
    gc.freeze()  # or a full collection here would be timed as Juno's delay
    tasks = [asyncio.create_task(converse(caller)) for caller in callers]
    await asyncio.sleep(TURN_EVERY)  # until everyone has begun
    began = await asyncio.to_thread(Reading.of, juno)
    live.to_model.running = live.to_patient.running = True
    refused_kindly = await call_when_full(lines[calls:], seconds)
    live.to_model.running = live.to_patient.running = False
    ended = await asyncio.to_thread(Reading.of, juno)
    await asyncio.sleep(max(0, ended.at + MOST_ENTRY_MS / 1000 - monotonic()))
    for task in tasks:
        task.cancel()
    for caller in callers:
        caller.hang_up()
    await runner.cleanup()

    print(f"{calls} relayed calls, over {seconds} s")
    waits = [wait for caller in callers for wait in caller.entry_waits_ms(began.at, ended.at)]
    met = [
        is_quick("To the model", live.to_model.delays_ms, MOST_RELAY_MS),
        is_quick("To the patient", live.to_patient.delays_ms, MOST_RELAY_MS),
        audio_only or is_quick("From the end of speech to its entry", waits, MOST_ENTRY_MS),
    ]
    print_costs(idle, began, ended, calls)
    faults = [*live.violations, *(error for caller in callers for error in caller.errors)]
    if len(live.sessions) != calls or any(caller.engines != ["live"] for caller in callers):
        faults.append("Not every call stayed on its one GPT-Live session")
    for fault in sorted(set(faults)):
        print(f"  Fault: {fault}")
    return all(met) and refused_kindly and not faults


async def hold_local(juno: Juno, clips: Clips, *, steps: list[int], seconds: int, turned_away: int) -> bool:
    lines, idle = await new_calls(juno, max(steps) + turned_away), Reading.of(juno)
    delays: list[float] = []
    misheard: list[str] = []
    tasks: list[asyncio.Task[None]] = []

    async def converse(number: int) -> None:
        url, headers = lines[number]
        async with connect(url, additional_headers=headers, proxy=None) as wire, asyncio.TaskGroup() as group:
            group.create_task((caller := Caller(wire)).run())
            await asyncio.sleep(random.Random(number).uniform(0.5, 6))
            for text, speech in turns_of(number, clips):
                named_after = (await tell(caller, speech, TURNS[text])).delay_ms
                if math.isinf(named_after):
                    misheard.append(text)
                delays.append(caller.silence_ms if math.isinf(named_after) else named_after)

    fitted = 0
    for calls in sorted(steps):
        tasks += [asyncio.create_task(converse(number)) for number in range(len(tasks), calls)]
        await asyncio.sleep(LOCAL_SETTLING)
        delays.clear()
        misheard.clear()
        began = await asyncio.to_thread(Reading.of, juno)
        refused_kindly = await call_when_full(lines[calls:] if calls == max(steps) else [], seconds)
        ended = await asyncio.to_thread(Reading.of, juno)
        print(f"{calls} local calls, over {seconds} s; {len(misheard)} of {len(delays)} entries not named")
        quick = is_quick("From the end of speech to the reply", delays, MOST_LOCAL_MS)
        print_costs(idle, began, ended, calls)
        if any(task.done() for task in tasks):
            sys.exit("A call broke off.")
        fitted = calls if quick and refused_kindly else fitted
    for task in tasks:
        task.cancel()
    print(f"The most local calls that met the target, of those tried: {fitted}")
    return fitted > 0


@contextmanager
def in_production(asked: argparse.Namespace, **settings: str) -> Iterator[Cluster]:
    with new_cluster(webs=asked.webs, workers=asked.workers, **settings) as juno:
        for worker in juno.workers:
            worker.command = ["nice", "-n", str(asked.niceness), *worker.command]
        juno.start()
        yield juno


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parts = parser.add_subparsers(dest="part", required=True)
    relayed, local = parts.add_parser("relayed"), parts.add_parser("local")
    relayed.add_argument("--calls", type=int, default=100)
    relayed.add_argument("--seconds", type=int, default=60)
    relayed.add_argument("--audio-only", action="store_true")
    relayed.add_argument("--webs", type=int, default=2)
    relayed.add_argument("--workers", type=int, default=1)
    relayed.add_argument("--embedded", action="store_true", help="on `juno serve` instead")
    relayed.add_argument("--worker-niceness", type=int, default=10, dest="niceness", help="0 gives it an equal share")
    local.add_argument("--calls", type=int, nargs="+", default=[2, 3, 4, 8])
    local.add_argument("--seconds", type=int, default=60, help="for each step")
    for part in (relayed, local):
        part.add_argument("--turned-away", type=int, default=10)
    asked, clips = parser.parse_args(), recordings()
    if asked.part == "local":
        with juno_serving(JUNO_MAX_LOCAL_CALLS=str(max(asked.calls))) as embedded:
            load = {"steps": asked.calls, "seconds": asked.seconds, "turned_away": asked.turned_away}
            return not asyncio.run(hold_local(embedded, clips, **load))
    places, left_over = divmod(asked.calls, 1 if asked.embedded else asked.webs)
    if left_over:
        parser.error("--calls must be a multiple of --webs, so that every web process is full.")
    port = free_port()
    settings = {"OPENAI_API_KEY": KEY, "OPENAI_BASE_URL": f"http://127.0.0.1:{port}/v1"}
    settings["JUNO_MAX_RELAYED_CALLS"] = str(places)
    load = {name: getattr(asked, name) for name in ("calls", "seconds", "turned_away", "audio_only")}
    serving = juno_serving(**settings) if asked.embedded else in_production(asked, **settings)
    with serving as juno:
        return not uvloop.run(hold_relayed(juno, port, clips, **load))


if __name__ == "__main__":
    sys.exit(main())
