"""What is counted in a call. Its length is not, since a longer call is never a better one."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Measures:
    entries_saved: int = 0
    entries_corrected: int = 0  # or undone
    talked_over: int = 0
    repeats: int = 0
    longest_silence: float = 0.0  # seconds that the patient waited for Juno
    abandoned: bool = False
    errors: int = 0
    rating: int | None = None  # -1, 0 or 1
