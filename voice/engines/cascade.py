"""The local engine: Silero and Whisper listen, a replier chooses the words, and Piper speaks them."""

import asyncio
import logging
from collections.abc import AsyncGenerator
from contextlib import aclosing
from dataclasses import replace
from typing import Protocol

from voice.engines.audio import BYTES_PER_SECOND
from voice.engines.chat.pieces import ends_a_sentence
from voice.engines.interface import Briefing, Drafted, Emit, EngineFailed, Finished, Reply, Voiced
from voice.engines.listener import Listener
from voice.engines.speech.models import SpeechModels
from voice.engines.speech.pronunciation import pronounceable, sentences

logger = logging.getLogger(__name__)

BREATH = bytes(BYTES_PER_SECOND // 8)  # between sentences


class Replier(Protocol):
    def reply(self, utterance: str, briefing: Briefing) -> AsyncGenerator[Reply]:
        """The reply in pieces, each ready to speak. The last one carries the question or the farewell."""

    def hush(self) -> None:
        """Stop all work on the reply, even what goes on after its last piece."""

    async def close(self) -> None: ...


class CascadeEngine:
    def __init__(self, models: SpeechModels, replier: Replier, emit: Emit) -> None:
        self._models, self._replier, self._emit = models, replier, emit
        self._listener = Listener(models, emit)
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
        try:
            async with aclosing(self._replier.reply(utterance, briefing)) as pieces:
                async for piece in pieces:
                    before, said = said, replace(piece, text=f"{said.text} {piece.text}".strip())
                    if said != before:
                        self._draft(utterance, said)
                    aloud = aloud and await self._voice(utterance, piece.text, after=before.text)
        except Exception:
            logger.exception("Could not compose a reply")
            self._emit(EngineFailed("Juno couldn't finish that reply."))
        self._emit(Finished(utterance))

    async def _say(self, utterance: str, text: str) -> None:
        await self._voice(utterance, text, after="")
        self._emit(Finished(utterance))

    def _draft(self, utterance: str, reply: Reply) -> None:
        self._listener.juno_asked(sentences(reply.text)[-1] if reply.text.endswith("?") else "")
        self._emit(Drafted(utterance, reply))

    async def _voice(self, utterance: str, text: str, *, after: str) -> bool:
        """False if the synthesiser failed. The words are still shown."""
        try:
            for part in sentences(text):
                pcm = await self._models.speak(pronounceable(part))
                self._emit(Voiced(utterance, part, BREATH + pcm if ends_a_sentence(after) else pcm))
                after = part
        except Exception:
            logger.exception("Could not synthesise speech")
            self._emit(EngineFailed("Juno couldn't speak that reply aloud."))
            return False
        return True
