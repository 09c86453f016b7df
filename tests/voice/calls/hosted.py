"""A patient on a call in real time, through the real consumer and the real SDK, with GPT-Live on loopback."""

import asyncio

from asgiref.sync import sync_to_async

from tests.caller import Caller, audible
from tests.loopback.live import eventually
from tests.voice.calls.socket import PATIENCE
from voice.engines.audio import FRAME_BYTES, seconds_of


class Wire:
    """The consumer in this process, with the face of a WebSocket."""

    def __init__(self, socket):
        self.socket = socket

    async def send(self, frame):
        if self.socket.close_code is None:
            await self.socket.wire.send_to(**{"bytes_data" if isinstance(frame, bytes) else "text_data": frame})

    async def __aiter__(self):
        while (frame := await self.socket.wire.output_queue.get())["type"] != "websocket.close":
            yield frame.get("bytes") or frame["text"]
        self.socket.close_code = frame["code"]


class Phone(Caller):
    def __init__(self, socket):
        super().__init__(Wire(socket))
        self.socket = socket
        self.running = asyncio.create_task(self.run())

    async def types(self, text):
        key = f"typed {len(self.events)}"
        await self.send(type="text", id=key, text=text)
        await self.sees("received", id=key)

    async def logs(self, name):
        def entries():
            return [event["entry"] for event in self.saw("entry") if event["entry"]["name"] == name]

        return (await eventually(entries))[-1]

    async def hears(self, utterance, seconds=0.2):
        await eventually(lambda: utterance.seconds_in(self.played) >= seconds)

    async def hears_the_local_voice(self):
        """From now on. The model's voice is a pure tone, in which every frame repeats itself."""

        def is_speech(frame):
            return len(frame) == FRAME_BYTES and audible(frame) and frame[120:240] not in frame[240:]

        since = len(self.received)
        await eventually(lambda: sum(is_speech(frame) for _, frame in self.received[since:]) >= 5)

    async def reads(self, words, speaker="juno"):
        """The first caption that holds those words."""

        def captions():
            return [event for event in self.saw("transcript", speaker=speaker) if words in event["text"]]

        return (await eventually(captions))[0]

    @property
    def engines(self):
        return [event["engine"] for event in self.saw("engine")]

    @property
    def seconds_queued(self):
        return seconds_of(self.unplayed)

    async def leave(self):
        self.running.cancel()
        if not self.socket.wire.future.done():
            await self.socket.wire.disconnect(timeout=PATIENCE)


async def passes(session, ms):
    """On the session's own clock, so that a slow machine can't skip what was scripted."""
    until = session.now + ms
    await eventually(lambda: session.now >= until or session.ended)


async def stored(query):
    """The rows, once there are any."""
    async with asyncio.timeout(PATIENCE):
        while not (rows := await sync_to_async(lambda: list(query.all()))()):
            await asyncio.sleep(0.05)
    return rows


def said_by(call, speaker):
    return call.turns.filter(speaker=speaker).values_list("text", flat=True)


async def listening(live, number=1):
    session = await live.session(number)
    await eventually(lambda: any(any(pcm) for _, pcm in session.heard))
    return session


async def told(session, words, *channels):
    await eventually(lambda: words in session.text(*channels))
