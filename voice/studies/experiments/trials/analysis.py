"""What a fixed trial shows. It is judged once, as it finishes, since every further look is another chance of luck."""

from dataclasses import dataclass
from enum import StrEnum

from django.utils import timezone

from voice.studies.experiments.models import Arm, Experiment
from voice.studies.experiments.trials.effects import Effect, Group, effects_of, level_of
from voice.studies.experiments.trials.outcomes import TOTALS, Totals, is_binary, totals_of
from voice.studies.results.statistics import Estimate
from voice.studies.small_groups import is_shown


class Stage(StrEnum):
    PLANNED = "planned"
    ENROLLING = "enrolling"
    WAITING = "waiting"  # full, but not yet judged
    CUT_SHORT = "cut_short"
    JUDGED = "judged"


@dataclass(frozen=True)
class ArmResult:
    """The figures are None for a group too small to show."""

    arm: Arm
    patients: int | None = None
    level: Estimate | None = None
    effect: Effect | None = None  # None for the control too, and for an arm that isn't active
    better: bool = False
    worse: bool = False


@dataclass(frozen=True)
class TrialReport:
    experiment: Experiment
    stage: Stage
    arms: list[ArmResult]  # the control is first
    enrolled: int
    awaited: int
    left_out: int

    @property
    def binary(self) -> bool:
        return is_binary(self.experiment)

    @property
    def best(self) -> ArmResult | None:
        """Of the variants that beat the control, the one that leads by most."""
        better = [result for result in self.arms if result.better]
        return max(better, key=lambda result: result.level.value if result.level else 0, default=None)

    @property
    def winner(self) -> Arm | None:
        return self.best.arm if self.best else None


def report(experiment: Experiment) -> TrialReport:
    kept = experiment.totals_json
    totals = TOTALS.validate_python(kept) if kept else totals_of(experiment, timezone.now())
    stage = _stage(experiment, totals)
    arms = sorted(experiment.arms.select_related("variant"), key=lambda arm: arm.variant_id is not None)
    results = _results(arms, totals, binary=is_binary(experiment), judged=stage == Stage.JUDGED)
    return TrialReport(experiment, stage, results, totals.enrolled, totals.awaited, totals.left_out)


def is_full(experiment: Experiment, enrolled: int) -> bool:
    return experiment.planned_patients is not None and enrolled >= experiment.planned_patients


def _stage(experiment: Experiment, totals: Totals) -> Stage:
    if experiment.totals_json:
        return Stage.JUDGED
    if experiment.state == Experiment.State.DRAFT:
        return Stage.PLANNED
    if experiment.state != Experiment.State.RUNNING:
        return Stage.CUT_SHORT
    return Stage.WAITING if is_full(experiment, totals.enrolled) else Stage.ENROLLING


def _results(arms: list[Arm], totals: Totals, *, binary: bool, judged: bool) -> list[ArmResult]:
    shown: dict[Arm, Group] = {
        arm: group for arm in arms if (group := totals.groups.get(arm.pk)) and is_shown(group.patients)
    }
    effects: dict[Arm, Effect | None] = {}
    if arms and arms[0] in shown:
        # A paused arm stopped at a moment that its own results chose, so no test of it would be fair.
        variants = [shown.get(arm) if arm.state == Arm.State.ACTIVE else None for arm in arms[1:]]
        effects = dict(zip(arms[1:], effects_of(shown[arms[0]], variants, binary=binary), strict=True))
    results = []
    for arm in arms:
        if arm not in shown:
            results.append(ArmResult(arm))
            continue
        effect = effects.get(arm)
        lead = effect.lead.value if judged and effect and effect.real else 0
        level = level_of(shown[arm], binary=binary)
        results.append(ArmResult(arm, shown[arm].patients, level, effect, better=lead > 0, worse=lead < 0))
    return results
