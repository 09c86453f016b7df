"""Speech with Piper. Piper is GPL-licensed, and this is the only module that imports it."""

import json

import numpy as np
import soxr
from piper import PiperConfig, PiperVoice, SynthesisConfig

from symptoms.language.model_files import ModelFile
from voice.engines.audio import RATE, to_pcm
from voice.engines.speech.runtime import onnx_session

DEFAULT_VOICE = "en_US-ljspeech-medium"
_REPO, _REVISION = "rhasspy/piper-voices", "787e2bde51f316fdd6727dbe37b765f37c766413"
_AUDIBLE = 0.01
_LEAD_IN = RATE // 50


class Synthesiser:
    def __init__(self, voice: str = DEFAULT_VOICE, *, steady: bool = False) -> None:
        """A steady voice says the same words the same way every time."""
        noise = 0.0 if steady else None
        self._style = SynthesisConfig(volume=0.7, noise_scale=noise, noise_w_scale=noise)
        locale, speaker, quality = voice.split("-")
        model = f"{locale[:2]}/{locale}/{speaker}/{quality}/{voice}.onnx"
        config = json.loads(ModelFile(_REPO, _REVISION, f"{model}.json").fetch().read_bytes())
        session = onnx_session(ModelFile(_REPO, _REVISION, model).fetch(), threads=2)
        self._voice = PiperVoice(session=session, config=PiperConfig.from_dict(config))

    def speak(self, text: str) -> bytes:
        chunks = [chunk.audio_float_array for chunk in self._voice.synthesize(text, self._style)]
        if not chunks:
            return b""
        samples = soxr.resample(np.concatenate(chunks), self._voice.config.sample_rate, RATE)
        # Silence before the first word is delay that the patient would sit through.
        first_sound = int(np.argmax(np.abs(samples) > _AUDIBLE))
        return to_pcm(samples[max(0, first_sound - _LEAD_IN) :])
