"""The local engine's ears: microphone audio in, `HearingEvent`s out."""

import asyncio
import logging
import re
from collections import deque
from collections.abc import Awaitable, Callable
from functools import partial
from time import monotonic

from voice.engines.audio import speech_level
from voice.engines.interface import Emit, EngineFailed, Heard, Sound, SpeechEnded, SpeechStarted
from voice.engines.speech.models import SpeechModels
from voice.engines.speech.phrases import Finding, Lull, Paused, Phrase, PhraseFinder, WentOn
from voice.engines.speech.prompt import recogniser_prompt
from voice.engines.speech.whisper.decoder import Recognition
from voice.engines.speech.whisper.recogniser import CLEAR_SENTENCE, NOT_SPEECH

logger = logging.getLogger(__name__)

AUDIO_STOPPED_AFTER = 0.5
CLEAR_WORD = -1.2  # log-probability per token
MUMBLE_SECONDS = 0.5  # a shorter sound with no words in it is a cough or a knock
MOST_WAITING_PHRASES = 40


class Listener:
    def __init__(self, models: SpeechModels, emit: Emit) -> None:
        self.own_terms: list[str] = []
        self._models, self._emit = models, emit
        self._finder = PhraseFinder()
        self._audio: asyncio.Queue[Callable[[], list[Finding] | None]] = asyncio.Queue()
        self._phrases: deque[Phrase] = deque()
        self._recognising: asyncio.Task[None] | None = None
        self._head_start: tuple[Phrase, asyncio.Task[Recognition]] | None = None
        self._silent_since: float | None = None
        self._question = ""
        self._detecting = asyncio.create_task(self._detect())

    def hear(self, pcm: bytes) -> None:
        self._audio.put_nowait(partial(self._finder.hear, pcm))

    def overhear(self, pcm: bytes) -> None:
        self._audio.put_nowait(partial(self._finder.overhear, pcm))

    def juno_asked(self, question: str) -> None:
        """Juno has spoken. A lone "four" is heard far better after the question that it answers."""
        self._question = question
        self._audio.put_nowait(self._finder.answered)

    async def finish(self) -> None:
        self._audio.put_nowait(self._finder.flush)
        await self._audio.join()
        if self._recognising:
            await asyncio.wait([self._recognising])

    def close(self) -> None:
        self._detecting.cancel()
        self._drop_head_start()
        if self._recognising:
            self._recognising.cancel()

    async def _detect(self) -> None:
        loop = asyncio.get_running_loop()
        work = None
        while True:
            try:
                async with asyncio.timeout(None if work in (None, self._finder.flush) else AUDIO_STOPPED_AFTER):
                    work = await self._audio.get()
            except TimeoutError:
                self._audio.put_nowait(self._finder.flush)
                continue
            for finding in await loop.run_in_executor(self._models.detecting, work) or []:
                self._found(finding)
            self._audio.task_done()

    def _found(self, finding: Finding) -> None:
        match finding:
            case Lull(phrase):
                self._start_ahead(phrase)
            case WentOn():
                self._drop_head_start()
            case Phrase():
                self._queue(finding)
            case Paused(ago):
                self._silent_since = monotonic() - ago
            case SpeechStarted():
                self._silent_since = None
                self._emit(finding)
            case _:
                self._emit(finding)

    def _start_ahead(self, phrase: Phrase) -> None:
        """Only with time to spare, so that a guess never holds up a phrase that is certain, in any call."""
        self._drop_head_start()
        if self._models.recogniser_is_free and not self._phrases:
            self._head_start = phrase, asyncio.create_task(self._recognition(phrase))

    def _drop_head_start(self) -> None:
        if self._head_start:
            self._head_start[1].cancel()
        self._head_start = None

    def _recognition_of(self, phrase: Phrase) -> Awaitable[Recognition]:
        if self._head_start and self._head_start[0] is phrase:
            (_, under_way), self._head_start = self._head_start, None
            return under_way
        self._drop_head_start()
        return self._recognition(phrase)

    async def _recognition(self, phrase: Phrase) -> Recognition:
        return await self._models.recognise(phrase.samples, recogniser_prompt(self.own_terms, self._question))

    def _queue(self, phrase: Phrase) -> None:
        if self._phrases and self._phrases[-1].number == phrase.number:
            self._phrases.pop()  # superseded while it waited
        if len(self._phrases) < MOST_WAITING_PHRASES:
            self._phrases.append(phrase)
        else:
            self._emit(Heard(phrase.number, "", clear=False))
        if self._recognising is None or self._recognising.done():
            self._recognising = asyncio.create_task(self._recognise())

    async def _recognise(self) -> None:
        while self._phrases:
            phrase = self._phrases.popleft()
            try:
                self._emit(judge(phrase, await self._recognition_of(phrase)))
            except Exception:
                logger.exception("Could not recognise speech")
                self._emit(EngineFailed("Juno couldn't process that speech. Please say it again, or type it."))
        if self._silent_since is not None:
            self._emit(SpeechEnded(monotonic() - self._silent_since))


def judge(phrase: Phrase, recognition: Recognition) -> Heard:
    """Given a prompt and noise, Whisper recites the prompt, so its own doubts are taken seriously."""
    words = len(re.findall(r"\w+", recognition.text))
    clear = recognition.log_probability > (CLEAR_WORD if words <= 2 else CLEAR_SENTENCE)
    if not words or (recognition.no_speech > NOT_SPEECH and not (clear and words == 1)):
        return Heard(phrase.number, "", clear=phrase.voiced_seconds < MUMBLE_SECONDS)
    return Heard(phrase.number, recognition.text, clear, Sound(phrase.voiced_seconds, speech_level(phrase.samples)))
