"""Speech with Piper. Piper is GPL-licensed, and this is the only module that imports it."""

import json
from functools import lru_cache
from pathlib import Path

import numpy as np
import soxr
from piper import PiperConfig, PiperVoice, SynthesisConfig

from symptoms.language.model_files import ModelFile
from voice.engines.audio import RATE, to_pcm
from voice.engines.speech.pronunciation import pronounceable, sentences, with_hundreds_apart
from voice.engines.speech.runtime import onnx_session
from voice.thread.voices.catalogue import DEFAULT_LOCAL_VOICE, Voice, Warmth

DEFAULT_VOICE = DEFAULT_LOCAL_VOICE
_REPO, _REVISION = "rhasspy/piper-voices", "787e2bde51f316fdd6727dbe37b765f37c766413"
_AUDIBLE = 0.01
_LEAD_IN = RATE // 50
_VOLUME = 0.7  # of full scale, at a sentence's peak
_STRETCH = 1.4  # Piper lengthens speech by less than it is asked to: 1.3 gives about 20%
_BREATH_SECONDS = {Warmth.PLAIN: 0.06, Warmth.WARM: 0.125, Warmth.TENDER: 0.35}


class Synthesiser:
    def __init__(self, voice: str = DEFAULT_VOICE, *, steady: bool = False) -> None:
        """Fetches the model if need be, or raises `ModelUnavailable`. A steady voice never varies its delivery."""
        self._steady = steady
        model, config_file = fetch_voice(voice)
        config, session = json.loads(config_file.read_bytes()), onnx_session(model, threads=2)
        self._voice = PiperVoice(session=session, config=PiperConfig.from_dict(config))

    def speak(self, text: str, manner: Voice | None = None) -> bytes:
        """`manner` gives the pace, expression and rhythm. The model is this synthesiser's own."""
        spoken = self._voice.synthesize(with_hundreds_apart(text), self._style(manner or Voice()))
        chunks = [chunk.audio_float_array for chunk in spoken]
        if not chunks:
            return b""
        samples = soxr.resample(np.concatenate(chunks), self._voice.config.sample_rate, RATE)
        # Silence before the first word is delay that the patient would sit through.
        first_sound = int(np.argmax(np.abs(samples) > _AUDIBLE))
        return to_pcm(samples[max(0, first_sound - _LEAD_IN) :])

    def _style(self, manner: Voice) -> SynthesisConfig:
        return SynthesisConfig(
            volume=_VOLUME,
            length_scale=self._voice.config.length_scale / manner.pace**_STRETCH,
            noise_scale=0.0 if self._steady else manner.expression,
            noise_w_scale=0.0 if self._steady else manner.rhythm,
        )


def fetch_voice(name: str) -> tuple[Path, Path]:
    """Its model and its settings, downloaded if need be. Raises `ModelUnavailable`."""
    locale, speaker, quality = name.split("-")
    model = f"{locale[:2]}/{locale}/{speaker}/{quality}/{name}.onnx"
    config = ModelFile(_REPO, _REVISION, f"{model}.json").fetch()
    return ModelFile(_REPO, _REVISION, model).fetch(), config


def breath(voice: Voice) -> bytes:
    """The silence between two sentences. A warmer voice leaves more room."""
    return bytes(2 * int(RATE * _BREATH_SECONDS[voice.warmth] / voice.pace))


def synthesise(voice: Voice, text: str) -> bytes:
    """Any text, as a call would say it in that voice. It blocks, and may raise `ModelUnavailable`."""
    synthesiser = _last_used(voice.local)
    return breath(voice).join(synthesiser.speak(pronounceable(part), voice) for part in sentences(text))


@lru_cache(maxsize=1)
def _last_used(name: str) -> Synthesiser:
    return Synthesiser(name)
