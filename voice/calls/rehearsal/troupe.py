"""What a rehearsal needs from its two voices.

A troupe reports as an engine does (see `voice/engines/interface.py`): hearing events, and for each cue either
`Drafted`, `Voiced` and `Finished`, or `Began`, `Streamed`, `Spelled` and `Finished`, always under the cue's
`utterance`. Sound that no cue asked for is never reported.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from voice.calls.rehearsal.cues import Cue, Spoken
from voice.calls.rehearsal.judgement import Judgement
from voice.calls.rehearsal.scene import Role
from voice.engines.interface import EngineEvent


@dataclass(frozen=True)
class Judged:
    """The answer to `Troupe.judge`. Answers may be late, or out of order, or come twice."""

    key: str
    number: int
    judgement: Judgement
    revised: bool = False  # a second answer, because a slower judge has found stop or distress


@dataclass(frozen=True)
class VoiceFailed:
    role: Role
    goes_on: bool  # whether the troupe can carry on, with its local voices


TroupeEvent = EngineEvent | Judged | VoiceFailed
Report = Callable[[TroupeEvent], None]


class Troupe(Protocol):
    def hear(self, pcm: bytes) -> None:
        """Microphone audio, as it arrives."""

    def overhear(self, pcm: bytes) -> None:
        """The voices' own audio, as it goes to the speaker."""

    def judge(self, key: str, number: int, text: str, *, asked: str, final: bool) -> None:
        """The patient's turn so far. `number` rises through the rehearsal; `asked` is the last line of a voice's."""

    def cue(self, utterance: str, cue: Cue, *, aloud: bool) -> None:
        """Gives that voice the floor, and takes it from the other."""

    def note(self, line: Spoken) -> None:
        """Every finished line, in order, so that a voice can be told what it missed."""

    def hush(self) -> None:
        """Stop working on the current utterance."""

    async def finish_hearing(self) -> None: ...

    async def close(self) -> None: ...
