"""The model's requests to the journal. Each gets one answer, whatever happens, or the model keeps stalling."""

from collections import deque

LAST_FRAGMENTS = 1.5  # a request can come before the words that it is about
GIVE_UP = 4.0


class Delegations:
    def __init__(self) -> None:
        self._open: dict[str, float] = {}
        self._answered: deque[str] = deque(maxlen=1_000)
        self._facts: tuple[float, str] | None = None

    def created(self, delegation: str, now: float) -> None:
        if delegation not in self._answered:
            self._open.setdefault(delegation, now)

    def patient_spoke(self) -> None:
        self._facts = None

    def decided(self, facts: str, now: float) -> None:
        self._facts = (now, facts)

    def due(self, now: float) -> list[tuple[str, str | None]]:
        """Each with the facts of the last turn, or None if they haven't come."""
        known_at, facts = self._facts or (0.0, None)
        ready = [
            delegation
            for delegation, asked_at in self._open.items()
            if (facts and known_at >= asked_at) or now >= asked_at + (LAST_FRAGMENTS if facts else GIVE_UP)
        ]
        for delegation in ready:
            del self._open[delegation]
            self._answered.append(delegation)
        return [(delegation, facts) for delegation in ready]
