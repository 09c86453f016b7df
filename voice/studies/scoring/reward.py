"""The reward: each measure earns some part of its weight, and the sum is divided by all the weights. No Django."""

from dataclasses import asdict, dataclass

from voice.studies.scoring.measures import Measures

ENOUGH_ENTRIES = 3  # more earn nothing, so that drawing a call out can't pay
WORST_COUNT = 3  # of corrections, repeats and the like
SHORT_WAIT, LONG_WAIT = 2.0, 10.0  # seconds


@dataclass(frozen=True, kw_only=True)
class Weights:
    """By default, the roughest call that saves an entry still beats the smoothest one that is abandoned."""

    entries_saved: int = 30
    abandoned: int = 30
    entries_corrected: int = 10
    talked_over: int = 8
    repeats: int = 6
    longest_silence: int = 4
    errors: int = 4
    rating: int = 8


def earned(measures: Measures) -> dict[str, float]:
    """The part of each weight, from 0 to 1."""
    return {
        "entries_saved": _part(measures.entries_saved, ENOUGH_ENTRIES),
        "abandoned": float(not measures.abandoned),
        "entries_corrected": 1 - _part(measures.entries_corrected, WORST_COUNT),
        "talked_over": 1 - _part(measures.talked_over, WORST_COUNT),
        "repeats": 1 - _part(measures.repeats, WORST_COUNT),
        "longest_silence": 1 - _part(measures.longest_silence - SHORT_WAIT, LONG_WAIT - SHORT_WAIT),
        "errors": float(not measures.errors),
        "rating": ((measures.rating or 0) + 1) / 2,  # so that not rating is no mark against a call
    }


def reward(measures: Measures, weights: Weights) -> float:
    """From 0 to 1."""
    points = asdict(weights)
    return sum(points[name] * part for name, part in earned(measures).items()) / sum(points.values())


def _part(value: float, whole: float) -> float:
    return min(max(value / whole, 0.0), 1.0)
