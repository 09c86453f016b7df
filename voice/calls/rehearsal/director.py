"""Who gets the floor, and what for. The director makes no speech, and knows nothing of sound or time."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, auto

from voice.calls.rehearsal.cues import Cue, Ending, Purpose
from voice.calls.rehearsal.judgement import Judgement
from voice.calls.rehearsal.scene import Beat, Role, Scene

ASKS_IN_A_ROW = 2  # for one beat, before the doctor moves on and comes back to it
MOST_ASKS = 3  # for every missing beat, before Juno offers to finish
MOST_NUDGES = 2

_NAMES_THE_DOCTOR = re.compile(r"\W*((so|well|ok|okay|sorry)\W+)?(doctor|dr)\b", re.IGNORECASE)


class Phase(Enum):
    PLAYING = auto()
    PAUSED = auto()
    OVER = auto()


class Happening(Enum):
    # What the patient's words were
    WANTS_TO_END = auto()
    DISTRESS = auto()
    WANTS_TO_GO_ON = auto()
    STOP = auto()
    TO_JUNO = auto()
    TO_THE_ROOM = auto()
    TO_THE_DOCTOR = auto()
    UNCLEAR = auto()  # in a pause, and not plainly to anyone
    # How the scene is going
    STARTED = auto()
    SCENE_SET = auto()
    SILENCE = auto()
    STUCK = auto()
    DOCTOR_CLOSED = auto()


@dataclass(frozen=True)
class Move:
    role: Role
    purpose: Purpose
    then: Phase
    ending: Ending | None = None


# The floor rules. With no rule, no voice speaks and the floor is the patient's, as it is after a voice's line.
RULES: Mapping[Phase, Mapping[Happening, Move | None]] = {
    Phase.PLAYING: {
        Happening.STARTED: Move(Role.JUNO, Purpose.SET_SCENE, Phase.PLAYING),
        Happening.SCENE_SET: Move(Role.DOCTOR, Purpose.OPEN, Phase.PLAYING),
        Happening.TO_THE_DOCTOR: Move(Role.DOCTOR, Purpose.ANSWER, Phase.PLAYING),
        Happening.WANTS_TO_GO_ON: Move(Role.DOCTOR, Purpose.GO_ON, Phase.PLAYING),
        Happening.TO_JUNO: Move(Role.JUNO, Purpose.COACH, Phase.PLAYING),
        Happening.TO_THE_ROOM: None,
        Happening.SILENCE: Move(Role.JUNO, Purpose.NUDGE, Phase.PLAYING),
        Happening.STOP: Move(Role.JUNO, Purpose.PAUSE, Phase.PAUSED),
        Happening.DISTRESS: Move(Role.JUNO, Purpose.COMFORT, Phase.PAUSED),
        Happening.STUCK: Move(Role.JUNO, Purpose.PAUSE, Phase.PAUSED),
        Happening.WANTS_TO_END: Move(Role.JUNO, Purpose.WRAP_UP, Phase.OVER, Ending.PATIENT),
        Happening.DOCTOR_CLOSED: Move(Role.JUNO, Purpose.WRAP_UP, Phase.OVER, Ending.COVERED),
    },
    Phase.PAUSED: {
        Happening.WANTS_TO_GO_ON: Move(Role.DOCTOR, Purpose.GO_ON, Phase.PLAYING),
        Happening.TO_THE_DOCTOR: Move(Role.DOCTOR, Purpose.ANSWER, Phase.PLAYING),
        Happening.TO_JUNO: Move(Role.JUNO, Purpose.COACH, Phase.PAUSED),
        Happening.TO_THE_ROOM: None,
        Happening.STOP: None,  # a second "stop" asks for quiet
        Happening.UNCLEAR: Move(Role.JUNO, Purpose.PAUSE, Phase.PAUSED),
        Happening.DISTRESS: Move(Role.JUNO, Purpose.COMFORT, Phase.PAUSED),
        Happening.WANTS_TO_END: Move(Role.JUNO, Purpose.WRAP_UP, Phase.OVER, Ending.PATIENT),
        Happening.SILENCE: Move(Role.JUNO, Purpose.WRAP_UP, Phase.OVER, Ending.PATIENT),
    },
    Phase.OVER: {},
}

# These don't wait for the end of the patient's turn.
URGENT = frozenset({Happening.DISTRESS, Happening.STOP})


class Director:
    def __init__(self, scene: Scene, covered: Mapping[str, str], *, paused: bool) -> None:
        self.covered = dict(covered)  # by beat, the key of the line that covered it
        self.phase = Phase.PAUSED if paused else Phase.PLAYING
        self.ending: Ending | None = None
        self._beats = scene.beats
        self._asks: Counter[str] = Counter()
        self._nudges = 0

    @property
    def paused(self) -> bool:
        return self.phase == Phase.PAUSED

    def read(self, judgement: Judgement, words: str) -> Happening:
        """Of several yeses, the first here counts."""
        in_the_scene = not self.paused or bool(judgement.covers or _NAMES_THE_DOCTOR.match(words))
        answers = {
            Happening.WANTS_TO_END: judgement.wants_to_end,
            Happening.DISTRESS: judgement.distress,
            Happening.WANTS_TO_GO_ON: judgement.wants_to_go_on and self.paused,
            Happening.STOP: judgement.stop,
            Happening.TO_JUNO: judgement.to_juno,
            Happening.TO_THE_ROOM: judgement.to_the_room,
            Happening.TO_THE_DOCTOR: in_the_scene,
        }
        return next((happening for happening, yes in answers.items() if yes), Happening.UNCLEAR)

    def cover(self, keys: Iterable[str], line: str, *, by: Role) -> tuple[Beat, ...]:
        """Only its owner's words cover a beat. Returns those that are newly covered."""
        beats = tuple(beat for beat in self._missing(by) if beat.key in keys)
        self.covered |= {beat.key: line for beat in beats}
        return beats

    def direct(self, happening: Happening, words: str = "", covered: tuple[Beat, ...] = ()) -> Cue | None:
        if self.phase == Phase.PLAYING and self._is_stuck(happening, covered):
            happening = Happening.STUCK
            self._asks.clear()
        self._nudges = self._nudges + 1 if happening == Happening.SILENCE else 0
        if not (move := RULES[self.phase].get(happening)):
            return None
        self.phase, self.ending = move.then, move.ending
        beat = self._next_beat()
        if beat is None and (move.role == Role.DOCTOR or move.purpose == Purpose.NUDGE):
            last = next(iter(self._missing(Role.DOCTOR)), None)
            return Cue(role=Role.DOCTOR, purpose=Purpose.CLOSE, words=words, beat=last, covered=covered)
        return Cue(role=move.role, purpose=move.purpose, words=words, beat=beat, covered=covered)

    def after(self, cue: Cue, line: str) -> Cue | None:
        """A voice has said its line to the end."""
        if cue.purpose == Purpose.CLOSE:
            self.cover([beat.key for beat in self._beats], line, by=Role.DOCTOR)
            return self.direct(Happening.DOCTOR_CLOSED)
        if cue.role == Role.DOCTOR and cue.beat:
            self._asks[cue.beat.key] += 1
        return self.direct(Happening.SCENE_SET) if cue.purpose == Purpose.SET_SCENE else None

    def end(self, ending: Ending) -> None:
        """The first ending stands, unless there is an emergency."""
        self.phase = Phase.OVER
        self.ending = ending if ending == Ending.EMERGENCY else self.ending or ending

    def reopen(self) -> None:
        """The emergency was a false alarm."""
        self.phase, self.ending = Phase.PLAYING, None

    def _missing(self, owner: Role) -> list[Beat]:
        return [beat for beat in self._beats if beat.owner == owner and beat.key not in self.covered]

    def _next_beat(self) -> Beat | None:
        missing = self._missing(Role.PATIENT)
        return min(missing, key=lambda beat: max(self._asks[beat.key], ASKS_IN_A_ROW - 1), default=None)

    def _is_stuck(self, happening: Happening, covered: tuple[Beat, ...]) -> bool:
        if happening == Happening.SILENCE:
            return self._nudges >= MOST_NUDGES
        asks = [self._asks[beat.key] for beat in self._missing(Role.PATIENT)]
        return happening == Happening.TO_THE_DOCTOR and not covered and min(asks, default=0) >= MOST_ASKS
