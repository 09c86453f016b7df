"""One copy of each model per process, each with the thread that runs it."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import cache

from voice.engines.audio import Samples
from voice.engines.speech.piper import Synthesiser
from voice.engines.speech.whisper import Recogniser, Recognition


class SpeechModels:
    def __init__(self) -> None:
        self._recogniser, self._recognising = Recogniser(), ThreadPoolExecutor(1, "recognise")
        self._synthesiser, self._synthesising = Synthesiser(), ThreadPoolExecutor(1, "synthesise")
        self.detecting = ThreadPoolExecutor(1, "detect")

    async def recognise(self, samples: Samples, prompt: str) -> Recognition:
        return await asyncio.wrap_future(self._recognising.submit(self._recogniser.recognise, samples, prompt))

    async def speak(self, text: str) -> bytes:
        return await asyncio.wrap_future(self._synthesising.submit(self._synthesiser.speak, text))


@cache
def speech_models() -> SpeechModels:
    return SpeechModels()
