"""Ratings on another app's scale, such as 2 on "0-4". They are compared within that scale, and never converted."""

import re
from functools import lru_cache

RANGE = re.compile(r"(\d{1,3})-(\d{1,3})")
NUMBER = re.compile(r"\d{1,3}(?:\.\d+)?")


@lru_cache(maxsize=256)
def ends_of(scale: str) -> tuple[int, int] | None:
    match = RANGE.fullmatch(scale)
    return (int(match[1]), int(match[2])) if match and int(match[1]) < int(match[2]) else None


def grade_on(scale: str, as_given: str, value: float | None = None) -> float | None:
    """Where a rating stands on its scale. One given as a word, such as a mood, has its number in `value`."""
    if not (ends := ends_of(scale)):
        return None
    grade = float(as_given) if NUMBER.fullmatch(as_given) else value
    return grade if grade is not None and ends[0] <= grade <= ends[1] else None


def grade_apart(
    scale: str, as_given: str, value: float | None, *, severity: float | None, present: bool
) -> float | None:
    """The grade of an entry that can't join the ratings out of 10. A 0 out of 10 is an absence like any other."""
    grade = grade_on(scale, as_given, value)
    return None if grade is None or severity is not None or (not present and scale.endswith("-10")) else grade
