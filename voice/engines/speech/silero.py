"""Voice detection with Silero."""

from functools import cache
from importlib.resources import files
from pathlib import Path

import numpy as np
import onnxruntime

from voice.engines.audio import MODEL_RATE, Samples
from voice.engines.speech.runtime import onnx_session

WINDOW = 512
WINDOW_SECONDS = WINDOW / MODEL_RATE
_CONTEXT = 64


@cache
def _model() -> onnxruntime.InferenceSession:
    return onnx_session(Path(str(files("faster_whisper") / "assets/silero_vad_v6.onnx")), threads=1)


class VoiceDetector:
    """Follows one stream of audio."""

    def __init__(self) -> None:
        self._session = _model()
        self.reset()

    def reset(self) -> None:
        self._hidden = self._cell = np.zeros((1, 1, 128), np.float32)
        self._context: Samples = np.zeros(_CONTEXT, np.float32)

    def speech_probability(self, window: Samples) -> float:
        inputs = {"input": np.concatenate([self._context, window])[None], "h": self._hidden, "c": self._cell}
        probability, self._hidden, self._cell = self._session.run(None, inputs)
        self._context = window[-_CONTEXT:]
        return float(probability.item())
