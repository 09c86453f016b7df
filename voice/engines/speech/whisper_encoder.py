"""Whisper's encoder, run on little more than the speech itself.

Whisper learned on 30-second windows, and most of its time would go on encoding the silence that fills one. Given a
tight window, it misses that silence and repeats itself. So silence is encoded once, and joined on to each phrase.
"""

from pathlib import Path

import ctranslate2
import numpy as np
from faster_whisper.feature_extractor import FeatureExtractor
from filelock import FileLock
from numpy.typing import NDArray

from voice.engines.audio import MODEL_RATE, Samples
from voice.engines.speech.whisper_conversion import model_folder

FULL_WINDOW = 30  # seconds
_SAMPLES_PER_STATE = 320
_THINNING = 4  # the decoder needs only some of the silence, and pays for each state of it

States = NDArray[np.float32]  # 1 by time by width


class Encoder:
    def __init__(self, model: ctranslate2.models.Whisper) -> None:
        self._model, self._features = model, FeatureExtractor()
        self._silence = self._kept_silence(Path(f"{model_folder()}-silence.npy"))

    def encode(self, samples: Samples, window: float) -> States:
        """`window` is in seconds, and longer than the samples."""
        heard = self._states(samples, min(window, FULL_WINDOW))
        return np.concatenate([heard, self._silence[:, heard.shape[1] :: _THINNING]], axis=1)

    def _states(self, samples: Samples, window: float) -> States:
        padded = np.zeros(int(window * MODEL_RATE / _SAMPLES_PER_STATE) * _SAMPLES_PER_STATE, np.float32)
        padded[: len(samples)] = samples / max(float(np.abs(samples).max()), 1e-4) * 0.5
        features = np.ascontiguousarray(self._features(padded, padding=0)[None], np.float32)
        return np.array(self._model.encode(ctranslate2.StorageView.from_array(features)))

    def _kept_silence(self, file: Path) -> States:
        """It follows a second of hiss, so that it is silence after a sound, and holds no words."""
        with FileLock(f"{file}.lock"):
            if not file.exists():
                hiss = np.random.default_rng(0).normal(size=MODEL_RATE).astype(np.float32)
                np.save(draft := file.with_suffix(".draft.npy"), self._states(hiss, FULL_WINDOW))
                draft.rename(file)
        silence: States = np.load(file)
        return silence
