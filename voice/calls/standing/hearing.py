"""What a patient's words mean during a stand test."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime
from importlib.resources import files

import yaml

from symptoms.language.reader import read
from symptoms.language.reports import Context, Intent, Kind
from symptoms.standing.protocol import PRESSURE_RANGE, PULSE_RANGE, Ending, Method
from voice.calls.cues import words_of

_ASKS_FOR_A_TEST = re.compile(
    r"(\w+ )?(let's|start|begin|run|do|time for|(can|could|shall) (we|i|you)|i'd like to|i want to)( do| start)?"
    r" (an? |the |my )?(active |nasa )?(stand|standing|lean) test( now| please)*$"
)
_REASONS_TO_STOP = {
    Ending(ending): re.compile(rf"\b({'|'.join(patterns)})\b")
    for ending, patterns in yaml.safe_load(files(__package__).joinpath("reasons.yaml").read_bytes()).items()
}
_ONLY_WHEN_UP = re.compile(r"(lie|lay|lying)")
_DENIED = re.compile(r"\b(no|not|don't|without)( any| feel| feeling| need to| want to| at all| really)? $")
_MILD = re.compile(r"\b(a bit|a little|a touch|slightly|mildly|mild|slight) (dizz|light)")
_READY = re.compile(r"\b(ready|up|standing|stood|lying|down|ok|okay|yes|yeah|yep|go|done|start|right)\b")
_NOT_YET = re.compile(r"\b(not|no|wait|hang|hold|nearly|almost|getting)\b")
_ANY_TIME = datetime(2000, 1, 1, 12, tzinfo=UTC)  # only the numbers are taken from the reader


@dataclass(frozen=True)
class Answer:
    pulse: int | None = None
    pressure: tuple[int, int] | None = None
    ready: bool = False
    skip: bool = False
    wait: bool = False
    for_the_journal: bool = False  # it holds more than the test keeps, such as a symptom

    @property
    def read_back(self) -> str:
        parts = [str(self.pulse or ""), " over ".join(map(str, self.pressure or ()))]
        return ", and ".join(filter(None, parts))


def requested_method(text: str) -> Method | None:
    plain = " ".join(words_of(text[:200]))
    return (Method.LEAN if "lean" in plain else Method.ACTIVE) if _ASKS_FOR_A_TEST.match(plain) else None


def reason_to_stop(text: str, *, upright: bool) -> Ending | None:
    plain = " ".join(words_of(text))
    for ending, pattern in _REASONS_TO_STOP.items():
        for found in pattern.finditer(plain):
            before = plain[max(0, found.start() - 24) : found.start()]
            mild = _MILD.search(before[-10:] + found[0])
            if not _DENIED.search(before) and not mild and (upright or not _ONLY_WHEN_UP.search(found[0])):
                return ending
    return None


def answer_in(text: str) -> Answer:
    reading = read(text, Context(now=_ANY_TIME, question="What was the heart rate?"))
    pulse, pressure = None, None
    for report in reading.reports:
        if report.name not in ("heart rate", "blood pressure") or report.value is None:
            continue
        if report.diastolic is None and _within(PULSE_RANGE, report.value):
            pulse = round(report.value)
        elif report.diastolic and _within(PRESSURE_RANGE, report.value, report.diastolic):
            pressure = round(report.value), round(report.diastolic)
    plain = " ".join(words_of(text))
    return Answer(
        pulse=pulse,
        pressure=pressure,
        ready=bool(_READY.search(plain)) and not _NOT_YET.search(plain),
        skip=reading.intent in (Intent.SKIP, Intent.UNSURE) or "skip" in plain.split(),
        wait=reading.intent == Intent.WAIT,
        for_the_journal=any(report.kind not in (Kind.VITAL, Kind.ACTIVITY) for report in reading.reports),
    )


def _within(limits: tuple[int, int], *values: float) -> bool:
    return all(limits[0] <= value <= limits[1] for value in values)
