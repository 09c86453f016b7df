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
    Clip("My headache is a four.", "headache"),
    Clip("I took four hundred milligrams of ibuprofen.", "ibuprofen|milligrams|mg"),
    Clip("I slept six hours.", "sleep|slept"),
    Clip("My heart rate is ninety six.", "heart rate"),
    Clip("The nausea is about a three today.", "nausea"),
    Clip("I walked for ten minutes this morning.", "walk"),
    Clip("Brain fog is an eight.", "fog"),
    Clip("I got dizzy in the shower, about a seven.", "dizz"),
    Clip("My shoulder pain is a five this evening.", "shoulder"),
    Clip("I just had twenty milligrams of famotidine.", "famotidine|milligrams|mg"),
]
# A breath between clauses is short, and follows words that could be the end. Looking for a word takes longer.
PAUSED = [
    Clip("My neck pain is around [1.2] a six.", "neck"),
    Clip("I have a migraine [0.4] about an eight.", "migraine"),
    Clip("At lunch I took [0.9] five hundred milligrams of naproxen.", "naproxen|milligrams|mg"),
    Clip("When I stood up [0.5] my heart rate was ninety two.", "heart rate"),
    Clip("I've got this [1.5] ringing in my ears.", "tinnitus|ringing"),
    Clip("My hip hurts [0.3] maybe a four.", "hip"),
    Clip("The bloating is, um [1.0] a three.", "bloating"),
    Clip("My stomach [0.7] has been cramping all day.", "stomach|cramp|abdom"),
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
