"""Links that may be real, but could well run from the symptom to the factor. They are never findings."""

from symptoms.insights.diary import SLEEP
from symptoms.insights.series import Measure, Series
from symptoms.language.reports import Kind

# Reached for because of a bad day. So may any medicine be, whatever the list says.
REMEDIES = {"rest", "nap", "meditation", "electrolytes", "salt", "salt tablets"}
SAME_MOMENT = 0.5  # hours: things said in one breath have no order


def may_run_backwards(factor: Series, symptom: Series, *, lag: int, worse: bool) -> bool:
    if factor.measure == Measure.MISSED:
        return lag < 1 or not worse  # doses get skipped in good spells
    if factor.kind == Kind.MEDICATION or factor.name.lower() in REMEDIES:
        return lag < 1 or worse
    if lag != 0 or (factor.kind, factor.name) == SLEEP:
        return lag < 0
    # On good days people do more, and on talkative days they log more of everything.
    if not worse or symptom.measure == Measure.LOGGED or factor.kind == Kind.MOOD:
        return True
    return not _usually_first(factor, symptom)


def _usually_first(factor: Series, symptom: Series) -> bool:
    both = (factor.values == 1) & (symptom.values > 0)
    return bool((symptom.hours - factor.hours > SAME_MOMENT)[both].sum() * 2 > both.sum())
