"""Listeners prefer the louder of two voices, so every clip gets the same loudness and the same margins."""

import io
import wave

import numpy as np
import pyloudnorm
from scipy.ndimage import minimum_filter1d, uniform_filter1d

from voice.engines.audio import QUIET, RATE, Samples, to_pcm

LOUDNESS = -20.0  # LUFS, by ITU-R BS.1770
CEILING = 10 ** (-1 / 20)  # -1 dB of full scale
MARGIN = RATE // 5  # some headphones swallow the first moment of a sound
_SOFT_EDGE = RATE // 20
_LIMITER_WINDOW = RATE // 100 + 1
_LIMITER_PASSES = 4


def trimmed(samples: Samples) -> Samples:
    """Empty, if nothing in it can be heard."""
    audible = np.flatnonzero(np.abs(samples) > QUIET)
    if not audible.size:
        return samples[:0]
    return np.pad(samples[max(0, audible[0] - _SOFT_EDGE) : audible[-1] + _SOFT_EDGE], MARGIN)


def loudness(samples: Samples) -> float:
    """Minus infinity for what is too faint to measure."""
    return float(pyloudnorm.Meter(RATE).integrated_loudness(samples)) if samples.size else -np.inf


def levelled(samples: Samples) -> Samples:
    # Holding a peak down takes a little loudness away, which the next pass gives back.
    for _ in range(_LIMITER_PASSES):
        samples = _limited(samples * np.float32(10 ** ((LOUDNESS - loudness(samples)) / 20)))
    return samples


def as_wav(samples: Samples) -> bytes:
    content = io.BytesIO()
    with wave.open(content, "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(to_pcm(samples))
    return content.getvalue()


def _limited(samples: Samples) -> Samples:
    """Eases the gain down around each peak that would pass the ceiling, instead of cutting its top off."""
    allowed = CEILING / np.maximum(np.abs(samples), CEILING)
    return samples * uniform_filter1d(minimum_filter1d(allowed, _LIMITER_WINDOW), _LIMITER_WINDOW)
