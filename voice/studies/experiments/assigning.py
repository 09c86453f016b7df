"""Gives a call its settings. It runs as the call connects, so it only draws from shares that are worked out already."""

import logging
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from random import SystemRandom
from uuid import UUID

from django.db import IntegrityError, transaction

from voice.studies.experiments.layers import defaults_for
from voice.studies.experiments.models import Arm, Assignment, Enrolment, Experiment
from voice.thread.call_settings import CallKind, CallSettings
from voice.thread.models import Call

logger = logging.getLogger(__name__)
dice = SystemRandom()

SOUND = frozenset({"voice_profile", "pace", "style", "backchannels"})


@dataclass(frozen=True)
class Running:
    experiment: Experiment
    arms: dict[int, Arm]

    def varies(self, *names: str) -> bool:
        return any(name in arm.variant.settings_json for arm in self.arms.values() if arm.variant for name in names)

    def covers(self, kind: str) -> bool:
        return self.experiment.kind in ("", kind)

    def clashes_with(self, other: "Running") -> bool:
        same_calls = self.covers(other.experiment.kind) or other.covers(self.experiment.kind)
        return same_calls or (self.varies("voice_profile") and other.varies("voice_profile"))

    @property
    def by_patient(self) -> bool:
        return self.experiment.method == Experiment.Method.TRIAL or self.varies(*SOUND)

    @property
    def active(self) -> list[Arm]:
        return [arm for arm in self.arms.values() if arm.state == Arm.State.ACTIVE and arm.share > 0]

    def has_room(self) -> bool:
        """The control alone takes nobody, since there would be no one from the same days to compare them with."""
        if len(self.active) < 2:
            return False
        planned = self.experiment.planned_patients
        return planned is None or self.experiment.enrolments.count() < planned


@dataclass(frozen=True)
class Place:
    arm: Arm | None = None
    probability: float | None = None
    kept_voice: UUID | None = None


def settings_for(call: Call, kind: CallKind) -> CallSettings:
    """The first connection decides, and every later one gets the same."""
    facts = Call.objects.values_list("assignment__settings_json", "owner__participation__takes_part")
    given, takes_part = facts.get(pk=call.pk)
    if given is not None:
        return CallSettings.model_validate(given)
    defaults = defaults_for(kind)
    try:
        with suppress(IntegrityError):  # another of their calls has just enrolled them, which a second try will see
            return _assign(call, kind, defaults, takes_part=bool(takes_part))
        return _assign(call, kind, defaults, takes_part=bool(takes_part))
    except Exception:
        logger.exception("Could not assign call %s, so it keeps what it has or gets the defaults", call.pk)
        values = {"kind": kind, "settings_json": defaults.as_json()}
        return Assignment.objects.get_or_create(call=call, defaults=values)[0].settings


@transaction.atomic
def _assign(call: Call, kind: CallKind, defaults: CallSettings, *, takes_part: bool) -> CallSettings:
    place = _place(call.owner_id, kind) if takes_part else Place()
    settings = CallSettings(voice_profile=place.kept_voice).over(_settings_of(place.arm)).over(defaults)
    Assignment.objects.create(
        call=call, kind=kind, arm=place.arm, probability=place.probability, settings_json=settings.as_json()
    )
    return settings


def _place(patient: int, kind: CallKind) -> Place:
    running = _running()
    if not running:
        return Place()
    enrolments = Enrolment.objects.filter(owner=patient).order_by("pk")
    held = [(running[each.experiment_id], each) for each in enrolments if each.experiment_id in running]
    # A voice that was given on a first call is heard on later calls too. A retired arm keeps its patients for the
    # same reason. A paused one may be doing harm, so it doesn't.
    kept = [(each, each.arms[enrolment.arm_id], enrolment.probability) for each, enrolment in held]
    kept = [(each, arm, probability) for each, arm, probability in kept if arm.state != Arm.State.PAUSED]
    voice = next(filter(None, (_settings_of(arm).voice_profile for _, arm, _ in kept)), None)
    for each, arm, probability in kept:
        if each.covers(kind):
            return Place(arm, probability, voice)
    free = [each for each in running.values() if not any(each.clashes_with(other) for other, _ in held)]
    if open_to_them := [each for each in free if each.covers(kind) and each.has_room()]:
        return Place(*_draw(dice.choice(open_to_them), patient), voice)
    return Place(kept_voice=voice)


def _running() -> dict[UUID, Running]:
    arms: defaultdict[Experiment, dict[int, Arm]] = defaultdict(dict)
    for arm in Arm.objects.filter(experiment__state=Experiment.State.RUNNING).select_related("experiment", "variant"):
        arms[arm.experiment][arm.pk] = arm
    return {experiment.pk: Running(experiment, its_arms) for experiment, its_arms in arms.items()}


def _draw(running: Running, patient: int) -> tuple[Arm, float]:
    shares = [arm.share for arm in running.active]
    [arm] = dice.choices(running.active, shares)
    probability = arm.share / sum(shares)
    if running.by_patient:
        Enrolment.objects.create(owner_id=patient, experiment=running.experiment, arm=arm, probability=probability)
    return arm, probability


def _settings_of(arm: Arm | None) -> CallSettings:
    return arm.variant.settings if arm and arm.variant else CallSettings()
