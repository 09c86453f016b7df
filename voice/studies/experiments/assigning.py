"""Gives a call its settings, as it connects.

A patient is waiting, so this only draws from shares that are worked out already, and reads plain values: building
model instances took a third of its time.
"""

import logging
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from random import SystemRandom
from typing import Any, NamedTuple
from uuid import UUID

from django.db import IntegrityError, transaction

from voice.studies.experiments.layers import defaults_for
from voice.studies.experiments.models import Arm, Assignment, Enrolment, Experiment
from voice.thread.call_settings import CallKind, CallSettings
from voice.thread.models import Call

logger = logging.getLogger(__name__)
dice = SystemRandom()

SOUND = ("voice_profile", "pace", "style", "backchannels")

# Built once, since building a query costs about as much as running it. Each use takes a copy, so no rows are cached.
_CALL_FACTS = Call.objects.values_list("assignment__settings_json", "owner__participation__takes_part")
_ENROLMENTS = Enrolment.objects.order_by("pk").values_list("arm", "probability")
_RUNNING_ARMS = Arm.objects.filter(experiment__state=Experiment.State.RUNNING).values_list(
    "pk",
    "state",
    "share",
    "variant__settings_json",
    "experiment",
    "experiment__method",
    "experiment__kind",
    "experiment__planned_patients",
)


class Option(NamedTuple):
    arm_id: int
    state: str
    share: float
    changes: dict[str, Any]


@dataclass(frozen=True)
class Running:
    id: UUID
    method: str
    kind: str
    planned_patients: int | None
    options: list[Option]

    def varies(self, *names: str) -> bool:
        return any(name in option.changes for option in self.options for name in names)

    def covers(self, kind: str) -> bool:
        return self.kind in ("", kind)

    def clashes_with(self, other: "Running") -> bool:
        same_calls = self.covers(other.kind) or other.covers(self.kind)
        return same_calls or (self.varies("voice_profile") and other.varies("voice_profile"))

    @property
    def by_patient(self) -> bool:
        return self.method == Experiment.Method.TRIAL or self.varies(*SOUND)

    @property
    def active(self) -> list[Option]:
        return [option for option in self.options if option.state == Arm.State.ACTIVE and option.share > 0]

    def has_room(self) -> bool:
        """The control alone takes nobody, since there would be no one from the same days to compare them with."""
        if len(self.active) < 2:
            return False
        planned = self.planned_patients
        return planned is None or Enrolment.objects.filter(experiment=self.id).count() < planned


class Place(NamedTuple):
    running: Running
    option: Option
    probability: float


def settings_for(call: Call, kind: CallKind) -> CallSettings:
    """The first connection decides, and every later one gets the same."""
    given, takes_part = _CALL_FACTS.get(pk=call.pk)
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
    running = _running() if takes_part else []
    held = _places_of(call.owner_id, running) if running else []
    # A retired arm keeps its patients, so that their voice stays the same. A paused one may be doing harm.
    kept = [place for place in held if place.option.state != Arm.State.PAUSED]
    free = [each for each in running if each.covers(kind) and not any(each.clashes_with(at.running) for at in held)]
    place = next((place for place in kept if place.running.covers(kind)), None) or _draw(free, call.owner_id)
    changes = (place.option.changes if place else {}) | _voice_from(kept)
    settings = CallSettings.model_validate(changes).over(defaults)
    logged = {"arm_id": place.option.arm_id, "probability": place.probability} if place else {}
    Assignment.objects.create(call=call, kind=kind, settings_json=settings.as_json(), **logged)
    return settings


def _running() -> list[Running]:
    options: defaultdict[tuple[UUID, str, str, int | None], list[Option]] = defaultdict(list)
    for arm_id, state, share, changes, experiment, method, kind, planned in _RUNNING_ARMS.all():
        options[experiment, method, kind, planned].append(Option(arm_id, state, share, changes or {}))
    return [Running(*experiment, its_options) for experiment, its_options in options.items()]


def _places_of(patient: int, running: list[Running]) -> list[Place]:
    """Oldest first."""
    arms = {option.arm_id: (each, option) for each in running for option in each.options}
    enrolments = _ENROLMENTS.filter(owner=patient)
    return [Place(*arms[arm], probability) for arm, probability in enrolments if arm in arms]


def _voice_from(places: list[Place]) -> dict[str, str]:
    """A voice that was given on one kind of call is heard on every kind."""
    voice = next(filter(None, (place.option.changes.get("voice_profile") for place in places)), None)
    return {"voice_profile": voice} if voice else {}


def _draw(free: list[Running], patient: int) -> Place | None:
    with_room = [each for each in free if each.has_room()]
    if not with_room:
        return None
    running = dice.choice(with_room)
    shares = [option.share for option in running.active]
    [option] = dice.choices(running.active, shares)
    probability = option.share / sum(shares)
    if running.by_patient:
        Enrolment.objects.create(
            owner_id=patient, experiment_id=running.id, arm_id=option.arm_id, probability=probability
        )
    return Place(running, option, probability)
