"""What a rehearsal's state machine asks the outside world to do, besides what any call's does."""

from collections.abc import Mapping
from dataclasses import dataclass

from voice.calls.effects import Hush, PageEffect, RetractAlert
from voice.calls.rehearsal.cues import Cue, Ending, Spoken
from voice.calls.rehearsal.scene import Role

# To the page


@dataclass(frozen=True)
class ShowFloor:
    role: Role
    paused: bool


# To the troupe


@dataclass(frozen=True)
class GiveCue:
    utterance: str
    cue: Cue
    aloud: bool


@dataclass(frozen=True)
class Judge:
    """Answered by `Judged`."""

    key: str
    number: int
    text: str
    asked: str
    final: bool


@dataclass(frozen=True)
class NoteLine:
    """Given once for each line, when it is settled."""

    line: Spoken


# To the database


@dataclass(frozen=True)
class LookUp:
    """Answered by `FactFound`."""

    key: str
    words: str


@dataclass(frozen=True)
class KeepLine:
    """Replaces any line with the same key. A patient's is answered by `Committed` or `CommitFailed`."""

    line: Spoken


@dataclass(frozen=True)
class KeepProgress:
    covered: Mapping[str, str]  # by beat, the key of the line that covered it
    paused: bool


@dataclass(frozen=True)
class EndScene:
    """The last effect, given once the last words have been played."""

    ending: Ending


TroupeEffect = GiveCue | Judge | NoteLine | Hush
StoreEffect = LookUp | KeepLine | KeepProgress | RetractAlert
Effect = PageEffect | ShowFloor | TroupeEffect | StoreEffect | EndScene
