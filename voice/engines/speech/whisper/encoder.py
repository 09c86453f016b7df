"""Whisper's encoder, run on little more than the speech itself.

Whisper learned on 30-second windows, and most of its time would go on encoding the silence that fills one. Given a
tight window, it misses that silence and repeats itself. So silence is encoded once, and joined on to a short phrase.
"""

from pathlib import Path

import numpy as np
from faster_whisper.feature_extractor import FeatureExtractor

from voice.engines.audio import MODEL_RATE, Samples
from voice.engines.speech.runtime import onnx_session
from voice.engines.speech.whisper import files
from voice.engines.speech.whisper.decoder import WIDTH

# Seconds.
FULL_WINDOW = 30
ROOMY_WINDOW = 10  # needs no more silence, and with more, Whisper doubts that a long phrase is speech

_SAMPLES_PER_STATE = 320
_THINNING = 4  # the decoder needs only some of the silence, and pays for each state of it

_features_of = FeatureExtractor()


class Encoder:
    def __init__(self, folder: Path) -> None:
        self._session = onnx_session(folder / files.ENCODER, threads=2, spin=True)
        self._silence = np.load(folder / files.SILENCE)

    def encode(self, samples: Samples, window: float) -> list[np.ndarray]:
        """What the decoder attends to. `window` is in seconds, and longer than the samples."""
        inputs = _inputs(samples, min(window, FULL_WINDOW))
        silence = (
            self._silence[:, len(inputs["positions"]) :: _THINNING] if window < ROOMY_WINDOW else self._silence[:, :0]
        )
        _states, *heard = self._session.run(None, inputs | {"silence": silence})
        return heard


def silence_through(model: Path) -> np.ndarray:
    """It follows a second of hiss, so that it is silence after a sound, and holds no words."""
    hiss = np.random.default_rng(0).normal(size=MODEL_RATE).astype(np.float32)
    inputs = _inputs(hiss, FULL_WINDOW) | {"silence": np.zeros((1, 0, WIDTH), np.float32)}
    return np.asarray(onnx_session(model, threads=2).run(None, inputs)[0])


def _inputs(samples: Samples, window: float) -> dict[str, np.ndarray]:
    states = int(window * MODEL_RATE / _SAMPLES_PER_STATE)
    padded = np.zeros(states * _SAMPLES_PER_STATE, np.float32)
    padded[: len(samples)] = samples / max(float(np.abs(samples).max()), 1e-4) * 0.5
    return {"features": _features_of(padded, padding=0)[None].astype(np.float32), "positions": np.arange(states)}
