"""What a trial of a given size can detect. No Django."""

from bisect import bisect_left
from math import ceil
from statistics import NormalDist

from voice.studies.experiments.trials.effects import THRESHOLD
from voice.studies.results.power import POWER

# Assumed, since a trial is sized before it has any data.
SPREAD = 0.15  # the standard deviation of patients' mean rewards
RETURNING = 0.4  # the share who come back the next day

_STEPS = 1000


def patients_needed(lead: float, *, variants: int, binary: bool) -> int:
    """In all, the control's included, for four trials in five to show a true lead of this size."""
    ceiling = 1 - RETURNING if binary else 1
    if not 0 < lead <= ceiling:
        raise ValueError(f"A lead must be above 0, and at most {ceiling:g}.")
    alarm, power = NormalDist().inv_cdf(1 - THRESHOLD / variants / 2), NormalDist().inv_cdf(POWER)
    if binary:
        share = RETURNING + lead / 2
        each = 2 * share * (1 - share) * ((alarm + power) / lead) ** 2 + 2 / lead  # an exact test needs a few more
    else:
        each = 2 * (SPREAD * (alarm + power) / lead) ** 2 + alarm**2 / 4  # and so does a t-test
    return ceil(each) * (variants + 1)


def detectable_lead(patients: int, *, variants: int, binary: bool) -> float | None:
    """The smallest true lead that four trials in five would show. None if so few patients could show none."""
    leads = [step / _STEPS for step in range(1, round(_STEPS * (1 - RETURNING if binary else 1)))]
    place = bisect_left(
        leads, True, key=lambda lead: patients_needed(lead, variants=variants, binary=binary) <= patients
    )
    return leads[place] if place < len(leads) else None
