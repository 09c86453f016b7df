"""The model's utterances, from a stream that never stops and marks no turns."""

from collections.abc import Callable

from voice.engines.audio import is_quiet, seconds_of
from voice.engines.interface import Began, EngineEvent, Finished, Spelled, Streamed

GAP = 1.6  # ends an utterance; by then its last words have arrived too
LONGEST_PAUSE = 0.6  # silence past this is not passed on, so the page's queue drains between utterances
MOST_LATE = 2.0


class Output:
    def __init__(self, begin: Callable[[], Began]) -> None:
        self.utterance: str | None = None
        self._begin = begin
        self._silence = 0.0
        self._active_at = 0.0
        self._ended_at = float("-inf")  # on the session's clock

    def audio(self, pcm: bytes, now: float) -> list[EngineEvent]:
        quiet = is_quiet(pcm)
        self._silence = self._silence + seconds_of(pcm) if quiet else 0
        events = [] if quiet else self._speaking(now)
        if self.utterance and self._silence <= LONGEST_PAUSE:
            events.append(Streamed(self.utterance, pcm, quiet))
        return events

    def words(self, fragment: str, *, end: float, clock: float, now: float) -> list[EngineEvent]:
        if self.utterance is None and end <= self._ended_at:
            return []  # of an utterance that is already in the history
        events = [] if self.utterance else self._speaking(now)
        return [*events, Spelled(self.utterance or "", fragment, min(max(0, clock - end), MOST_LATE))]

    def tick(self, *, clock: float, now: float) -> list[EngineEvent]:
        return self.end(clock) if now > self._active_at + GAP else []

    def end(self, clock: float) -> list[EngineEvent]:
        utterance, self.utterance = self.utterance, None
        if utterance is None:
            return []
        self._ended_at = clock
        return [Finished(utterance)]

    def _speaking(self, now: float) -> list[EngineEvent]:
        self._active_at = now
        if self.utterance:
            return []
        began = self._begin()
        self.utterance = began.utterance
        return [began]
