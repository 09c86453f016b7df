"""How a voice is used at one moment of a call. No Django, so that the engines can use it."""

from dataclasses import dataclass, replace
from enum import StrEnum

from voice.thread.voices.catalogue import Voice

SLOWEST_PACE, FASTEST_PACE = 0.6, 1.45  # a profile's pace and a patient's speed multiply


class Request(StrEnum):
    """What a patient can ask of the way that Juno speaks."""

    SLOWER = "slower"
    FASTER = "faster"
    LOUDER = "louder"
    QUIETER = "quieter"
    SHORTER = "shorter"
    FULLER = "fuller"
    USUAL = "usual"


@dataclass(frozen=True, kw_only=True)
class Delivery:
    speed: float = 1.0  # times the voice's own pace
    volume: float = 0.0  # decibels
    brief: bool = False

    def of(self, voice: Voice) -> Voice:
        """That voice at this speed."""
        return replace(voice, pace=min(max(voice.pace * self.speed, SLOWEST_PACE), FASTEST_PACE))
