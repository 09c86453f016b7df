"""What the call's state machine asks the outside world to do, in order."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from voice.calls.standing.guide import Progress
from voice.decisions.safety import Assessment
from voice.engines.interface import Briefing
from voice.thread.outcomes import Outcome, Question
from voice.thread.utterances import JunoTurn, PatientTurn
from voice.thread.voices.delivery import Delivery


class Activity(StrEnum):
    LISTENING = "listening"
    HEARING = "hearing"
    THINKING = "thinking"
    SPEAKING = "speaking"


# To the page


@dataclass(frozen=True)
class ShowActivity:
    activity: Activity


@dataclass(frozen=True)
class Caption:
    key: str
    speaker: str
    text: str
    final: bool


@dataclass(frozen=True)
class Acknowledge:
    key: str


@dataclass(frozen=True)
class ShowError:
    message: str
    key: str | None = None


@dataclass(frozen=True)
class ShowSafety:
    assessment: Assessment


@dataclass(frozen=True)
class ShowEngine:
    provider: str | None


@dataclass(frozen=True)
class Play:
    pcm: bytes


@dataclass(frozen=True)
class ClearAudio:
    pass


# To the engine


@dataclass(frozen=True)
class Answer:
    utterance: str
    briefing: Briefing
    aloud: bool


@dataclass(frozen=True)
class Say:
    utterance: str
    text: str
    aloud: bool


@dataclass(frozen=True)
class Inform:
    """What came of a turn that a full-duplex model answers by itself."""

    outcome: Outcome
    latest: bool


@dataclass(frozen=True)
class Quote:
    """A turn that no such model has heard."""

    text: str


@dataclass(frozen=True)
class Hush:
    pass


@dataclass(frozen=True)
class Deliver:
    delivery: Delivery


# To the database


@dataclass(frozen=True)
class Commit:
    turn: PatientTurn


@dataclass(frozen=True)
class Remember:
    turn: JunoTurn


@dataclass(frozen=True)
class RetractAlert:
    concern: str


@dataclass(frozen=True)
class KeepStandTest:
    progress: Progress


@dataclass(frozen=True)
class KeepPicture:
    picture: dict[str, Any]


@dataclass(frozen=True)
class KeepAdaptation:
    adaptation: dict[str, Any]


@dataclass(frozen=True)
class KeepTold:
    announcement_id: int
    sentences: int | None  # spoken so far; None leaves the count as it is
    told: bool


@dataclass(frozen=True)
class CloseThread:
    question: Question


@dataclass(frozen=True)
class LookAhead:
    """Read what is worth asking now."""


@dataclass(frozen=True)
class EndCall:
    pass


PageEffect = ShowActivity | Caption | Acknowledge | ShowError | ShowSafety | ShowEngine | Play | ClearAudio
EngineEffect = Answer | Say | Inform | Quote | Hush | Deliver
StoreEffect = Remember | RetractAlert | CloseThread | KeepAdaptation | KeepTold
Effect = PageEffect | EngineEffect | StoreEffect | Commit | KeepStandTest | KeepPicture | LookAhead | EndCall
