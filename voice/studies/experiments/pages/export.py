"""The logged probabilities as CSV. Its rows are totals, with no patient, call or time."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import fmean

from voice.studies.experiments.models import Experiment
from voice.studies.experiments.pages.totals import AssignedCall, calls_by_arm, patients_in
from voice.studies.results.export import Cell
from voice.studies.small_groups import is_shown

PLACES = 3


def probability_rows(experiment: Experiment) -> Iterator[list[Cell]]:
    """A row for each arm and each probability that it was drawn with: enough for inverse-probability weighting."""
    yield ["variant", "variant_id", "probability", "calls", "calls_with_outcome", f"mean_{experiment.outcome}"]
    calls = calls_by_arm(experiment)
    for arm in experiment.arms.select_related("variant"):
        for group in _by_probability(calls[arm.pk]):
            known = [call for call in group if call.outcome is not None]
            outcome: list[Cell] = [None, None]
            if is_shown(patients_in(known)):
                outcome = [len(known), round(fmean(call.outcome or 0 for call in known), 4)]
            probability = round(fmean(call.probability or 0 for call in group), PLACES)
            yield [str(arm), str(arm.variant_id or ""), probability, len(group), *outcome]


def _by_probability(calls: Sequence[AssignedCall]) -> list[list[AssignedCall]]:
    """Too few patients are joined to their neighbours. Left out, they could be worked out from the arm's total."""
    drawn = defaultdict(list)
    for call in calls:
        if call.probability is not None:
            drawn[round(call.probability, PLACES)].append(call)
    groups: list[list[AssignedCall]] = []
    gathered: list[AssignedCall] = []
    for probability in sorted(drawn):
        gathered += drawn[probability]
        if is_shown(patients_in(gathered)):
            groups.append(gathered)
            gathered = []
    if groups:
        groups[-1] += gathered
    return groups
