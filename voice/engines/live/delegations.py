"""The model's requests to the journal. Each gets one answer, and soon, or the model keeps stalling."""

from collections import deque

from voice.engines.live.transcript import QUIET

# Seconds.
LAST_FRAGMENTS = 1.5  # a request can come before the words that it is about
DECISION_WAIT = 0.15  # after the turn's end. Past it, the model is told to carry on, and the facts follow
LONGEST_WAIT = 4.0


class Delegations:
    def __init__(self) -> None:
        self._open: dict[str, float] = {}
        self._answered: deque[str] = deque(maxlen=1_000)
        self._facts: tuple[float, str] | None = None
        self._last_fragment = float("-inf")
        self._facts_are_owed = False

    @property
    def waiting(self) -> bool:
        return bool(self._open)

    def created(self, delegation: str, now: float) -> None:
        if delegation not in self._answered:
            self._open.setdefault(delegation, now)

    def patient_spoke(self, now: float) -> None:
        self._facts, self._last_fragment = None, now

    def decided(self, facts: str, now: float) -> bool:
        """Whether the model has been left waiting for these."""
        self._facts = (now, facts)
        owed, self._facts_are_owed = self._facts_are_owed and not self._open, False
        return owed

    def due(self, now: float) -> list[tuple[str, str | None]]:
        """Each with the facts of the last turn, or None if they haven't come."""
        ready = [delegation for delegation, asked_at in self._open.items() if now >= self._due_at(asked_at)]
        for delegation in ready:
            del self._open[delegation]
            self._answered.append(delegation)
            self._facts_are_owed = self._facts is None
        return [(delegation, self._facts[1] if self._facts else None) for delegation in ready]

    def _due_at(self, asked_at: float) -> float:
        if self._facts and self._facts[0] >= asked_at:
            return asked_at
        if self._facts or self._last_fragment < asked_at - LONGEST_WAIT:
            return asked_at + LAST_FRAGMENTS
        return min(self._last_fragment + QUIET + DECISION_WAIT, asked_at + LONGEST_WAIT)
