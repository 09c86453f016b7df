"""A few words in a voice, as a call would say them."""

import io
import wave
from functools import lru_cache

from voice.engines.audio import RATE, amplified
from voice.engines.speech.models import speech_models
from voice.engines.speech.piper import breath
from voice.thread.voices.catalogue import Voice
from voice.thread.voices.delivery import Delivery

# A sentence at a time, so that a call's reply waits for one at most.
SENTENCES = ("Got it, headache at six.", "Is there anything else?")
LOAD_WAIT = 15.0  # seconds


class StillLoading(Exception):
    pass


class VoiceUnavailable(Exception):
    pass


def sample_of(voice: Voice, delivery: Delivery) -> bytes:
    """As a WAV file, and never in a stand-in's voice."""
    try:
        loaded = speech_models().voices.load(voice.local).result(LOAD_WAIT)
    except TimeoutError:
        raise StillLoading from None
    if not loaded:
        raise VoiceUnavailable
    file = io.BytesIO()
    with wave.open(file, "wb") as wav:
        wav.setparams((1, 2, RATE, 0, "NONE", ""))
        wav.writeframes(amplified(_spoken(delivery.of(voice)), delivery.volume))
    return file.getvalue()


@lru_cache(maxsize=32)
def _spoken(voice: Voice) -> bytes:
    return breath(voice).join(speech_models().speaking(sentence, voice).result() for sentence in SENTENCES)
