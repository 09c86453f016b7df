from collections.abc import Mapping
from decimal import Decimal

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import F
from django.utils import timezone
from django.utils.translation import gettext as _

from voice.studies.comparison import selectors
from voice.studies.comparison.contenders import Contender
from voice.studies.comparison.models import Pair, Price, Reading, Source
from voice.studies.comparison.questions import QUESTIONS, Pick


@transaction.atomic
def draw_pair(*, source: Source) -> Pair | None:
    """Ids are random, so pairs come in no telling order. A patient's is made only when someone is about to read it."""
    if waiting := selectors.readable_pairs(source).filter(closed_at=None).order_by("pk").first():
        return waiting
    found = selectors.unpaired_attempts().values_list("pk", "shadow_id").first() if source == Source.PATIENTS else None
    if found is None:
        return None
    return Pair.objects.get_or_create(primary_attempt_id=found[0], shadow_attempt_id=found[1])[0]


def judge(*, pair: Pair, picks: Mapping[str, str]) -> None:
    leads = {each.key: each.lead(Pick(picks[each.key]), shadow_first=pair.shadow_first) for each in QUESTIONS}
    if not Pair.objects.filter(pk=pair.pk, closed_at=None).update(leads=leads, closed_at=timezone.now()):
        raise ValidationError(_("That pair was already judged or skipped, and the first answer stands."))


def skip(*, pair: Pair) -> None:
    Pair.objects.filter(pk=pair.pk, closed_at=None).update(closed_at=timezone.now())


@transaction.atomic
def record_reading(*, pair: Pair) -> None:
    if pair.primary_attempt:
        owner = pair.primary_attempt.turn.owner
        reading = Reading.objects.get_or_create(owner=owner, day=timezone.localdate(timezone=owner.zone))[0]
        Reading.objects.filter(pk=reading.pk).update(count=F("count") + 1)


def set_price(*, contender: Contender, tokens_in: Decimal | None, tokens_out: Decimal | None) -> None:
    if tokens_in is None or tokens_out is None:
        Price.objects.filter(**contender._asdict()).delete()
    else:
        Price.objects.update_or_create(
            **contender._asdict(), defaults={"tokens_in": tokens_in, "tokens_out": tokens_out}
        )
