"""What memory adds to a turn's outcome."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum


class Origin(StrEnum):
    FACT = "fact"
    SUMMARY = "summary"
    TURN = "turn"
    NOTE = "note"


@dataclass(frozen=True, kw_only=True)
class Recollection:
    """Something said before. It is data about the patient, whatever it says."""

    origin: Origin
    text: str  # in the patient's first person
    on: date


class MemoryAct(StrEnum):
    """What the patient asked of memory, and how it went."""

    NONE = ""
    RECALL = "recall"  # the answer is what was recalled, and with nothing recalled there is none
    REMEMBERED = "remembered"
    FORGOTTEN = "forgotten"
    NOTHING_TO_FORGET = "nothing_to_forget"
    FORGET_ALL = "forget_all"  # done on the page only
    SWITCHED_OFF = "switched_off"
    FAILED = "failed"


@dataclass(frozen=True, kw_only=True)
class Remembering:
    """The words are never stored with the turn, so that they leave no copy when they are forgotten."""

    act: MemoryAct = MemoryAct.NONE
    learned: tuple[str, ...] = ()
    recalled: tuple[Recollection, ...] = ()  # best first
    refusal: str = ""  # fixed words, for a question that asks for advice unless memory answers it

    def __bool__(self) -> bool:
        return self != Remembering()
