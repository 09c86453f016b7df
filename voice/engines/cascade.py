"""The local engine: Silero and Whisper listen, a replier chooses the words, and Piper speaks them."""

import asyncio
import logging
from typing import Protocol

from voice.engines.audio import BYTES_PER_SECOND
from voice.engines.interface import Briefing, Drafted, Emit, EngineFailed, Finished, Reply, Voiced
from voice.engines.listener import Listener
from voice.engines.speech.models import SpeechModels
from voice.engines.speech.pronunciation import pronounceable, sentences

logger = logging.getLogger(__name__)

BREATH = bytes(BYTES_PER_SECOND // 8)  # between sentences


class Replier(Protocol):
    def reply(self, briefing: Briefing) -> Reply: ...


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
        self._begin(utterance, self._replier.reply(briefing), aloud)

    def say(self, utterance: str, text: str, *, aloud: bool) -> None:
        self._begin(utterance, Reply(text), aloud)

    def hush(self) -> None:
        if self._speaking:
            self._speaking.cancel()

    def expect(self, terms: list[str]) -> None:
        self._listener.own_terms = terms

    async def finish_hearing(self) -> None:
        await self._listener.finish()

    async def close(self) -> None:
        self.hush()
        self._listener.close()

    def _begin(self, utterance: str, reply: Reply, aloud: bool) -> None:
        self.hush()
        parts = sentences(reply.text)
        self._listener.juno_asked(parts[-1] if reply.text.endswith("?") else "")
        self._emit(Drafted(utterance, reply))
        self._speaking = asyncio.create_task(self._speak(utterance, parts if aloud else []))

    async def _speak(self, utterance: str, parts: list[str]) -> None:
        try:
            for number, sentence in enumerate(parts):
                pcm = await self._models.speak(pronounceable(sentence))
                self._emit(Voiced(utterance, sentence, BREATH + pcm if number else pcm))
        except Exception:
            logger.exception("Could not synthesise speech")
            self._emit(EngineFailed("Juno couldn't speak that reply aloud."))
        self._emit(Finished(utterance))
