"""Voices created from a prompt, and a GPT-Live that reads a line aloud in any voice."""

import asyncio
import json

from aiohttp import web

from tests.loopback.live import Live, eventually
from tests.loopback.live_script import Utterance
from tests.loopback.server import KEY

LOST = "lost"  # the voice is made, and the connection drops before the answer


class Voices:
    def __init__(self):
        self.requests, self.kept = [], {}
        self.trouble = None  # LOST, or (HTTP status, code, message) for every request
        self.routes = [web.post("/v1/audio/voices", self._create), web.delete("/v1/audio/voices/{id}", self._delete)]

    async def _create(self, request):
        asked = dict(await request.post())
        self.requests.append(asked)
        if (refusal := self._refusal(request)) is not None:
            return refusal
        voice = {"id": f"voice_{len(self.requests)}", "object": "audio.voice", "created_at": 0} | asked
        self.kept[voice["id"]] = voice
        if self.trouble == LOST:
            request.transport.abort()
        return web.json_response(voice)

    async def _delete(self, request):
        if (refusal := self._refusal(request)) is not None:
            return refusal
        if not (voice := self.kept.pop(request.match_info["id"], None)):
            return _error(404, "not_found", "No such voice.")
        return web.json_response({"id": voice["id"], "object": "audio.voice.deleted", "deleted": True})

    def _refusal(self, request):
        if request.headers.get("Authorization") != f"Bearer {KEY}":
            return _error(401, "invalid_api_key", "Refused.")
        return _error(*self.trouble) if isinstance(self.trouble, tuple) else None


class Reader(Live):
    """Says the quoted line of a session's first instruction. `speak` gives the audio of some words."""

    def __init__(self, speak):
        super().__init__(obedient=False)
        self._speak = speak

    async def _age(self, session):
        await asyncio.gather(super()._age(session), self._read(session))

    async def _read(self, session):
        cue = await eventually(lambda: session.text("instructions"), patience=None)
        line = json.loads(cue[cue.index('"') :])
        pcm = await asyncio.to_thread(self._speak, line)
        utterance = Utterance(line, seconds=len(pcm) / 48_000)
        utterance.pcm = pcm
        session._speak(utterance, late=100)


def _error(status, code, message):
    return web.json_response({"error": {"type": "error", "code": code, "message": message}}, status=status)
