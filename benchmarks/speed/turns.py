"""One spoken turn, as the client sees it."""

import asyncio
import re
from dataclasses import dataclass, field
from time import monotonic
from typing import Any

from benchmarks.speed.clips import Clip
from tests.caller import Caller
from voice.engines.audio import seconds_of
from voice.engines.speech.pronunciation import sentences

SETTLED_SECONDS, GIVEN_UP_SECONDS = 0.6, 5  # of quiet, once the topic is named and while it isn't
RECOGNISED, ENDED, COMMITTED, DECIDED = "last words recognised", "turn ended", "turn committed", "entry saved"
WORDED, ARRIVED, AUDIBLE = "reply worded", "audio arrived", "audible"
STAGES = (RECOGNISED, ENDED, COMMITTED, DECIDED, WORDED, ARRIVED, AUDIBLE)

Event = dict[str, Any]


@dataclass
class Seen:
    """All that came while one clip was said and answered. Times are in seconds from the end of its speech."""

    events: list[tuple[float, Event]]
    frames: list[float]  # when each of the reply's arrived
    sounds: list[float]  # when each audible one was played

    def captions(self, speaker: str) -> list[tuple[float, Event]]:
        return [(at, each) for at, each in self.events if each["type"] == "transcript" and each["speaker"] == speaker]


@dataclass
class Result:
    clip: Clip
    heard: str
    replied: str
    cut_off: bool
    stages: dict[str, float] = field(default_factory=dict)  # when each was reached; empty if there is no delay to give

    @property
    def delay(self) -> float | None:
        return self.stages.get(AUDIBLE)


async def take_turn(caller: Caller, clip: Clip, speech: bytes) -> Result:
    """Waits for the whole reply, so that the next turn starts in step."""
    began = monotonic()
    caller.say(speech)
    async with asyncio.timeout(seconds_of(speech) + GIVEN_UP_SECONDS):  # a dropped call takes no more of it
        while caller.is_speaking:
            await asyncio.sleep(0.05)
    while True:
        await asyncio.sleep(0.1)
        seen = _seen(caller, began)
        result = judge(clip, seen)
        quiet = monotonic() - caller.spoke_until - max([0, *seen.sounds, *(at for at, _ in seen.events)])
        replies = seen.captions("juno")
        finished = replies and replies[-1][1]["final"] and replies[-1][0] > 0
        settled = finished and (result.delay or result.cut_off) and _is_captioned_whole(seen)
        if not caller.unplayed and quiet > (SETTLED_SECONDS if settled else GIVEN_UP_SECONDS):
            return result


def judge(clip: Clip, seen: Seen) -> Result:
    cut_off = any(at <= 0 for at in seen.sounds)
    result = Result(clip, _latest(seen.captions("patient")), _latest(seen.captions("juno")), cut_off)
    if not cut_off and (reply := _meaningful_reply(clip, seen)):
        result.stages = _stages(seen, *reply)
    return result


def _meaningful_reply(clip: Clip, seen: Seen) -> tuple[float, float] | None:
    """When it was worded, and when it was first audible."""
    captions = seen.captions("juno")
    for worded, caption in captions:
        opening = " ".join(sentences(caption["text"])[:1])
        if not caption["final"] and re.search(clip.topic, opening, re.IGNORECASE):
            over = next((at for at, later in captions if later["id"] == caption["id"] and later["final"]), None)
            sounds = [at for at in seen.sounds if worded <= at and (over is None or at <= over)]
            if sounds:
                return worded, sounds[0]
    return None


def _stages(seen: Seen, worded: float, audible: float) -> dict[str, float]:
    captions = [(at, each) for at, each in seen.captions("patient") if at <= audible]
    moments = {
        RECOGNISED: [at for at, each in captions if each["text"] == captions[-1][1]["text"]][:1],
        ENDED: [at for at, each in captions if each["final"]][-1:],
        COMMITTED: [at for at, each in seen.events if each["type"] == "received" and at <= audible][-1:],
        DECIDED: [at for at, each in seen.events if each["type"] == "entry" and at <= audible][-1:],
        WORDED: [worded],
        ARRIVED: [at for at in seen.frames if at >= worded][:1],
        AUDIBLE: [audible],
    }
    return {stage: times[0] for stage, times in moments.items() if times}


def _latest(captions: list[tuple[float, Event]]) -> str:
    return " ".join({caption["id"]: caption["text"] for _, caption in captions}.values()).strip()


def _is_captioned_whole(seen: Seen) -> bool:
    """After a cut-off, the reply to the first half can end before the second half has been heard."""
    taken = [at for at, caption in seen.captions("patient") if caption["final"]]
    return bool(taken) and 0 < taken[-1] <= seen.captions("juno")[-1][0]


def _seen(caller: Caller, began: float) -> Seen:
    zero = caller.spoke_until
    return Seen(
        events=[(at - zero, event) for at, event in zip(caller.event_times, caller.events, strict=True) if at > began],
        frames=[at - zero for at, _pcm in caller.received if at > began],
        sounds=[at - zero for at in caller.sounds],
    )
