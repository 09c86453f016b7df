"""Each voice's prompt and sound."""

from voice.calls.rehearsal.scene import Manner, Part
from voice.calls.rehearsal.script.data import data
from voice.thread.voices.catalogue import DEFAULT_LIVE_VOICE, DEFAULT_LOCAL_VOICE, Voice
from voice.thread.voices.delivery import Delivery

DOCTORS_LOCAL_VOICE, DOCTORS_LIVE_VOICE = "en_US-john-medium", "cedar"
# Two low voices are hard to tell apart with one's eyes closed, so beside one of these the doctor has a high one.
LOW_VOICES = {DOCTORS_LOCAL_VOICE, "en_US-norman-medium", "en_US-bryce-medium", DOCTORS_LIVE_VOICE, "ash", "verse"}


def junos_part(voice: Voice) -> Part:
    juno = data("parts")["juno"]
    return Part(
        prompt=juno["prompt"],
        description=voice.description or juno["description"],
        local_voice=voice.local,
        live_voice=voice.built_in,
        pace=voice.pace,
    )


def doctors_part(manner: Manner, *, beside: Voice) -> Part:
    """Someone who needs Juno to speak slowly needs that of the doctor too."""
    played = data("parts")["manners"][manner]
    return Part(
        prompt=data("parts")["doctor"]["prompt"].format(manner=played["prompt"]),
        description=played["description"],
        local_voice=doctors_local_voice(beside=beside),
        live_voice=DEFAULT_LIVE_VOICE if beside.built_in in LOW_VOICES else DOCTORS_LIVE_VOICE,
        pace=Delivery(speed=played["pace"]).of(beside).pace,
    )


def doctors_local_voice(*, beside: Voice) -> str:
    return DEFAULT_LOCAL_VOICE if beside.local in LOW_VOICES else DOCTORS_LOCAL_VOICE
