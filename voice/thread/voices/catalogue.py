"""The ways that a voice can be made. No Django, so that the engines can use it."""

from dataclasses import dataclass
from enum import StrEnum

DEFAULT_LOCAL_VOICE = "en_US-ljspeech-medium"
DEFAULT_LIVE_VOICE = "marin"
LOCAL_VOICES = {
    DEFAULT_LOCAL_VOICE: "Linda",
    "en_US-kristin-medium": "Kristin",
    "en_US-john-medium": "John",
    "en_US-norman-medium": "Norman",
    "en_US-bryce-medium": "Bryce",
}


class Source(StrEnum):
    LOCAL = "local"
    BUILT_IN = "built_in"  # one of GPT-Live's
    CREATED = "created"  # by GPT-Live, from the description


class Warmth(StrEnum):
    PLAIN = "plain"
    WARM = "warm"
    TENDER = "tender"


class Backchannels(StrEnum):
    NEVER = "never"
    RARELY = "rarely"
    OFTEN = "often"


@dataclass(frozen=True, kw_only=True)
class Voice:
    """A profile, as an engine needs it. Every voice has a local one, for fixed text and for calls without GPT-Live."""

    local: str = DEFAULT_LOCAL_VOICE
    expression: float = 0.667  # Piper's noise scale
    rhythm: float = 0.8  # Piper's noise width
    built_in: str = DEFAULT_LIVE_VOICE
    created_id: str = ""  # when set, GPT-Live uses it instead of the built-in voice
    description: str = ""
    pace: float = 1.0  # higher is faster
    warmth: Warmth = Warmth.WARM
    backchannels: Backchannels = Backchannels.RARELY
