"""A client of the real consumer, engine and task, in this process."""

import asyncio
import json

from asgiref.sync import sync_to_async
from channels.testing import WebsocketCommunicator

from accounts.tokens import issue_token
from voice.calls.routing import sockets
from voice.engines.audio import BYTES_PER_SECOND

PATIENCE = 30


class Socket:
    def __init__(self, path, headers):
        headers = [(name.encode(), value.encode()) for name, value in ({"host": "localhost:8000"} | headers).items()]
        self.wire = WebsocketCommunicator(sockets, path, headers)
        self.events, self.audio, self.close_code = [], b"", None

    async def connect(self):
        accepted, _ = await self.wire.connect(PATIENCE)
        return accepted

    async def send(self, **message):
        await self.wire.send_json_to(message)

    async def until(self, kind, **fields):
        """The next event of that type with those values, playing whatever audio comes meanwhile."""
        async with asyncio.timeout(PATIENCE):
            while True:
                event = await self._next()
                if event and (fields | {"type": kind}).items() <= event.items():
                    return event

    async def closed(self):
        while self.close_code is None:
            await self._next()
        return self.close_code

    async def _next(self):
        frame = await self.wire.receive_output(PATIENCE)
        if frame["type"] == "websocket.close":
            self.close_code = frame["code"]
        elif frame.get("bytes"):
            self.audio += frame["bytes"]
            await self.send(type="played", ms=len(self.audio) * 1000 // BYTES_PER_SECOND)
        else:
            self.events.append(json.loads(frame["text"]))
            return self.events[-1]
        return None


async def token_of(user):
    return {"authorization": f"Token {await sync_to_async(issue_token)(user=user, name='test')}"}
