"""A stand test's place in a call: while one runs, it has the floor, and the safety rules still come first."""

from collections.abc import Callable
from dataclasses import dataclass

from symptoms.standing.protocol import Ending, Method
from voice.calls.effects import Effect, KeepStandTest
from voice.calls.standing import hearing
from voice.calls.standing.guide import SCRIPT, Progress, StandGuide


@dataclass(frozen=True)
class Step:
    words: str
    for_the_journal: bool


class StandTests:
    """Each method returns what Juno should say, if anything."""

    def __init__(self, *, new_key: Callable[[], str], do: Callable[[Effect], None], clock_offset: float) -> None:
        self._new_key, self._do, self._clock_offset = new_key, do, clock_offset
        self._guide: StandGuide | None = None
        self._kept: Progress | None = None
        self._unheard = ""  # the words that tell the patient to lie down, until they have been played

    @property
    def running(self) -> bool:
        return self._guide is not None

    @property
    def has_urgent_words(self) -> bool:
        return bool(self._unheard)

    def start(self, method: Method, now: float) -> str:
        if self._guide:
            return ""
        self._unheard = ""
        self._guide = StandGuide(Progress(test_id=self._new_key(), method=method, started_at=now + self._clock_offset))
        return self._keep(SCRIPT["notice"])

    def resume(self, progress: Progress | None, now: float) -> str:
        if progress is None:
            return ""
        self._guide = StandGuide(progress)
        return self._keep(self._guide.rejoined(now + self._clock_offset))

    def tick(self, now: float, quiet: float) -> str:
        return self._keep(self._guide.tick(now + self._clock_offset, quiet)) if self._guide else ""

    def stop(self, ending: Ending) -> str:
        return self._keep(self._guide.end(ending)) if self._guide else ""

    def juno_finished_speaking(self) -> None:
        self._unheard = ""

    def reason_to_stop(self, text: str) -> Ending | None:
        return hearing.reason_to_stop(text, upright=self._guide.upright) if self._guide else None

    def take(self, text: str, now: float, *, alarming: bool) -> Step | None:
        """None for a turn that has nothing to do with a test."""
        if unheard := self._unheard:
            self._unheard = ""
            return Step(unheard, for_the_journal=True)
        if self._guide is None:
            method = None if alarming else hearing.requested_method(text)
            return Step(self.start(method, now), for_the_journal=False) if method else None
        answer, ending = hearing.answer_in(text), self.reason_to_stop(text)
        if ending is None and not alarming:
            return Step(self._keep(self._guide.heard(answer, text, now + self._clock_offset)), answer.for_the_journal)
        if answer.pulse:
            self._guide.heard(answer, text, now + self._clock_offset)  # "140, and I feel faint" keeps the 140
        return Step(self.stop(ending or Ending.WARNING_SIGN), answer.for_the_journal or alarming)

    def _keep(self, words: str) -> str:
        if self._guide and self._guide.progress != self._kept:
            self._kept = self._guide.progress
            self._do(KeepStandTest(self._kept))
            if self._kept.ending:
                self._unheard = words if self._guide.upright else ""
                self._guide = None
        return words
