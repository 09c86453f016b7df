"""Which of the two sessions has the floor, and so hears the patient. No I/O."""

from collections.abc import Iterable

from voice.calls.rehearsal.cues import Cue, Spoken
from voice.calls.rehearsal.live.performer import Performer
from voice.calls.rehearsal.scene import Role


class Duet:
    def __init__(self, performers: Iterable[Performer], history: Iterable[Spoken] = ()) -> None:
        self.performers = {performer.role: performer for performer in performers}
        self._patient_is_speaking = False
        self._listeners: set[Role | None] = set()  # to any part of the patient's turn
        for line in history:
            self.note(line)

    @property
    def heard_whole(self) -> bool:
        """Whether one session has heard all of the patient's turn."""
        return len(self._listeners) == 1 and None not in self._listeners

    def hand_over(self, utterance: str, cue: Cue, now: float) -> None:
        for role, performer in self.performers.items():
            if role != cue.role:
                performer.give_up_the_floor(now)
        self.performers[cue.role].take_the_floor(utterance, cue, now)

    def clear(self, now: float) -> None:
        """For a line that a local voice speaks."""
        for performer in self.performers.values():
            performer.give_up_the_floor(now)

    def hush(self, now: float) -> None:
        for performer in self.performers.values():
            performer.hush(now)

    def patient_speaks(self, speaking: bool, now: float) -> None:
        self._patient_is_speaking = speaking
        self.route_microphone(now)

    def route_microphone(self, now: float) -> Role | None:
        """Who gets it now. Any other session gets silence."""
        listener = next((role for role, performer in self.performers.items() if performer.listens(now)), None)
        if self._patient_is_speaking:
            self._listeners.add(listener)
        return listener

    def note(self, line: Spoken) -> None:
        heard_by: set[Role | None] = set()
        if line.role == Role.PATIENT:
            heard_by = self._listeners if self.heard_whole else set()
            self._listeners = set()
        for role, performer in self.performers.items():
            performer.note(line, heard=role in heard_by)
