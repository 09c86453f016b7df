"""What can happen to a call, besides what its engine reports."""

from dataclasses import dataclass, field

from symptoms.standing.protocol import Method
from voice.calls.news.desk import Desk
from voice.calls.standing.guide import Progress
from voice.decisions.safety import Assessment
from voice.engines.interface import EngineEvent, Thread
from voice.memory.conductor.steering import Outlook
from voice.thread.outcomes import Outcome, Question


@dataclass(frozen=True)
class Joined:
    greet: bool
    safety: Assessment = field(default_factory=Assessment)  # what is still on screen
    stand_test: Progress | None = None
    thread: Thread | None = None  # for the greeting
    outlook: Outlook = field(default_factory=Outlook)
    desk: Desk = field(default_factory=Desk)
    last_question: Question | None = None  # that an earlier connection left unanswered


@dataclass(frozen=True)
class Typed:
    key: str
    text: str


@dataclass(frozen=True)
class Played:
    ms: float


@dataclass(frozen=True)
class StopPressed:
    pass


@dataclass(frozen=True)
class SoundSwitched:
    on: bool


@dataclass(frozen=True)
class FloorHeld:
    """Push-to-talk."""

    on: bool


@dataclass(frozen=True)
class StandTestWanted:
    method: Method


@dataclass(frozen=True)
class HungUp:
    pass


@dataclass(frozen=True)
class Disconnected:
    pass


@dataclass(frozen=True)
class Committed:
    key: str


@dataclass(frozen=True)
class CommitFailed:
    key: str
    message: str


@dataclass(frozen=True)
class Decided:
    key: str
    revision: int
    outcome: Outcome


@dataclass(frozen=True)
class LookedAhead:
    outlook: Outlook


@dataclass(frozen=True)
class DeskRead:
    desk: Desk


@dataclass(frozen=True)
class Tick:
    pass


ClientEvent = Typed | Played | StopPressed | SoundSwitched | FloorHeld | StandTestWanted | HungUp
DatabaseEvent = Committed | CommitFailed | Decided | LookedAhead | DeskRead
Event = ClientEvent | EngineEvent | DatabaseEvent | Joined | Disconnected | Tick
