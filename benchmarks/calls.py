"""Calls to a real `juno serve`, and what the patient says in them."""

import asyncio
import json
import tempfile
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from urllib.request import Request, urlopen

from websockets.asyncio.client import connect

from tests.caller import Caller
from tests.server import Installation
from voice.engines.speech.piper import Synthesiser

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


def recordings() -> dict[str, bytes]:
    """Each of the turns, in a Piper voice that is not Juno's."""
    voice = Synthesiser("en_US-john-medium", steady=True)
    return {text: voice.speak(text) for text in TURNS}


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
