"""What the statistics work on: one number a day, with NaN for a day that is unknown."""

from dataclasses import dataclass
from enum import StrEnum

import numpy as np
from numpy.typing import NDArray

Days = NDArray[np.float64]

LEAST_DAYS = 28
LEAST_EACH_WAY = 10  # days with a thing, and days without it


class Measure(StrEnum):
    RATING = "rating"  # the day's worst
    LOGGED = "logged"  # 1 on a day when it was logged
    AMOUNT = "amount"  # 1 on a day above the threshold
    MISSED = "missed"  # 1 on a day with a missed dose


@dataclass(frozen=True, eq=False)
class Series:
    kind: str
    name: str
    measure: Measure
    values: Days
    hours: Days  # when in each day it first came, where a time was given
    threshold: float | None = None
    unit: str = ""
    scale: str = ""  # of ratings that are not out of 10, such as "0-4"


def days_later(values: Days, days: int) -> Days:
    """Each value moved that many days on, along the last axis. What moves in from outside is unknown."""
    moved = np.roll(values, days, axis=-1)
    moved[..., slice(days, None) if days < 0 else slice(days)] = np.nan
    return moved
