"""The local engine: Silero and Whisper listen, a replier chooses the words, and Piper speaks them."""

import asyncio
import logging
from collections.abc import AsyncGenerator
from contextlib import aclosing
from dataclasses import replace
from typing import Protocol

from voice.engines.interface import Briefing, Drafted, Emit, EngineFailed, Finished, Reply
from voice.engines.listener import Listener
from voice.engines.speaker import LocalSpeaker
from voice.engines.speech.models import SpeechModels
from voice.engines.speech.pronunciation import sentences
from voice.thread.voices.catalogue import Voice
from voice.thread.voices.delivery import Delivery

logger = logging.getLogger(__name__)


class Replier(Protocol):
    def reply(self, utterance: str, briefing: Briefing) -> AsyncGenerator[Reply]:
        """The reply in pieces, each ready to speak. The last one carries the question or the farewell."""

    def hush(self) -> None:
        """Stop all work on the reply, even what goes on after its last piece."""

    async def close(self) -> None: ...


class CascadeEngine:
    def __init__(self, models: SpeechModels, replier: Replier, emit: Emit, voice: Voice | None = None) -> None:
        self._replier, self._emit = replier, emit
        self._listener = Listener(models, emit)
        self._speaker = LocalSpeaker(models, emit, voice or Voice())
        self._speaking: asyncio.Task[None] | None = None

    def hear(self, pcm: bytes) -> None:
        self._listener.hear(pcm)

    def overhear(self, pcm: bytes) -> None:
        self._listener.overhear(pcm)

    def answer(self, utterance: str, briefing: Briefing, *, aloud: bool) -> None:
        self.hush()
        self._speaking = asyncio.create_task(self._answer(utterance, briefing, aloud))

    def say(self, utterance: str, reply: Reply, *, aloud: bool) -> None:
        self.hush()
        self._draft(utterance, reply)
        self._speaking = asyncio.create_task(self._say(utterance, reply.text if aloud else ""))

    def deliver(self, delivery: Delivery) -> None:
        self._speaker.delivery = delivery

    def hush(self) -> None:
        self._replier.hush()
        if self._speaking:
            self._speaking.cancel()

    def expect(self, terms: list[str]) -> None:
        self._listener.own_terms = terms

    async def finish_hearing(self) -> None:
        await self._listener.finish()

    async def close(self) -> None:
        self.hush()
        self._listener.close()
        await self._replier.close()

    async def _answer(self, utterance: str, briefing: Briefing, aloud: bool) -> None:
        said = Reply("")
        if briefing.greeting and aloud:
            await self._speaker.wait_for_the_voice()
        try:
            async with aclosing(self._replier.reply(utterance, briefing)) as pieces:
                async for piece in pieces:
                    before, said = said, replace(piece, text=f"{said.text} {piece.text}".strip())
                    if said != before:
                        self._draft(utterance, said)
                    aloud = aloud and await self._speaker.speak(utterance, piece.text, after=before.text)
        except Exception:
            logger.exception("Could not compose a reply")
            self._emit(EngineFailed("Juno couldn't finish that reply."))
        if aloud:
            self._speaker.prepare_to_confirm()
        self._emit(Finished(utterance))

    async def _say(self, utterance: str, text: str) -> None:
        await self._speaker.speak(utterance, text, after="")
        self._emit(Finished(utterance))

    def _draft(self, utterance: str, reply: Reply) -> None:
        self._listener.juno_asked(sentences(reply.text)[-1] if reply.text.endswith("?") else "")
        self._emit(Drafted(utterance, reply))
