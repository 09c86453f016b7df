"""Audio as the call socket carries it: mono PCM16, little-endian, at 24 kHz."""

import numpy as np
from numpy.typing import NDArray

RATE = 24_000
BYTES_PER_SECOND = RATE * 2
FRAME_BYTES = BYTES_PER_SECOND * 40 // 1000
MODEL_RATE = 16_000  # what voice detection and recognition take
QUIET = 0.006  # of full scale: above a codec's noise, below the softest speech

Samples = NDArray[np.float32]


def seconds_of(pcm: bytes) -> float:
    return len(pcm) / BYTES_PER_SECOND


def is_quiet(pcm: bytes) -> bool:
    return float(np.abs(to_samples(pcm)).max(initial=0)) < QUIET


def to_samples(pcm: bytes) -> Samples:
    return np.frombuffer(pcm, "<i2").astype(np.float32) / np.float32(32768)


def to_pcm(samples: Samples) -> bytes:
    return (np.clip(samples, -1, 1) * 32767).astype("<i2").tobytes()
