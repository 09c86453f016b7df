"""The test as a state machine. It is told the time, in seconds since 1970, and answers with what to say."""

from dataclasses import dataclass, replace
from enum import StrEnum
from importlib.resources import files
from typing import Any

import yaml

from symptoms.standing import protocol
from symptoms.standing.protocol import Ending, Method, Reading
from voice.calls.standing.hearing import Answer

SCRIPT = yaml.safe_load(files(__package__).joinpath("script.yaml").read_text(encoding="utf-8"))

# Seconds of quiet after a prompt, before it is repeated, and again before the test ends.
UPRIGHT_WAIT, LYING_WAIT, READY_WAIT = 12.0, 30.0, 120.0
CUFF_WAIT = 25.0  # in place of the first, for someone who is taking their pressure too
LONGEST_ABSENCE = 75.0  # of the connection


class Phase(StrEnum):
    NOTICE = "notice"
    LYING = "lying"
    GETTING_UP = "getting_up"
    STANDING = "standing"


@dataclass(frozen=True, kw_only=True)
class Progress:
    """All there is to a test, so that another connection can carry it on."""

    test_id: str
    method: Method
    started_at: float
    phase: Phase = Phase.NOTICE
    phase_began: float = 0
    minute: int = 0  # the last one asked about
    waiting: bool = True  # for an answer
    reminded: bool = False
    readings: tuple[Reading, ...] = ()
    pressure: tuple[int, int] | None = None  # said before this minute's pulse
    ending: Ending | None = None


class StandGuide:
    def __init__(self, progress: Progress) -> None:
        self.progress = progress
        self._has_spoken = False  # since the last prompt

    @property
    def upright(self) -> bool:
        return self.progress.phase in (Phase.GETTING_UP, Phase.STANDING)

    def rejoined(self, now: float) -> str:
        """Nobody was watching the clock, so a prompt that is long overdue ends the test."""
        due_minute = self.progress.minute if self.progress.waiting else self._next_minute
        overdue = now - self.progress.phase_began - 60 * due_minute
        if self.progress.phase == Phase.NOTICE:
            return SCRIPT["notice"]
        if overdue > LONGEST_ABSENCE:
            return self.end(Ending.CUT_OFF)
        return self._prompt() if self.progress.waiting else ""

    def tick(self, now: float, quiet: float) -> str:
        """Called while nobody is speaking, with how long that has been so."""
        progress = self.progress
        if progress.waiting and quiet > self._patience:
            if progress.reminded:
                return self.end(Ending.NO_ANSWER)
            self._set(reminded=True)
            return SCRIPT[{Phase.NOTICE: "not_ready", Phase.GETTING_UP: "not_up"}.get(progress.phase, "still_there")]
        minute = int((now - progress.phase_began) / 60)
        # An unanswered prompt is never replaced by the next: it is answered, or it ends the test.
        unanswered = progress.waiting and not (progress.phase == Phase.STANDING and self._has_spoken)
        if progress.phase not in (Phase.LYING, Phase.STANDING) or unanswered or minute < self._next_minute:
            return ""
        if self.upright and minute > protocol.STANDING_MINUTES:
            return self.end(Ending.COMPLETED)
        self._set(minute=minute, waiting=True, reminded=False, pressure=None)
        self._has_spoken = False
        return self._prompt()

    def heard(self, answer: Answer, words: str, now: float) -> str:
        self._has_spoken = True
        self._set(reminded=False)
        match self.progress.phase:
            case Phase.NOTICE if answer.ready:
                self._enter(Phase.LYING, now)
                return SCRIPT["rest"]
            case Phase.GETTING_UP if answer.ready:
                self._enter(Phase.STANDING, now)
                return SCRIPT["up"]
            case Phase.NOTICE | Phase.GETTING_UP:
                return "" if answer.wait else SCRIPT["not_up" if self.upright else "not_ready"]
        if self.progress.minute and (answer.pulse or answer.pressure):
            return self._take_reading(answer, words, now)
        if self.progress.waiting and answer.skip:
            return f"{SCRIPT['skipped']} {self._answered(now)}".strip()
        return SCRIPT["no_number"] if self.progress.waiting and not answer.wait else ""

    def end(self, ending: Ending) -> str:
        self._set(ending=ending)
        if not self.upright:
            return SCRIPT["not_started" if self.progress.phase == Phase.NOTICE else "ended_lying"]
        return f"{SCRIPT['ended'][ending]} {self._result() if ending == Ending.COMPLETED else ''}".strip()

    def _take_reading(self, answer: Answer, words: str, now: float) -> str:
        """Said again within the minute, it corrects or adds to the reading."""
        progress = self.progress
        earlier = next(
            (r for r in progress.readings if (r.standing, r.minute) == (self.upright, progress.minute)), None
        )
        pressure = answer.pressure or progress.pressure
        pulse = answer.pulse or (earlier.pulse if earlier else None)
        self._set(pressure=pressure)
        if not pulse:
            return SCRIPT["pulse_too"].format(reading=answer.read_back)
        quote = f"{earlier.quote} {words}"[-1000:] if earlier else words[:1000]
        systolic, diastolic = pressure or (None, None)
        reading = Reading(self.upright, progress.minute, pulse, systolic, diastolic, quote)
        self._set(readings=(*(other for other in progress.readings if other != earlier), reading))
        return f"{SCRIPT['heard'].format(reading=answer.read_back)} {self._answered(now)}".strip()

    def _answered(self, now: float) -> str:
        self._set(waiting=False)
        if self.upright:
            return self.end(Ending.COMPLETED) if self.progress.minute >= protocol.STANDING_MINUTES else ""
        if protocol.has_settled(self.progress.readings) or self.progress.minute >= protocol.MOST_LYING_MINUTES:
            self._enter(Phase.GETTING_UP, now)
            return self._prompt()
        return ""

    def _prompt(self) -> str:
        minute = self.progress.minute
        match self.progress.phase:
            case Phase.GETTING_UP:
                return SCRIPT["get_up"][self.progress.method]
            case Phase.STANDING:
                return SCRIPT["standing"].format(minutes="One minute" if minute == 1 else f"{minute} minutes")
        return SCRIPT["lying" if self.progress.readings else "first_lying"]

    def _result(self) -> str:
        result = protocol.result_of(self.progress.readings, Ending.COMPLETED)
        said = [SCRIPT["incomplete"]] if result.gaps else []
        if result.sustained_rise is not None:
            line = SCRIPT["result" if result.sustained_rise > 0 else "no_rise"]
            said.insert(0, line.format(lying=result.lying_pulse, rise=result.sustained_rise))
        return " ".join(said)

    @property
    def _next_minute(self) -> int:
        return max(self.progress.minute + 1, 0 if self.upright else protocol.LEAST_LYING_MINUTES)

    @property
    def _patience(self) -> float:
        if not self.upright:
            return READY_WAIT if self.progress.phase == Phase.NOTICE else LYING_WAIT
        uses_a_cuff = any(reading.systolic for reading in self.progress.readings)
        slow = uses_a_cuff or self.progress.phase == Phase.GETTING_UP
        return CUFF_WAIT if slow and not self.progress.reminded else UPRIGHT_WAIT

    def _enter(self, phase: Phase, now: float) -> None:
        self._set(phase=phase, phase_began=now, minute=0, waiting=phase == Phase.GETTING_UP, pressure=None)

    def _set(self, **changes: Any) -> None:
        self.progress = replace(self.progress, **changes)
