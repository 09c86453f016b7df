"""When things happened in a call. It holds no words, which stay in the turns, where forgetting reaches them."""

from dataclasses import dataclass
from enum import StrEnum

from pydantic import TypeAdapter


class Mark(StrEnum):
    JOINED = "joined"
    PATIENT_BEGAN = "patient_began"  # when the sound began, not when it was noticed
    PATIENT_PAUSED = "patient_paused"  # `words`: how many have been heard since the last pause
    TURN_TAKEN = "turn_taken"  # `key`: the turn; `words`: its length. Again for each revision
    TYPED = "typed"  # `key`: the turn
    JUNO_BEGAN = "juno_began"
    JUNO_ENDED = "juno_ended"
    JUNO_MURMURED = "juno_murmured"  # what has just ended was only "mm-hm" or the like
    NO_REPLY_DUE = "no_reply_due"  # to the turn just taken, as in a stand test
    STOP_PRESSED = "stop_pressed"
    NOT_HEARD = "not_heard"  # Juno has to ask for something again
    FAILED = "failed"
    ENDED = "ended"  # by a goodbye or the button
    DROPPED = "dropped"


@dataclass(frozen=True)
class Moment:
    at: float  # seconds since 1970
    mark: Mark
    key: str = ""
    words: int = 0


MOMENTS = TypeAdapter(list[Moment])
