"""The patient's phrases, from fragments that come about a second late and may split words."""

from collections.abc import Callable

from voice.engines.interface import Heard, HearingEvent, Sound, SpeechEnded, SpeechStarted

QUIET = 0.8  # without a fragment. The call then waits longer if the sentence is unfinished
NEW_PHRASE = 1.2  # on the session's clock. A fragment that only arrived late goes on with its phrase
LONGEST_PHRASE = 1_000


class Transcript:
    def __init__(self, name: str, level_since: Callable[[float], float] | None = None) -> None:
        self._level_since = level_since
        self._began = 0.0  # this phrase
        self.heard_until = 0.0  # on the session's clock
        self._name, self._number, self._text = name, 0, ""
        self._last_arrival: float | None = None

    @property
    def patient_is_speaking(self) -> bool:
        return self._last_arrival is not None

    def fragment(self, text: str, *, start: float, end: float, clock: float, now: float) -> list[HearingEvent]:
        if not (self._text + text).strip():
            return []
        events: list[HearingEvent] = []
        if self._last_arrival is None:
            events.append(SpeechStarted(ago=max(0, clock - start), duplex=True))
        between_words = text[:1].isspace() or not self._text[-1:].isalnum()
        if (between_words and start - self.heard_until > NEW_PHRASE) or self._is_full(between_words):
            self._number, self._text = self._number + 1, ""
        self._began = self._began if self._text else start
        self._text += text[:LONGEST_PHRASE]
        self.heard_until, self._last_arrival = max(self.heard_until, end), now
        sound = Sound(self.heard_until - self._began, self._level_since(self._began)) if self._level_since else None
        return [*events, Heard(f"{self._name}:{self._number}", self._text.strip(), sound=sound)]

    def tick(self, now: float) -> list[HearingEvent]:
        if self._last_arrival is None or now < self._last_arrival + QUIET:
            return []
        return self.end(ago=now - self._last_arrival)

    def end(self, ago: float = 0) -> list[HearingEvent]:
        speaking, self._last_arrival = self._last_arrival is not None, None
        return [SpeechEnded(ago)] if speaking else []

    def _is_full(self, between_words: bool) -> bool:
        return len(self._text) > (LONGEST_PHRASE if between_words else 2 * LONGEST_PHRASE)
