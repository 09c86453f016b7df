"""One local voice: words in, `Voiced` events out."""

import asyncio
import logging
from dataclasses import replace

from voice.engines.audio import amplified
from voice.engines.chat.pieces import ends_a_sentence
from voice.engines.interface import Emit, EngineFailed, StoodIn, Voiced
from voice.engines.speech.lead_ins import split_lead_in
from voice.engines.speech.models import SpeechModels
from voice.engines.speech.piper import breath
from voice.engines.speech.pronunciation import pronounceable, sentences
from voice.thread.voices.catalogue import Voice
from voice.thread.voices.delivery import Delivery

logger = logging.getLogger(__name__)

VOICE_WAIT = 2.0  # seconds that a greeting waits for its voice to load. No reply waits.


class LocalSpeaker:
    def __init__(self, models: SpeechModels, emit: Emit, voice: Voice, delivery: Delivery | None = None) -> None:
        self.delivery = delivery or Delivery()
        self._models, self._emit, self._wanted = models, emit, voice
        self._current = voice  # of the utterance under way
        models.voices.load(voice.local)

    async def speak(self, utterance: str, text: str, *, after: str) -> bool:
        """False if the synthesiser failed. The words are still shown."""
        try:
            for part in sentences(text):
                if not after:
                    self._choose_voice()
                voice = self.delivery.of(self._current)
                lead_in, rest = ("", part) if after else split_lead_in(part)
                if lead_in:
                    self._emit(Voiced(utterance, lead_in, self._at_volume(await self._models.lead_in(lead_in, voice))))
                pcm = self._at_volume(await self._models.speak(pronounceable(rest), voice))
                self._emit(Voiced(utterance, rest, breath(voice) + pcm if ends_a_sentence(after) else pcm))
                after = part
        except Exception:
            logger.exception("Could not synthesise speech")
            self._emit(EngineFailed("Juno couldn't speak that reply aloud."))
            return False
        return True

    def prepare_to_confirm(self) -> None:
        self._models.prepare_lead_ins(self.delivery.of(self._current))

    async def wait_for_the_voice(self) -> None:
        if not (loading := self._models.voices.load(self._wanted.local)).done():
            await asyncio.wait([asyncio.wrap_future(loading)], timeout=VOICE_WAIT)  # which never cancels the load

    def _at_volume(self, pcm: bytes) -> bytes:
        return amplified(pcm, self.delivery.volume)

    def _choose_voice(self) -> None:
        """Once for each utterance, so that a voice that has just loaded doesn't take over in the middle of one."""
        self._current = replace(self._wanted, local=self._models.voices.available(self._wanted.local))
        if self._current != self._wanted:
            self._emit(StoodIn())
