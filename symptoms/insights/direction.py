"""Links that are real, but more likely run from the symptom to the factor. They are never findings."""

import numpy as np

from symptoms.insights.series import Measure, Series
from symptoms.language.reports import Kind

# Reached for because of a bad day.
REMEDIES = {"rest", "nap", "meditation", "electrolytes", "salt"}
SAME_MOMENT = 0.5  # hours: things said in one breath have no order


def may_run_backwards(factor: Series, symptom: Series, *, lag: int, worse: bool) -> bool:
    taken = factor.kind == Kind.MEDICATION and factor.measure != Measure.MISSED
    if taken or factor.name.lower() in REMEDIES:
        return worse or lag < 1
    if lag != 0:
        return lag < 0
    if factor.kind in (Kind.MOOD, Kind.MEDICATION) or _usually_later(factor, symptom):
        return True
    if factor.measure == Measure.AMOUNT:
        return factor.kind == Kind.ACTIVITY and not worse  # people do more on good days
    # They also log more on good days, and on a talkative day they log more of everything.
    return not worse or symptom.measure == Measure.LOGGED


def _usually_later(factor: Series, symptom: Series) -> bool:
    wait = factor.hours - symptom.hours
    return bool((wait > SAME_MOMENT).sum() > np.isfinite(wait).sum() / 2)
