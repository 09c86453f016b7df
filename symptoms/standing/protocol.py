"""What a stand test is, and what its readings come to. Numbers only: they are never a diagnosis."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import pairwise

STANDING_MINUTES = 10
LEAST_LYING_MINUTES, MOST_LYING_MINUTES = 5, 10
AGREEMENT = 5  # beats a minute, between two lying readings
PULSE_RANGE, PRESSURE_RANGE = (30, 250), (30, 260)


class Method(StrEnum):
    ACTIVE = "active"
    LEAN = "lean"


class Ending(StrEnum):
    COMPLETED = "completed"
    STOPPED = "stopped"
    FAINT = "faint"
    CHEST_PAIN = "chest_pain"
    WARNING_SIGN = "warning_sign"
    NO_ANSWER = "no_answer"
    CUT_OFF = "cut_off"


class Gap(StrEnum):
    """Why a test is incomplete."""

    ENDED_EARLY = "ended_early"
    UNSETTLED = "unsettled"
    MISSING_MINUTES = "missing_minutes"
    NO_PRESSURE = "no_pressure"


@dataclass(frozen=True)
class Reading:
    standing: bool
    minute: int
    pulse: int
    systolic: int | None = None
    diastolic: int | None = None
    quote: str = ""


@dataclass(frozen=True)
class Result:
    lying_pulse: int | None
    peak_pulse: int | None
    sustained_rise: int | None  # the most that two readings in a row both exceeded the lying pulse by
    systolic_fall: int | None  # the largest; zero if it never fell
    diastolic_fall: int | None
    minutes_stood: int
    gaps: tuple[Gap, ...]


def has_settled(lying: Sequence[Reading]) -> bool:
    return len(lying) >= 2 and abs(lying[-1].pulse - lying[-2].pulse) <= AGREEMENT


def result_of(readings: Sequence[Reading], ending: Ending) -> Result:
    lying = sorted((reading for reading in readings if not reading.standing), key=lambda reading: reading.minute)
    upright = sorted((reading for reading in readings if reading.standing), key=lambda reading: reading.minute)
    baseline = lying[-1].pulse if lying else None
    held = max((min(first.pulse, second.pulse) for first, second in pairwise(upright)), default=None)
    systolic = _fall([each.systolic for each in lying], [each.systolic for each in upright])
    gaps = {
        Gap.ENDED_EARLY: ending != Ending.COMPLETED,
        Gap.UNSETTLED: not has_settled(lying),
        Gap.MISSING_MINUTES: ending == Ending.COMPLETED and len(upright) < STANDING_MINUTES,
        Gap.NO_PRESSURE: systolic is None,
    }
    return Result(
        lying_pulse=baseline,
        peak_pulse=max((reading.pulse for reading in upright), default=None),
        sustained_rise=None if held is None or baseline is None else held - baseline,
        systolic_fall=systolic,
        diastolic_fall=_fall([each.diastolic for each in lying], [each.diastolic for each in upright]),
        minutes_stood=upright[-1].minute if upright else 0,
        gaps=tuple(gap for gap, present in gaps.items() if present),
    )


def _fall(lying: list[int | None], upright: list[int | None]) -> int | None:
    before, after = [value for value in lying if value], [value for value in upright if value]
    return max(0, before[-1] - min(after)) if before and after else None
