"""The yes-or-no questions that the director's choices rest on, answered."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Judgement:
    """Of the patient's words. If they are to neither Juno nor the room, they are to the doctor."""

    to_juno: bool = False
    to_the_room: bool = False
    distress: bool = False
    stop: bool = False  # a pause, which Juno answers
    wants_to_end: bool = False
    wants_to_go_on: bool = False  # after a pause
    covers: frozenset[str] = frozenset()  # keys of beats
