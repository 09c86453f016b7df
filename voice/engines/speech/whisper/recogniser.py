"""Recognition with Whisper, which listens again when its first reading goes wrong."""

import zlib
from concurrent.futures import CancelledError
from functools import partial
from threading import Event

from voice.engines.audio import MODEL_RATE, Samples
from voice.engines.speech.whisper.decoder import Decoder, Recognition
from voice.engines.speech.whisper.encoder import FULL_WINDOW, ROOMY_WINDOW, Encoder
from voice.engines.speech.whisper.preparation import converted_model

# Log-probability per token. Hard but real sentences score above -0.7, and garbled ones below -0.9.
CLEAR_SENTENCE = -0.9
NOT_SPEECH = 0.5  # noise scores more than this, but so can a lone word that Whisper is sure of
LONG_PHRASE = 6  # seconds


class Recogniser:
    def __init__(self) -> None:
        folder = converted_model()
        self._encoder, self._decoder = Encoder(folder), Decoder(folder)

    def recognise(self, samples: Samples, prompt: str, unwanted: Event | None = None) -> Recognition:
        """`prompt` is read as what was said just before; its end is kept if it is too long."""
        seconds = len(samples) / MODEL_RATE
        tight, roomy = max(4.5, seconds + 1.5), max(ROOMY_WINDOW, seconds + 3)  # any tighter, and it stammers
        heard = self._decode(samples, prompt, tight if tight < ROOMY_WINDOW else roomy, unwanted)
        if prompt and heard.no_speech > NOT_SPEECH and seconds > LONG_PHRASE:
            heard = self._decode(samples, "", FULL_WINDOW, unwanted)  # a prompt can make it doubt real speech
        elif _loops(heard.text):
            # A patient can repeat words too, and then a second listening finds about as many.
            again = self._decode(samples, "", FULL_WINDOW, unwanted)
            heard = heard if 0.95 < len(again.text) / len(heard.text) < 1.05 else again
        elif prompt and heard.log_probability <= CLEAR_SENTENCE and _is_a_sentence(heard):
            # A prompt can derail a sentence that has none of its terms. Listening again costs less than asking again.
            again = self._decode(samples, "", roomy, unwanted)
            heard = again if _is_a_sentence(again) and again.log_probability > heard.log_probability else heard
        return heard

    def _decode(self, samples: Samples, prompt: str, window: float, unwanted: Event | None) -> Recognition:
        _stop_if(unwanted)
        sound = self._encoder.encode(samples, window)
        _stop_if(unwanted)
        return self._decoder.decode(sound, prompt, 16 + int(8 * len(samples) / MODEL_RATE), partial(_stop_if, unwanted))


def _stop_if(unwanted: Event | None) -> None:
    if unwanted and unwanted.is_set():
        raise CancelledError


def _is_a_sentence(heard: Recognition) -> bool:
    return len(heard.text.split()) > 2


def _loops(text: str) -> bool:
    return len(text) > 1.8 * len(zlib.compress(text.encode()))
