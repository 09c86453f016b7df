"""One session's output, which never stops. Only the speech that answers a cue is let through."""

from collections.abc import Callable, Iterable

from voice.engines.interface import Began, Emit, EngineEvent, Finished, Spelled, Streamed
from voice.engines.live.output import Output

UNASKED = "unasked"
# Unasked speech is over after this much silence, once the order to stop has had time to arrive.
SILENT_FOR, ORDER_TAKES = 0.5, 0.8


class Speech:
    def __init__(self, *, emit: Emit, stop: Callable[[], None]) -> None:
        """`stop` is called once for each stretch of speech that is being dropped."""
        self._emit, self._stop = emit, stop
        self._output = Output(self._begin)
        self._wanted: str | None = None
        self._stopped_at: float | None = None
        self._sounded_at = self._dropped_until = float("-inf")

    @property
    def going_on(self) -> bool:
        return self._output.utterance is not None

    def expect(self, utterance: str) -> None:
        """The next speech to begin is this."""
        self._wanted = utterance

    def drop(self, now: float) -> None:
        self._wanted = None
        self._pass_on([], now)

    def audio(self, pcm: bytes, now: float) -> None:
        self._pass_on(self._output.audio(pcm, now), now)

    def words(self, fragment: str, *, end: float, clock: float, now: float) -> None:
        if end > self._dropped_until:  # a transcript can outlast its sound
            self._pass_on(self._output.words(fragment, end=end, clock=clock, now=now), now)

    def tick(self, *, clock: float, now: float) -> None:
        stopped_at = self._stopped_at
        if stopped_at is not None and now > max(self._sounded_at + SILENT_FOR, stopped_at + ORDER_TAKES):
            self._output.end(clock)
            self._stopped_at, self._dropped_until = None, clock
        elif stopped_at is None:
            self._pass_on(self._output.tick(clock=clock, now=now), now)

    def _begin(self) -> Began:
        return Began(self._wanted or UNASKED)

    def _pass_on(self, events: Iterable[EngineEvent], now: float) -> None:
        for event in events:
            if isinstance(event, Streamed) and not event.quiet:
                self._sounded_at = now
            if isinstance(event, Began | Streamed | Spelled | Finished) and event.utterance == self._wanted:
                self._wanted = None if isinstance(event, Finished) else self._wanted
                self._emit(event)
        if self.going_on and self._output.utterance != self._wanted and self._stopped_at is None:
            self._stopped_at = now
            self._stop()
