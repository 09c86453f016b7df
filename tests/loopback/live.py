"""GPT-Live's primary WebSocket. Where the real reaction to a fault is unknown, this refuses, and notes it.

live = Live()
with serving(live) as base_url:
    ...
    session = await live.session()
    session.patient_says("My headache is a six.", delegating="d1")
    reply = session.model_says("I'm sorry to hear that.", after=1500)
assert live.violations == []
"""

import asyncio
import time
from contextlib import suppress

from aiohttp import web

from tests.loopback.live_script import ScriptedSession
from tests.loopback.live_session import DROP, HANG_UP, audio_event
from tests.loopback.server import KEY

STARTS_AFTER = 0.05  # long enough to catch a client that doesn't wait for session.started


async def eventually(condition, patience=30):
    """Waits for something that another thread will bring about, and gives it."""
    async with asyncio.timeout(patience):
        while not (result := condition()):
            await asyncio.sleep(0.02)
    return result


class Live:
    checks_every = 0.1  # seconds, for a session that has expired or is starved

    def __init__(self, *, obedient=True, lasts=7200, starves_after=30):
        """An obedient model speaks commentary, and stops for instructions. Any other says only what is scripted."""
        self.obedient, self.lasts, self.starves_after = obedient, lasts, starves_after
        self.refusal = None  # (HTTP status, error code) for every handshake
        self.start_error = None  # an error code that answers every session.start
        self.unknown_voices = []  # a session.start that names one of these is refused
        self.handshakes, self.sessions, self.violations = 0, [], []
        self.routes = [web.get("/v1/live/sessions", self._connect)]

    async def session(self, number=1):
        """The first session to have started, or a later one."""

        def started():
            return [session for session in self.sessions if session.started][number - 1 :]

        return (await eventually(started))[0]

    def improvise(self, session, commentary):
        """What an obedient model says."""
        return " ".join(commentary.split()[:4])

    def new_session(self, name):
        return ScriptedSession(name, self.violations, obedient=self.obedient, improvise=self.improvise)

    async def _connect(self, request):
        self.handshakes += 1
        if refusal := self._breach_in(request) or self.refusal:
            status, code = refusal
            return web.json_response({"error": {"type": "error", "code": code, "message": "Refused."}}, status=status)
        wire = web.WebSocketResponse(max_msg_size=0, compress=False)
        await wire.prepare(request)
        session = self.new_session(f"live_{len(self.sessions) + 1}")
        self.sessions.append(session)
        helpers = [asyncio.create_task(job) for job in (self._write(session, wire, request), self._age(session))]
        try:
            async for message in wire:
                if message.type is not web.WSMsgType.ERROR:
                    session.receive(message.data)
        finally:
            session.ended = session.ended or "abandoned"
            for helper in helpers:
                helper.cancel()
        return wire

    def _breach_in(self, request):
        if request.headers.get("Authorization") != f"Bearer {KEY}":
            self.violations.append("handshake: wrong key")
            return 401, "invalid_api_key"
        if request.query_string:
            self.violations.append("handshake: a query string")
            return 400, "unknown_parameter"
        return None

    async def _age(self, session):
        await eventually(lambda: session.config, patience=None)
        await asyncio.sleep(STARTS_AFTER)
        unknown = session.config.get("audio", {}).get("output", {}).get("voice") in self.unknown_voices
        if self.start_error or unknown:
            session.emit_error(self.start_error or "invalid_value", "Refused.", session.commands[0])
            session.ended = "refused"
            session.outbox.put_nowait(HANG_UP)
            return
        session.begin(self.lasts)
        while not session.ended:
            if starved := time.monotonic() - session.fed_at > self.starves_after:
                self.violations.append("starved of audio")
            if starved or time.time() > session.resource["expires_at"]:
                session.finish("expired")
            await asyncio.sleep(self.checks_every)

    async def _write(self, session, wire, request):
        with suppress(ConnectionError):
            while (item := await session.outbox.get()) not in (HANG_UP, DROP):
                await wire.send_str(audio_event(session.sending(item)) if isinstance(item, bytes) else item)
            if item is DROP:
                request.transport.abort()
            else:
                await wire.close()
