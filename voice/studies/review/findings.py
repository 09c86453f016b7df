"""What recurs in low-scoring calls. Whatever happened to only a few patients is left out."""

from dataclasses import dataclass

from django.db.models import QuerySet

from voice.studies.review.models import CONSENTED, ReadCall
from voice.studies.review.troubles import WORDING, Trouble
from voice.studies.small_groups import is_shown

RECURS_IN = 0.1  # of the low-scoring calls


@dataclass(frozen=True)
class Finding:
    trouble: Trouble
    of_low: int  # per cent of the low-scoring calls
    of_all: int

    @property
    def wording(self) -> str:
        return str(WORDING[self.trouble])


@dataclass(frozen=True)
class Findings:
    calls: int
    low_calls: int
    patients: int
    recurring: list[Finding]  # the commonest first


def findings_in(read_calls: QuerySet[ReadCall]) -> Findings | None:
    """None when too few patients are behind them."""
    rows = list(read_calls.filter(CONSENTED).values_list("call__owner", "low", "troubles_json"))
    patients = len({patient for patient, _, _ in rows})
    if not is_shown(patients):
        return None
    low_calls, recurring = sum(low for _, low, _ in rows), []
    for trouble in Trouble:
        among_all = sum(trouble in troubles for _, _, troubles in rows)
        among_low = [patient for patient, low, troubles in rows if low and trouble in troubles]
        if is_shown(len(set(among_low))) and len(among_low) / low_calls >= RECURS_IN:
            recurring.append(Finding(trouble, _percent(len(among_low), low_calls), _percent(among_all, len(rows))))
    return Findings(len(rows), low_calls, patients, sorted(recurring, key=lambda finding: -finding.of_low))


def _percent(count: int, total: int) -> int:
    return round(100 * count / total)
