"""What an admin does with variants and experiments. A refusal is a ValidationError, worded for them."""

from collections.abc import Iterable, Mapping
from typing import Any

from django.core.exceptions import ValidationError
from django.db import models, transaction
from django.db.models import Max, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from voice.studies.experiments.bandit.allocating import lock, reallocate
from voice.studies.experiments.models import Arm, Experiment, Variant
from voice.studies.experiments.validity import checked, clear_for_calls
from voice.thread.call_settings import CallSettings

__all__ = [
    "add_variant",
    "create_experiment",
    "discard",
    "end",
    "pause",
    "reallocate",
    "resume",
    "save_variant",
    "start",
    "stop",
    "stop_everything",
]

MOST_VARIANTS = 7  # at a time, in one experiment
MOST_PATIENTS = 1_000_000
ENDED = (Experiment.State.STOPPED, Experiment.State.FINISHED)


@transaction.atomic
def save_variant(
    *,
    name: str,
    settings: CallSettings | Mapping[str, Any],
    hypothesis: str = "",
    parent: Variant | None = None,
    origin: str = Variant.Origin.ADMIN,
) -> Variant:
    """A name that is taken gets its next version. A form that is sent twice makes one."""
    values = {"name": name.strip(), "hypothesis": hypothesis.strip(), "parent": parent, "origin": origin}
    variant = Variant(**values, settings_json=checked(settings).as_json())
    _check_fields(variant)
    for earlier in Variant.objects.filter(**values):
        if earlier.settings_json == variant.settings_json:
            return earlier
    latest = Variant.objects.filter(name=variant.name).aggregate(latest=Max("version"))["latest"]
    variant.version = max(latest or 0, parent.version if parent else 0) + 1
    variant.save()
    return variant


@transaction.atomic
def create_experiment(
    *,
    name: str,
    method: str,
    variants: Iterable[Variant],
    kind: str = "",
    outcome: str = Experiment.Outcome.REWARD,
    planned_patients: int | None = None,
    admits_proposals: bool = False,
) -> Experiment:
    """A draft, with the control as its first arm."""
    is_trial, variants = method == Experiment.Method.TRIAL, list(dict.fromkeys(variants))
    experiment = Experiment(
        name=name.strip(),
        method=method,
        kind=kind,
        outcome=outcome,
        planned_patients=planned_patients if is_trial else None,
        admits_proposals=admits_proposals and not is_trial,
    )
    _check_fields(experiment)
    _check_size(experiment, len(variants))
    experiment.save()
    Arm.objects.bulk_create(Arm(experiment=experiment, variant=variant) for variant in [None, *variants])
    return experiment


@transaction.atomic
def discard(*, experiment: Experiment) -> None:
    lock(experiment)
    if experiment.state != Experiment.State.DRAFT:
        raise ValidationError(_("Only a draft can be deleted. An experiment that has started keeps its results."))
    experiment.delete()


@transaction.atomic
def start(*, experiment: Experiment) -> None:
    _lock_unended(experiment)
    if experiment.state == Experiment.State.RUNNING:
        return
    variants = Variant.objects.filter(arms__experiment=experiment)
    _check_size(experiment, len(variants))
    for variant in variants:
        clear_for_calls(variant)
    experiment.state, experiment.started_at = Experiment.State.RUNNING, timezone.now()
    experiment.save(update_fields=["state", "started_at"])
    reallocate(experiment=experiment)


@transaction.atomic
def add_variant(*, experiment: Experiment, variant: Variant, small_share: bool = False) -> Arm:
    _lock_unended(experiment)
    if there := experiment.arms.filter(variant=variant).first():
        return there
    if experiment.method == Experiment.Method.TRIAL and experiment.state != Experiment.State.DRAFT:
        raise ValidationError(_("A trial’s variants are fixed once it starts. Only a bandit takes new ones."))
    _check_size(experiment, experiment.arms.exclude(variant=None).exclude(state=Arm.State.RETIRED).count() + 1)
    clear_for_calls(variant)
    arm = experiment.arms.create(variant=variant, starts_small=small_share)
    reallocate(experiment=experiment)
    arm.refresh_from_db()
    return arm


@transaction.atomic
def pause(*, arm: Arm, reason: str = "") -> None:
    """Its patients get the defaults from their next call."""
    if arm.variant_id is None:
        raise ValidationError(_("The current defaults can’t be paused. Stop the experiment instead."))
    _lock_unended(arm.experiment)
    paused = {"state": Arm.State.PAUSED, "reason": reason or _("Paused by an admin.")}
    Arm.objects.filter(pk=arm.pk).exclude(state=Arm.State.PAUSED).update(**paused)
    reallocate(experiment=arm.experiment)
    arm.refresh_from_db()


@transaction.atomic
def resume(*, arm: Arm) -> None:
    _lock_unended(arm.experiment)
    arm.refresh_from_db()
    if arm.state == Arm.State.RETIRED:
        raise ValidationError(_("“%s” was retired as a clear loser. Add a new version of it instead.") % arm)
    if arm.state == Arm.State.PAUSED and arm.variant:
        others = arm.experiment.arms.exclude(variant=None).filter(state=Arm.State.ACTIVE)
        _check_size(arm.experiment, others.count() + 1)
        clear_for_calls(arm.variant)
        Arm.objects.filter(pk=arm.pk).update(state=Arm.State.ACTIVE, reason="", resumed_at=timezone.now())
        reallocate(experiment=arm.experiment)
        arm.refresh_from_db()


def stop(*, experiment: Experiment) -> None:
    end(Experiment.objects.filter(pk=experiment.pk), Experiment.State.STOPPED)
    experiment.refresh_from_db()


def stop_everything() -> int:
    """Returns how many were running. Calls that are under way keep their settings to the end."""
    return end(Experiment.objects.all(), Experiment.State.STOPPED)


def end(experiments: QuerySet[Experiment], state: Experiment.State) -> int:
    return experiments.filter(state=Experiment.State.RUNNING).update(state=state, ended_at=timezone.now())


def _lock_unended(experiment: Experiment) -> None:
    lock(experiment)
    if experiment.state in ENDED:
        raise ValidationError(_("This experiment has ended. Create a new one to test further."))


def _check_size(experiment: Experiment, variants: int) -> None:
    if not 1 <= variants <= MOST_VARIANTS:
        raise ValidationError(_("An experiment takes from 1 to %d variants at a time.") % MOST_VARIANTS)
    fewest = 2 * (variants + 1)  # an interval needs two patients in each arm
    if (
        experiment.method == Experiment.Method.TRIAL
        and not fewest <= (experiment.planned_patients or 0) <= MOST_PATIENTS
    ):
        limits = {"fewest": fewest, "most": f"{MOST_PATIENTS:,}"}
        raise ValidationError(_("Choose the trial’s size beforehand: from %(fewest)d to %(most)s patients.") % limits)


def _check_fields(row: models.Model) -> None:
    """Names the field in each message, since the caller's form may have no such field to show it beside."""
    try:
        row.clean_fields()
    except ValidationError as error:
        faults = error.message_dict.items()
        raise ValidationError([f"{name}: {message}" for name, messages in faults for message in messages]) from None
