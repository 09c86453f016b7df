"""Which pairs may be read. Consent is checked at every read, as well as acted on at withdrawal."""

from typing import Any

from django.db.models import Count, Exists, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Coalesce

from voice.decisions.safety import Level
from voice.engines.chat.records import Result, Role
from voice.providers.attempts import ReplyAttempt
from voice.studies.comparison.conversations import conversations
from voice.studies.comparison.models import Pair, Source

MOST_PAIRS_EACH = 10  # a patient agreed to a few lines being read, and counts once however many are


def readable_pairs(source: Source | None = None) -> QuerySet[Pair]:
    which = {
        Source.INVENTED: Q(primary_sample__conversation__in=list(conversations())),
        Source.PATIENTS: Q(primary_attempt__in=_readable_attempts()),
    }
    return Pair.objects.filter(which[source] if source else which[Source.INVENTED] | which[Source.PATIENTS])


def unpaired_attempts() -> QuerySet[Any]:
    """The primary's, each with a `shadow_id`. First come those of the patients who have been read least."""
    of_the_turn = ReplyAttempt.objects.filter(turn=OuterRef("turn"))
    shadow = of_the_turn.filter(request_id=OuterRef("request_id"), role=Role.SHADOW, result=Result.COMPLETED)
    # If the patient went on speaking, an earlier reply answered words that have since changed.
    superseded = of_the_turn.filter(role=Role.PRIMARY, pk__gt=OuterRef("pk"))
    theirs = Pair.objects.filter(
        primary_attempt__turn__owner=OuterRef("turn__owner"),
        primary_attempt__model=OuterRef("model"),
        shadow_attempt__model=OuterRef("shadow_model"),
    )
    counted = theirs.values("primary_attempt__turn__owner").annotate(pairs=Count("pk")).values("pairs")
    return (
        _readable_attempts()
        .filter(~Exists(superseded), role=Role.PRIMARY, result=Result.COMPLETED, pair=None)
        .annotate(shadow_id=Subquery(shadow.values("pk")), shadow_model=Subquery(shadow.values("model")))
        .annotate(read=Coalesce(Subquery(counted), 0))
        .filter(shadow_id__isnull=False, read__lt=MOST_PAIRS_EACH)
        .order_by("read", "-recorded_at")
    )


def has_pairs_to_judge(source: Source) -> bool:
    waiting = readable_pairs(source).filter(closed_at=None).exists()
    return waiting or (source == Source.PATIENTS and unpaired_attempts().exists())


def _readable_attempts() -> QuerySet[ReplyAttempt]:
    return ReplyAttempt.objects.filter(
        turn__owner__participation__turns_read=True, turn__owner__erasing_at=None, turn__safety_level=Level.NONE
    )
