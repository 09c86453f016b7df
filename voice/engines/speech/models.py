"""One copy of each model per process, each with the thread that runs it."""

import asyncio
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache

from voice.engines.audio import Samples
from voice.engines.speech.voices import local_voices
from voice.engines.speech.whisper import Recogniser, Recognition
from voice.thread.voices.catalogue import Voice


class SpeechModels:
    def __init__(self) -> None:
        self._recogniser, self._recognising = Recogniser(), ThreadPoolExecutor(1, "recognise")
        self.voices, self._synthesising = local_voices(), ThreadPoolExecutor(1, "synthesise")
        self.detecting = ThreadPoolExecutor(1, "detect")

    async def recognise(self, samples: Samples, prompt: str) -> Recognition:
        return await asyncio.wrap_future(self._recognising.submit(self._recogniser.recognise, samples, prompt))

    async def speak(self, text: str, voice: Voice | None = None) -> bytes:
        return await asyncio.wrap_future(self.speaking(text, voice or Voice()))

    def speaking(self, text: str, voice: Voice) -> Future[bytes]:
        return self._synthesising.submit(self.voices.synthesiser(voice.local).speak, text, voice)


@cache
def speech_models() -> SpeechModels:
    return SpeechModels()
