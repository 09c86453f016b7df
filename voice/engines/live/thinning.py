"""Fewer reports of a phrase as it grows. The safety rules read each one, which costs more than relaying the audio."""

from collections.abc import Iterable, Iterator

from voice.engines.interface import EngineEvent, Heard

LONGEST_HOLD = 0.5  # seconds


class Thinning:
    """Nothing overtakes words that are held, so the rules have read them before any sound of the model's is played."""

    def __init__(self) -> None:
        self._held: Heard | None = None
        self._reported_at = float("-inf")

    def thinned(self, events: Iterable[EngineEvent], now: float) -> Iterator[EngineEvent]:
        """To be called at every tick too, with no events."""
        for event in events:
            if not (isinstance(event, Heard) and self._held and event.phrase == self._held.phrase):
                yield from self._release(now)
            if isinstance(event, Heard):
                self._held = event
            else:
                yield event
        if self._held and (self._held.text.endswith((".", "?", "!")) or now >= self._reported_at + LONGEST_HOLD):
            yield from self._release(now)

    def _release(self, now: float) -> Iterator[Heard]:
        if held := self._held:
            self._held, self._reported_at = None, now
            yield held
