import random

from voice.calls.rehearsal.cues import Cue, Purpose
from voice.calls.rehearsal.scene import Beat, Manner, Role, Scene, Topic
from voice.calls.rehearsal.script.parts import doctors_part, junos_part
from voice.calls.rehearsal.script.wording import Script
from voice.thread.voices.catalogue import Voice


def beat(topic, **details):
    return Beat(key=topic, topic=topic, owner=Role.PATIENT, label=topic, **details)


def scene(manner=Manner.KIND):
    parts = {"juno": junos_part(Voice()), "doctor": doctors_part(manner, beside=Voice())}
    return Scene(manner=manner, beats=tuple(map(beat, Topic)), **parts)


def script(manner=Manner.KIND, seed=1):
    return Script(scene(manner), random.Random(seed))


def answer(words, *covered, then="effect", **details):
    covered = tuple(map(beat, covered))
    return Cue(role=Role.DOCTOR, purpose=Purpose.ANSWER, words=words, covered=covered, beat=beat(then), **details)
