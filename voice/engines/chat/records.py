"""What is kept of each request to a model."""

from dataclasses import dataclass
from enum import StrEnum

from voice.engines.endpoints import Endpoint, Fault


class Role(StrEnum):
    PRIMARY = "primary"
    FALLBACK = "fallback"
    SHADOW = "shadow"


class Result(StrEnum):
    COMPLETED = "completed"
    FAILED = "failed"  # the provider refused, or broke off
    LATE = "late"  # before its first piece, or between two
    REJECTED = "rejected"  # its words were unfit to speak
    INTERRUPTED = "interrupted"


@dataclass(kw_only=True)
class Record:
    """Times are in milliseconds from the start of this attempt."""

    role: Role
    endpoint: Endpoint
    result: Result | None = None
    reason: str = ""
    fault: Fault | None = None

    first_chunk_ms: int | None = None
    speakable_ms: int | None = None
    committed_ms: int | None = None  # when its first piece went to be spoken
    completed_ms: int | None = None

    text: str = ""
    dropped_text: str = ""  # output that an interruption kept from being passed on

    input_tokens: int | None = None
    output_tokens: int | None = None
    turn_input_tokens: int = 0
    turn_tokens_estimated: bool = True
