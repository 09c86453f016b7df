"""What the director asks of a voice. It says what for, and the voice finds the words."""

from dataclasses import dataclass
from enum import StrEnum

from voice.calls.rehearsal.scene import Beat, Role


class Purpose(StrEnum):
    # The doctor's
    OPEN = "open"
    ANSWER = "answer"  # react to `words`, then ask for `beat`
    GO_ON = "go_on"  # after a pause or a silence, ask for `beat`
    CLOSE = "close"  # the next step, and goodbye
    # Juno's
    SET_SCENE = "set_scene"
    COACH = "coach"  # answer `words` with `fact`, or suggest `beat`
    NUDGE = "nudge"  # after a long silence, suggest `beat`
    PAUSE = "pause"  # after "stop": go on, or finish?
    COMFORT = "comfort"  # the same, after distress
    VOICE_FAILED = "voice_failed"
    WRAP_UP = "wrap_up"
    RECITE = "recite"  # `fact`, word for word and always by the local voice: safety


@dataclass(frozen=True, kw_only=True)
class Cue:
    role: Role
    purpose: Purpose
    words: str = ""  # the patient's, to be answered
    beat: Beat | None = None  # the next one that is missing
    covered: tuple[Beat, ...] = ()  # by those words
    fact: str = ""  # looked up by the application
    attempt: int = 1


@dataclass(frozen=True)
class Spoken:
    """A line of the rehearsal. A voice's holds only what was played."""

    key: str
    role: Role
    text: str
    aside: bool = False  # not part of the scene: to or from Juno, or to the room


class Ending(StrEnum):
    COVERED = "covered"
    PATIENT = "patient"
    EMERGENCY = "emergency"
    FAILURE = "failure"
