"""Audio as the call socket carries it: mono PCM16, little-endian, at 24 kHz."""

from math import log10

import numpy as np
from numpy.typing import NDArray

RATE = 24_000
BYTES_PER_SECOND = RATE * 2
FRAME_BYTES = BYTES_PER_SECOND * 40 // 1000
MODEL_RATE = 16_000  # what voice detection and recognition take
QUIET = 0.006  # of full scale: above a codec's noise, below the softest speech
_KNEE = 0.7  # of full scale: amplified peaks are rounded off above this, instead of clipping

Samples = NDArray[np.float32]


def seconds_of(pcm: bytes) -> float:
    return len(pcm) / BYTES_PER_SECOND


def is_quiet(pcm: bytes) -> bool:
    samples = np.frombuffer(pcm, "<i2")
    # On one frame, `max` and `min` take several times as long as finding where they are.
    return not pcm or max(samples.item(samples.argmax()), -samples.item(samples.argmin())) < QUIET * 32768


def amplified(pcm: bytes, decibels: float) -> bytes:
    """Each sample by itself, so a stream can be amplified in pieces."""
    if not decibels:
        return pcm
    samples = to_samples(pcm) * np.float32(10 ** (decibels / 20))
    excess = np.maximum(np.abs(samples) - _KNEE, 0)
    return to_pcm(samples - np.sign(samples) * (excess - (1 - _KNEE) * np.tanh(excess / (1 - _KNEE))))


def speech_level(samples: Samples) -> float:
    """In decibels below full scale: the level of its louder parts, so that pauses don't count."""
    blocks = samples[: len(samples) - len(samples) % 512].reshape(-1, 512)
    powers = np.vecdot(blocks, blocks) / 512
    return 10 * log10(np.sort(powers)[round(0.8 * (len(powers) - 1))] + 1e-10) if len(powers) else -100.0


def to_samples(pcm: bytes) -> Samples:
    return np.frombuffer(pcm, "<i2") * np.float32(1 / 32768)


def to_pcm(samples: Samples) -> bytes:
    return (np.clip(samples, -1, 1) * 32767).astype("<i2").tobytes()
