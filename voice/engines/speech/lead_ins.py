"""The word or two that open a confirmation. Their sound is kept, and plays while the rest is synthesised."""

from dataclasses import replace

import numpy as np

from voice.engines.audio import RATE, to_pcm, to_samples
from voice.engines.speech.piper import Synthesiser
from voice.thread.voices.catalogue import Voice

LEAD_INS = ("Saved", "Okay,", "Noted,", "Got it,", "Thanks,", "Fixed,")
_BRISKER = 1.15  # a word on its own is drawn out, which would put off the words that matter
_MOST_EXPRESSION = 0.3  # one take is heard many times, so it must not be an odd one
_AUDIBLE, _PAUSE = 0.015, RATE // 20


def split_lead_in(sentence: str) -> tuple[str, str]:
    lead_in = next((words for words in LEAD_INS if sentence.startswith(f"{words} ")), "")
    return lead_in, sentence.removeprefix(lead_in).lstrip()


def render(synthesiser: Synthesiser, lead_in: str, voice: Voice) -> bytes:
    manner = replace(voice, pace=voice.pace * _BRISKER, expression=min(voice.expression, _MOST_EXPRESSION), rhythm=0)
    samples = to_samples(synthesiser.speak(f"{lead_in.rstrip(',')},", manner))
    silent_tail = int(np.argmax(np.abs(samples[::-1]) > _AUDIBLE))
    return to_pcm(samples[: len(samples) - silent_tail + _PAUSE])
