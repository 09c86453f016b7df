"""Writes the shares that calls are drawn from."""

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from voice.studies.experiments.bandit.evidence import Evidence
from voice.studies.experiments.bandit.selectors import evidence_for
from voice.studies.experiments.bandit.thompson import Contender, Plan, plan
from voice.studies.experiments.models import Allocation, Arm, Experiment

SMALLEST_MOVE = 0.005  # less is not worth a row in the history


def reallocate(*, experiment: Experiment) -> None:
    """A trial splits evenly between its active arms, whatever its results."""
    is_bandit = experiment.method == Experiment.Method.BANDIT
    evidence = evidence_for(experiment) if is_bandit else {}  # before the lock, which on SQLite holds up calls
    with transaction.atomic():
        lock(experiment)
        if experiment.state != Experiment.State.RUNNING:
            return
        arms = list(Arm.objects.filter(experiment=experiment))
        contenders = {
            arm.pk: Contender(evidence.get(arm.pk, Evidence()), arm.variant_id is None, is_bandit and arm.starts_small)
            for arm in arms
            if arm.state == Arm.State.ACTIVE
        }
        _apply(plan(contenders), arms)


def lock(experiment: Experiment) -> None:
    """Until the transaction ends. The instance is brought up to date."""
    experiment.refresh_from_db(from_queryset=Experiment.objects.select_for_update(no_key=True))


def _apply(planned: Plan, arms: list[Arm]) -> None:
    if all(abs(planned.shares.get(arm.pk, 0) - arm.share) < SMALLEST_MOVE for arm in arms):
        return
    for arm in arms:
        arm.share = planned.shares.get(arm.pk, 0)
        if arm.pk in planned.retired:
            arm.state, arm.reason = Arm.State.RETIRED, _("Clearly behind the leader.")
    Arm.objects.bulk_update(arms, ["share", "state", "reason"])
    now = timezone.now()
    Allocation.objects.bulk_create(Allocation(arm=arm, share=arm.share, at=now) for arm in arms)
