"""Tells Juno's own voice, come back through the microphone, from the patient's.

Browsers cancel most echo, but not in the first seconds of a call, and not on every phone or speaker.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from voice.engines.audio import MODEL_RATE, Samples

REMEMBERED = 3 * MODEL_RATE  # audio is sent ahead, and speakers add delay of their own
MOST_DELAY = 2 * MODEL_RATE
EXPLAINED = 0.45  # unrelated speech stays under 0.35, and echo from a nearby speaker over 0.5
_FRAME, _HOP = 512, 128


class EchoGuard:
    def __init__(self) -> None:
        self._played: Samples = np.zeros(0, np.float32)
        self._heard_since = 0

    @property
    def expects_echo(self) -> bool:
        return len(self._played) > 0

    def played(self, samples: Samples) -> None:
        self._played = np.concatenate([self._played, samples])[-REMEMBERED:]
        self._heard_since = 0

    def time_passed(self, samples: int) -> None:
        self._heard_since += samples
        if self._heard_since > MOST_DELAY:
            self._played = self._played[:0]

    def is_echo(self, heard: Samples) -> bool:
        return self.expects_echo and share_explained(heard, self._played) > EXPLAINED


def share_explained(heard: Samples, played: Samples) -> float:
    """How much of `heard` is a delayed and filtered copy of some part of `played`."""
    played = np.pad(played, len(heard))
    size = 1 << len(played).bit_length()
    cross = np.fft.rfft(played, size) * np.fft.rfft(heard, size).conj()
    # Weighing all frequencies nearly alike gives one sharp peak, where a vowel's pitch would give many.
    alignment = np.fft.irfft(cross / (np.abs(cross) ** 0.8 + 1e-12))
    start = int(np.argmax(np.abs(alignment[: len(played) - len(heard)])))

    ours, theirs = _spectra(played[start : start + len(heard)]), _spectra(heard)
    energy = (np.abs(theirs) ** 2).sum(axis=0)
    shared = np.abs((theirs * ours.conj()).sum(axis=0)) ** 2
    coherence = shared / (energy * (np.abs(ours) ** 2).sum(axis=0) + 1e-20)
    return float(np.average(coherence, weights=np.sqrt(energy) + 1e-20))


def _spectra(samples: Samples) -> np.ndarray:
    return np.fft.rfft(sliding_window_view(samples, _FRAME)[::_HOP] * np.hanning(_FRAME))
