from dataclasses import dataclass
from enum import StrEnum


class Level(StrEnum):
    NONE = "none"
    CHECK = "check"
    EMERGENCY = "emergency"


@dataclass(frozen=True)
class Assessment:
    level: Level = Level.NONE
    concern: str = ""
