"""What one connection may send. Each is well above what a person does."""

MAX_TYPED_CHARACTERS = 5_000
MAX_TEXT_FRAME_CHARACTERS = 100_000
MAX_AUDIO_FRAME_BYTES = 96_000  # two seconds


class Allowance:
    """A token bucket."""

    def __init__(self, *, burst: float, per_second: float) -> None:
        self._burst, self._per_second = burst, per_second
        self._left = burst
        self._at: float | None = None

    def spend(self, now: float, amount: float = 1) -> bool:
        self._left = min(self._burst, self._left + (now - (now if self._at is None else self._at)) * self._per_second)
        self._at = now
        if amount > self._left:
            return False
        self._left -= amount
        return True


def typed_turns() -> Allowance:
    return Allowance(burst=30, per_second=2)


def audio_seconds() -> Allowance:
    return Allowance(burst=240, per_second=4)


def frames() -> Allowance:
    return Allowance(burst=12_000, per_second=500)
