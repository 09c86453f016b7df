"""What a number of listeners can detect. No Django."""

from math import sqrt

from voice.studies.results.statistics import FALSE_ALARMS

POWER = 0.8
SPREAD = 1.5  # assumed: the standard deviation, in scale points, of the gap between one listener's scores of two voices


def detectable_difference(*, listeners: int, candidates: int, spread: float = SPREAD) -> float:
    """The smallest true lead over the control, in scale points, that four rounds in five would show to be real.

    `candidates` leaves out the control. It takes two listeners to compare anything.
    """
    from scipy.special import stdtrit

    if listeners < 2:
        raise ValueError("A difference can't be detected with fewer than two listeners.")
    needed = stdtrit(listeners - 1, 1 - FALSE_ALARMS / max(candidates, 1) / 2) + stdtrit(listeners - 1, POWER)
    return float(needed) * spread / sqrt(listeners)
