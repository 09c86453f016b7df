"""Speech for tests, made with a voice that is not Juno's."""

from functools import cache

import numpy as np

from voice.engines.audio import FRAME_BYTES, RATE, to_pcm, to_samples
from voice.engines.speech.piper import Synthesiser


@cache
def _voice():
    return Synthesiser("en_US-john-medium", steady=True)


@cache
def spoken(text):
    return to_samples(_voice().speak(text))


def silence(seconds):
    return np.zeros(int(seconds * RATE), np.float32)


def hiss(seconds, level):
    return np.random.default_rng(0).normal(0, level, int(seconds * RATE)).astype(np.float32)


def frames(*sounds):
    """As a microphone in a quiet room gives them."""
    samples = np.concatenate(sounds)
    pcm = to_pcm(samples + hiss(len(samples) / RATE + 1, 0.0003)[: len(samples)])
    return [pcm[start : start + FRAME_BYTES] for start in range(0, len(pcm), FRAME_BYTES)]


def whispered(samples):
    """The same words with no voicing: noise, shaped like the speech, and quiet."""
    size, hop = 480, 120
    window, noise = np.hanning(size), hiss(len(samples) / RATE + 1, 1)
    result = np.zeros(len(samples) + size)
    for start in range(0, len(samples) - size, hop):
        cepstrum = np.fft.irfft(np.log(np.abs(np.fft.rfft(samples[start : start + size] * window)) + 1e-5))
        cepstrum[48:-48] = 0
        shape = np.exp(np.fft.rfft(cepstrum).real)
        result[start : start + size] += np.fft.irfft(np.fft.rfft(noise[start : start + size]) * shape) * window
    return (result / np.abs(result).max() * 0.04).astype(np.float32)


def in_a_room(samples, *, delay):
    """As a speaker's sound comes back to the microphone."""
    tail = hiss(0.3, 1) * np.exp(-np.linspace(0, 7, int(0.3 * RATE)))
    tail *= 0.5 / np.linalg.norm(tail)
    tail[0] = 1
    return np.concatenate([silence(delay), 0.3 * np.convolve(samples, tail)]).astype(np.float32)
