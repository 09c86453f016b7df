"""The word or two that open a confirmation. Their sound is kept, and plays while the rest is synthesised."""

from dataclasses import replace

import numpy as np

from voice.engines.audio import RATE, to_pcm, to_samples
from voice.engines.speech.piper import Synthesiser
from voice.thread.voices.catalogue import Voice

LEAD_INS = ("Saved", "Okay,", "Noted,", "Got it,", "Thanks,", "Fixed,")
_BRISKER = 1.15  # a word on its own is drawn out, which would put off the words that matter
_PACE_STEP = 0.2  # Juno follows the patient's pace by a little at each turn, which needs no new take
_MOST_EXPRESSION = 0.3  # one take is heard many times, so it must not be an odd one
_AUDIBLE, _ONSET, _PAUSE = 0.015, RATE // 50, RATE // 20


def split_lead_in(sentence: str) -> tuple[str, str]:
    lead_in = next((words for words in LEAD_INS if sentence.startswith(f"{words} ")), "")
    return lead_in, sentence.removeprefix(lead_in).lstrip()


def manner_for(voice: Voice) -> Voice:
    pace = round(voice.pace / _PACE_STEP) * _PACE_STEP * _BRISKER
    return replace(voice, pace=pace, expression=min(voice.expression, _MOST_EXPRESSION), rhythm=0)


def render(synthesiser: Synthesiser, lead_in: str, manner: Voice) -> bytes:
    samples = to_samples(synthesiser.speak(f"{lead_in.rstrip(',')},", manner))
    audible = np.abs(samples) > _AUDIBLE
    head, tail = int(np.argmax(audible)), int(np.argmax(audible[::-1]))
    return to_pcm(samples[max(0, head - _ONSET) : len(samples) - tail + _PAUSE])
