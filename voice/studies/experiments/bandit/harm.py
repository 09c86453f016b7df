"""Whether an arm has more of something bad than the control has. No Django."""

from voice.studies.experiments.bandit.evidence import Evidence, same_dice
from voice.studies.small_groups import is_shown

FEWEST_AFFECTED = 3  # patients, so that one bad line or noisy room pauses nothing
TOLERATED = 0.02  # of calls
SURE = 0.99


def is_worse(arm: Evidence, control: Evidence) -> bool:
    """Takes evidence in which 1 is a call where it went wrong."""
    if arm.affected < FEWEST_AFFECTED or not is_shown(min(arm.patients, control.patients)):
        return False
    random = same_dice()
    return bool((arm.plausible_means(random) > control.plausible_means(random) + TOLERATED).mean() > SURE)
