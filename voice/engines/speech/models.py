"""One copy of each model per process, each with the thread that runs it."""

import asyncio
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache, lru_cache
from threading import Event

from voice.engines.audio import Samples
from voice.engines.speech import lead_ins
from voice.engines.speech.voices import local_voices
from voice.engines.speech.whisper.decoder import Recognition
from voice.engines.speech.whisper.recogniser import Recogniser
from voice.thread.voices.catalogue import Voice

KEPT_LEAD_INS = 200  # about 25 kB each


class SpeechModels:
    def __init__(self) -> None:
        self._recogniser, self._recognising = Recogniser(), ThreadPoolExecutor(1, "recognise")
        self.voices, self._synthesising = local_voices(), ThreadPoolExecutor(1, "synthesise")
        self.detecting = ThreadPoolExecutor(1, "detect")
        self._recognitions = 0
        self._lead_in = lru_cache(KEPT_LEAD_INS)(self._rendering)

    @property
    def recogniser_is_free(self) -> bool:
        return not self._recognitions

    async def recognise(self, samples: Samples, prompt: str) -> Recognition:
        """Cancelling it frees the recogniser at its next token."""
        unwanted = Event()
        self._recognitions += 1
        try:
            work = self._recognising.submit(self._recogniser.recognise, samples, prompt, unwanted)
            return await asyncio.wrap_future(work)
        finally:
            self._recognitions -= 1
            unwanted.set()

    async def lead_in(self, words: str, voice: Voice) -> bytes:
        """One of `LEAD_INS`. They hold nothing of any patient's, so all calls share them."""
        try:
            return await asyncio.shield(asyncio.wrap_future(self._lead_in(words, lead_ins.manner_for(voice))))
        except Exception:
            self._lead_in.cache_clear()  # or the failure would be kept too
            raise

    def prepare_lead_ins(self, voice: Voice) -> None:
        for words in lead_ins.LEAD_INS:
            self._lead_in(words, lead_ins.manner_for(voice))

    async def speak(self, text: str, voice: Voice | None = None) -> bytes:
        return await asyncio.wrap_future(self.speaking(text, voice or Voice()))

    def speaking(self, text: str, voice: Voice) -> Future[bytes]:
        return self._synthesising.submit(self.voices.synthesiser(voice.local).speak, text, voice)

    def _rendering(self, words: str, voice: Voice) -> Future[bytes]:
        return self._synthesising.submit(lead_ins.render, self.voices.synthesiser(voice.local), words, voice)


@cache
def speech_models() -> SpeechModels:
    return SpeechModels()
