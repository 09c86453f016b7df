"""What the pages list."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.db.models import Q, QuerySet

from voice.studies.experiments.layers import INSTALLATION, layer_of
from voice.studies.experiments.models import Arm, Experiment, Layer, Participation, Variant
from voice.studies.experiments.pages.forms import KINDS
from voice.studies.experiments.pages.totals import AssignedCall, Totals, totals_of
from voice.studies.experiments.pages.wording import Setting, described
from voice.studies.small_groups import is_shown
from voice.thread.call_settings import CallSettings
from voice.thread.voices import selectors as voices
from voice.thread.voices.models import Occasion


@dataclass(frozen=True)
class ArmRow:
    arm: Arm
    changes: list[Setting]
    totals: Totals | None
    promoted: bool


@dataclass(frozen=True)
class LayerRow:
    kind: str
    label: str
    latest: Layer | None
    own: list[Setting]
    inherited: list[Setting]
    promotable: bool  # all calls would change if it were promoted


def volunteers() -> int | None:
    """How many patients take part, or None if they are too few to say."""
    count = Participation.objects.filter(takes_part=True).count()
    return count if is_shown(count) else None


def with_changes(variants: Iterable[Variant]) -> list[tuple[Variant, list[Setting]]]:
    return [(variant, described(variant.settings)) for variant in variants]


def variants_outside(experiment: Experiment) -> QuerySet[Variant]:
    return Variant.objects.exclude(arms__experiment=experiment)


def relatives_of(variant: Variant) -> QuerySet[Variant]:
    return Variant.objects.filter(Q(parent=variant) | Q(children=variant)).distinct()


def arm_rows(experiment: Experiment, calls: dict[int, list[AssignedCall]]) -> list[ArmRow]:
    promoted = set(Layer.objects.filter(undone_at=None).exclude(variant=None).values_list("variant", flat=True))
    return [
        ArmRow(
            arm,
            described(arm.variant.settings) if arm.variant else [],
            totals_of(calls.get(arm.pk, [])),
            promoted=arm.variant_id in promoted,
        )
        for arm in experiment.arms.select_related("variant")
    ]


def leader_of(rows: list[ArmRow]) -> ArmRow | None:
    """The active arm with the largest share, unless that is too close to the next, or rests on too few patients."""
    first, *others = sorted(rows, key=lambda row: (row.arm.state == Arm.State.ACTIVE, row.arm.share), reverse=True)
    ahead = all(first.arm.share >= 2 * row.arm.share for row in others)
    return first if ahead and first.arm.share and first.totals and first.totals.outcome else None


def layer_rows() -> list[LayerRow]:
    """The installation's defaults, and then each kind of call's."""
    voice = voices.promoted(Occasion.DEFAULT)
    installation = described(CallSettings(voice_profile=voice.pk if voice else None).over(layer_of(INSTALLATION)))
    rows = []
    for kind, label in KINDS.items():
        latest = Layer.objects.filter(kind=kind, undone_at=None).first()
        own = installation if kind == INSTALLATION else described(layer_of(kind))
        inherited = [setting for setting in installation if setting.name not in {each.name for each in own}]
        rows.append(LayerRow(kind, str(label), latest, own, inherited, promotable=not set(own) <= set(installation)))
    return rows
