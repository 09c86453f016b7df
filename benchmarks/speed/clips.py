"""What the patient says, in a Piper voice that is not Juno's. The sentences are model-written."""

import re
from typing import NamedTuple

import numpy as np

from tests.caller import AUDIBLE
from voice.engines.audio import RATE, to_samples
from voice.engines.speech.piper import Synthesiser

_PAUSE = re.compile(r" \[([\d.]+)\] ")


class Clip(NamedTuple):
    script: str  # "[1.2]" is a pause of that many seconds
    topic: str  # a pattern for what a meaningful reply names

    @property
    def words(self) -> str:
        return _PAUSE.sub(" ", self.script)

    @property
    def has_pause(self) -> bool:
        return self.words != self.script


WARM_UP = Clip("My fatigue is a five.", "fatigue")  # said first, and not counted
PLAIN = [
    Clip("My back pain is a six today.", "back"),
    Clip("I took five hundred milligrams of paracetamol.", "paracetamol|milligrams|mg"),
    Clip("I got seven hours of sleep.", "sleep|slept"),
    Clip("My pulse is eighty eight.", "heart rate|pulse"),
    Clip("The dizziness is down to a two.", "dizz"),
    Clip("I walked for fifteen minutes after breakfast.", "walk"),
    Clip("I've had a sore throat since this morning.", "throat"),
    Clip("I woke up with a headache, about a five.", "headache"),
    Clip("My blood pressure is one hundred over seventy.", "pressure"),
    Clip("I just took ten milligrams of cetirizine.", "cetirizine|milligrams|mg"),
]
# A breath between clauses is short, and follows words that could be the end. Looking for a word takes longer.
PAUSED = [
    Clip("My shoulder pain is maybe [1.3] a five.", "shoulder"),
    Clip("I feel nauseous [0.5] around a four.", "nausea"),
    Clip("Last night I had [1.0] twenty milligrams of famotidine.", "famotidine|milligrams|mg"),
    Clip("After the shower [0.5] my heart rate was one hundred and ten.", "heart rate"),
    Clip("There's a kind of [1.5] tingling in my hands.", "tingl"),
    Clip("My knees ache [0.3] probably a three.", "knee"),
    Clip("The brain fog is, uh [1.0] a seven.", "fog"),
    Clip("My migraine [0.6] came back this afternoon.", "migraine"),
    Clip("I slept five hours [0.4] and kept waking up.", "sleep|slept"),
    Clip("I took my ibuprofen [0.4] two hundred milligrams.", "ibuprofen|milligrams|mg"),
]


def recorded(clips: list[Clip]) -> dict[Clip, bytes]:
    voice = Synthesiser("en_US-john-medium", steady=True)
    return {clip: _record(clip, voice) for clip in clips}


def _record(clip: Clip, voice: Synthesiser) -> bytes:
    *unfinished, last = _PAUSE.split(clip.script)
    speech = b""
    for words, seconds in zip(unfinished[::2], unfinished[1::2], strict=True):
        # The comma keeps the voice from falling as it would at the end, which is what a turn model listens for.
        speech += _trimmed(voice.speak(f"{words},")) + bytes(2 * int(float(seconds) * RATE))
    return speech + voice.speak(last)


def _trimmed(pcm: bytes) -> bytes:
    return pcm[: 2 * (np.flatnonzero(np.abs(to_samples(pcm)) > AUDIBLE)[-1] + 1)]
