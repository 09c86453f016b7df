"""Calls to a real `juno serve`, and what the patient says in them."""

import asyncio
import json
import tempfile
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from time import monotonic
from typing import NamedTuple
from urllib.request import Request, urlopen

from websockets.asyncio.client import connect

from tests.caller import Caller
from tests.server import Installation
from voice.engines.audio import seconds_of
from voice.engines.speech.piper import Synthesiser
from voice.engines.speech.pronunciation import sentences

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
SETTLED_SECONDS, GIVEN_UP_SECONDS = 2, 12  # of quiet from Juno, with the entry named and without


class Naming(NamedTuple):
    delay_ms: float  # from the end of speech to the sound of the reply that names the entry; endless if none does
    came_first: bool  # in Juno's first sentence, and not after "I have that"


def recordings() -> dict[str, bytes]:
    """Each of the turns, in a Piper voice that is not Juno's."""
    voice = Synthesiser("en_US-john-medium", steady=True)
    return {text: voice.speak(text) for text in TURNS}


async def tell(caller: Caller, speech: bytes, entry: str) -> Naming:
    """Waits for all that Juno has to say, however many replies that takes, so that the next turn starts in step."""
    start = len(caller.events)
    caller.say(speech)
    spoken_at = monotonic() + seconds_of(speech)
    while True:
        await asyncio.sleep(0.1)
        replies = _replies(caller, start)
        named_at = next((began for began, text in replies if entry in text), None)
        stirred_at = max([spoken_at, *caller.event_times[-1:], *(when for when, _pcm in caller.received[-1:])])
        if monotonic() - stirred_at > (SETTLED_SECONDS if named_at else GIVEN_UP_SECONDS):
            break
    if not named_at:
        return Naming(float("inf"), came_first=False)
    return Naming(caller.ms_to_sound(after=named_at), came_first=entry in sentences(replies[0][1])[0])


def _replies(caller: Caller, start: int) -> list[tuple[float, str]]:
    """When each was first captioned, which is before its sound, and the words that were played."""
    began: dict[str, float] = {}
    replies = []
    for when, event in zip(caller.event_times[start:], caller.events[start:], strict=True):
        if event["type"] == "transcript" and event["speaker"] == "juno":
            began.setdefault(event["id"], when)
            if event["final"] and event["text"].strip():
                replies.append((began[event["id"]], event["text"].lower()))
    return replies


@contextmanager
def juno_serving(**settings: str) -> Iterator[Installation]:
    """On an empty folder, and with no hosted model unless the settings name one."""
    with (
        tempfile.TemporaryDirectory() as folder,
        Installation(Path(folder), **{"OPENAI_API_KEY": ""} | settings) as juno,
    ):
        juno.serve()
        yield juno


def new_call(juno: Installation, email: str, *options: str, mode: str = "journal") -> tuple[str, dict[str, str]]:
    """Its socket's address and headers, for a new patient, added with those options."""
    token = juno.run("adduser", email, "--token", *options).stdout.split()[-1]
    headers = {"Authorization": f"Token {token}", "Content-Type": "application/json"}
    with urlopen(Request(f"{juno.url}/api/v1/calls/", json.dumps({"mode": mode}).encode(), headers)) as response:
        return juno.url.replace("http", "ws", 1) + json.load(response)["websocket_path"], headers


@asynccontextmanager
async def calling(juno: Installation, email: str, *options: str, mode: str = "journal") -> AsyncIterator[Caller]:
    url, headers = new_call(juno, email, *options, mode=mode)
    async with connect(url, additional_headers=headers, proxy=None) as wire:
        caller = Caller(wire)
        running = asyncio.create_task(caller.run())
        try:
            yield caller
        finally:
            running.cancel()
