"""Which typed turns a call takes."""

from collections import deque
from collections.abc import Iterable

from voice.calls import limits

REMEMBERED_KEYS = 200  # an older id that is resent still writes nothing, as the database knows it


class Keyboard:
    def __init__(self, known_keys: Iterable[str]) -> None:
        self._keys = deque(known_keys, maxlen=REMEMBERED_KEYS)
        self._allowance = limits.typed_turns()

    def is_resent(self, key: str) -> bool:
        return key in self._keys

    def refusal(self, key: str, text: str, now: float) -> str | None:
        """Why the turn is refused. With None it has been taken."""
        if len(text) > (most := limits.MAX_TYPED_CHARACTERS):
            return f"That is {len(text):,} characters, and one message holds {most:,}. Send it in parts."
        if not self._allowance.spend(now):
            return "That is too many messages at once. Wait a moment, then send it again."
        self._keys.append(key)
        return None

    def forget(self, key: str) -> None:
        """It was not saved, so sending it again is a fresh try."""
        if key in self._keys:
            self._keys.remove(key)
