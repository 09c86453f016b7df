"""What passes between a worker and its studio."""

from dataclasses import dataclass
from enum import Enum, auto

from voice.engines.endpoints import Endpoint
from voice.thread.voices.catalogue import Voice

MOST_TAKES = 3
LONGEST_CLIP = 45  # seconds


@dataclass(frozen=True)
class Order:
    voice: Voice
    text: str
    endpoint: Endpoint | None = None  # GPT-Live's, unless the voice is local


@dataclass(frozen=True)
class Recording:
    wav: bytes
    seconds: float
    billed: tuple[float, ...] = ()  # the seconds of each hosted session that it took


class Cause(Enum):
    MISHEARD = auto()  # the detail is what was heard
    SILENT = auto()
    TOO_LONG = auto()
    NO_MODEL = auto()  # the detail says why
    PROVIDER = auto()  # the detail is its code
    NO_KEY = auto()
    NOT_CREATED = auto()
    TOO_SLOW = auto()
    CRASHED = auto()


@dataclass(frozen=True)
class Failure:
    cause: Cause
    detail: str = ""
    billed: tuple[float, ...] = ()
