"""What Juno's relay to GPT-Live adds to each frame of audio, and what a slow decider adds to a call's silences.

    python -m benchmarks.live_relay [--turns N]

It holds calls in real time with `juno serve`, each once with a Decisions API that answers at once and once with one
that takes ten seconds. The providers are stand-ins on loopback, in this process, so one clock times both ends. A
silence runs from the end of the patient's speech to Juno's first sound. GPT-Live is played in two ways: replying by
itself after a second, as its prompt asks, and at its worst, delegating every turn and saying nothing until answered.
"""

import argparse
import asyncio
import bisect
import itertools
import statistics
import sys
from dataclasses import dataclass, field
from time import monotonic

from benchmarks.calls import TURNS, calling, juno_serving, recordings
from tests.caller import Caller, audible
from tests.loopback.decisions import FakeDecider
from tests.loopback.live import Live, eventually
from tests.loopback.live_script import ScriptedSession
from tests.loopback.server import KEY, serving
from tests.server import Installation
from voice.engines.audio import seconds_of

MOST_RELAY_MS = 20
SLOW_SECONDS = 10
# Juno waits 250 ms for any decision, so as to name what it saved, and the caller hears in frames of 40 ms.
MOST_ADDED_SILENCE_MS = 250 + 40
REPLY = "Thank you for telling me. How has the rest of today been?"

Frames = list[tuple[float, bytes]]  # each with the time at which it passed


@dataclass(frozen=True)
class Scene:
    name: str
    live: bool = True
    delegates: bool = False


SCENES = [Scene("GPT-Live"), Scene("GPT-Live, delegating", delegates=True), Scene("The local engine", live=False)]


@dataclass
class Figures:
    silences: list[float] = field(default_factory=list)
    to_model: list[float] = field(default_factory=list)
    to_patient: list[float] = field(default_factory=list)


def delays_ms(sent: Frames, received: Frames) -> list[float]:
    """Until each frame's last byte arrived, however the stream was cut on the way. Endless for one that never did."""
    stream = b"".join(pcm for _, pcm in received)
    ends = list(itertools.accumulate(len(pcm) for _, pcm in received))
    delays, position = [], 0
    for sent_at, pcm in sent:
        if (found := stream.find(pcm, position)) < 0:
            delays.append(float("inf"))
        else:
            position = found + len(pcm)
            delays.append((received[bisect.bisect_left(ends, position)][0] - sent_at) * 1000)
    return delays


async def play_the_model(session: ScriptedSession, scene: Scene, text: str, seconds: float) -> None:
    delegation, size = f"delegation_{monotonic()}", -(-len(text) // round(seconds / 0.2))
    fragments = [f" {text}"[start : start + size] for start in range(0, len(text) + 1, size)]
    session.patient_says(fragments, delegating=delegation if scene.delegates else None)
    if scene.delegates:
        await eventually(lambda: session.answers_to(delegation))
    session.model_says(REPLY, seconds=4, after=0 if scene.delegates else (seconds + 1) * 1000)


async def take_turn(caller: Caller, session: ScriptedSession | None, scene: Scene, text: str, speech: bytes) -> float:
    entries = len(caller.saw("entry"))
    caller.say(speech)
    if session:
        await play_the_model(session, scene, text, seconds_of(speech))
    await caller.reply()
    silence = caller.silence_ms
    await eventually(lambda: caller.saw("entry")[entries:], patience=60)
    await asyncio.sleep(1)  # Juno may now name what it saved
    # It listens a frame before its last one is played, which would pass for cutting into the next turn.
    await eventually(lambda: caller.saw("state")[-1]["state"] == "listening" and not caller.unplayed)
    return silence


async def hold_call(juno: Installation, live: Live, scene: Scene, delay: int, clips: dict[str, bytes]) -> Figures:
    figures, number = Figures(), len(live.sessions) + 1
    async with calling(juno, f"waits{delay}@example.org", "--allow-hosted") as caller:
        session = await live.session(number) if scene.live else None
        if session:
            session.model_says("Hello. How are you?")
        await caller.reply()
        began = monotonic()
        figures.silences = [await take_turn(caller, session, scene, text, speech) for text, speech in clips.items()]
        ended = monotonic()
        await asyncio.sleep(1)
        if session:
            figures.to_model = delays_ms([frame for frame in caller.sent if began < frame[0] < ended], session.heard)
            figures.to_patient = delays_ms([frame for frame in session.voiced if audible(frame[1])], caller.received)
    if ended - began < delay * len(clips):
        sys.exit("Entries came before the decider had answered, so this run shows nothing.")
    return figures


def measure(scene: Scene, clips: dict[str, bytes]) -> tuple[Figures, Figures]:
    live, decider, calls = Live(obedient=False), FakeDecider(), []
    engine = "live" if scene.live else "cascade"
    settings = {"OPENAI_API_KEY": KEY, "JUNO_ENGINE": engine, "JUNO_DECIDER_TIMEOUT": str(SLOW_SECONDS + 5)}
    with serving(live, decider) as url, juno_serving(OPENAI_BASE_URL=url, **settings) as juno:
        for seconds in (0, SLOW_SECONDS):
            decider.decisions.delay = seconds
            calls.append(asyncio.run(hold_call(juno, live, scene, seconds, clips)))
    if len(decider.decisions.requests) < 2 * len(clips):
        sys.exit("Juno did not ask the decider about every turn, so this run shows nothing.")
    if live.violations:
        sys.exit(f"Juno broke GPT-Live's rules: {live.violations}")
    return calls[0], calls[1]


def relay_is_quick(name: str, delays: list[float]) -> bool:
    p95 = sorted(delays)[int(len(delays) * 0.95)]
    print(
        f"  {name}: median {statistics.median(delays):.1f} ms, p95 {p95:.1f} ms (target {MOST_RELAY_MS}),"
        f" longest {max(delays):.1f} ms, over {len(delays)} frames"
    )
    return p95 <= MOST_RELAY_MS and max(delays) < float("inf")


def adds_no_silence(quick: Figures, slow: Figures) -> bool:
    added = statistics.median(late - soon for soon, late in zip(quick.silences, slow.silences, strict=True))
    print("  Silences with a quick decider, in ms:", *(f"{ms:.0f}" for ms in quick.silences))
    print(f"  With one that takes {SLOW_SECONDS} s:", *(f"{ms:.0f}" for ms in slow.silences))
    print(f"  Median difference {added:+.0f} ms (target {MOST_ADDED_SILENCE_MS}, Juno's fixed wait for any decision)")
    return added <= MOST_ADDED_SILENCE_MS and max(quick.silences + slow.silences) < SLOW_SECONDS * 1000 / 2


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=5, choices=range(1, len(TURNS) + 1))
    turns = parser.parse_args().turns
    clips, met = dict(list(recordings().items())[:turns]), []
    for scene in SCENES:
        print(scene.name, flush=True)
        quick, slow = measure(scene, clips)
        met.append(adds_no_silence(quick, slow))
        if scene.live and not scene.delegates:
            for label, call in (("quick", quick), ("slow", slow)):
                met.append(relay_is_quick(f"To the model, {label} decider", call.to_model))
                met.append(relay_is_quick(f"To the patient, {label} decider", call.to_patient))
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
