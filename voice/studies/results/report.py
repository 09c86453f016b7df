"""A round's answers, analysed once for the admins' page, the public page and the totals file."""

from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _

from voice.studies.models import Scale
from voice.studies.results.analysis import FEWEST, Outcome, analyse_pick, analyse_scale
from voice.studies.results.selectors import Answers, best_score

PICK_TITLES = {
    "favourite": _("Favourite"),
    "least_favourite": _("Least favourite"),
    "when_exhausted": _("For an exhausted day"),
}


@dataclass(frozen=True)
class Report:
    answers: Answers
    scales: dict[Scale, Outcome]
    picks: dict[str, Outcome]

    @property
    def main(self) -> tuple[Scale, Outcome]:
        return next(iter(self.scales.items()))

    @property
    def too_few(self) -> bool:
        return self.answers.listeners < FEWEST

    def name(self, voice: int) -> str:
        return str(self.answers.candidates[voice].profile)


def report_on(answers: Answers) -> Report | None:
    """None until someone has finished."""
    if not answers.listeners:
        return None
    control = answers.control
    return Report(
        answers,
        {
            scale: analyse_scale(scores, control=control, best=best_score(scale))
            for scale, scores in answers.scores.items()
        },
        {pick: analyse_pick(counts, control=control) for pick, counts in answers.picks.items() if any(counts)},
    )
