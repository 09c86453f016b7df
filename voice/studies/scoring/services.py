import logging
from dataclasses import asdict, replace
from datetime import datetime, time, timedelta
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.batches import Batches
from accounts.models import User
from voice.calls.tracing.models import trace_of
from voice.studies.scoring import selectors
from voice.studies.scoring.counting import Said, measure
from voice.studies.scoring.entries import harvest_of
from voice.studies.scoring.models import Rating, Score, Weighting
from voice.studies.scoring.reward import reward
from voice.thread.models import Call, Mode, Speaker

logger = logging.getLogger(__name__)


def score_call(call: Call) -> Score | None:
    """Scoring it again gives the first score. A call with no trace has none."""
    if earlier := Score.objects.filter(call=call).first():
        return earlier
    if not (moments := trace_of(call)):
        return None
    turns = list(call.turns.all())
    said = [Said(turn.speaker == Speaker.PATIENT, turn.text) for turn in turns if not turn.pressed]
    harvest = harvest_of(call, turns)
    measures = measure(moments, said, entries_saved=harvest.saved, entries_corrected=harvest.corrected)
    with transaction.atomic():
        _lock(call.owner, call.pk)
        rating = Rating.objects.filter(call=call).values_list("value", flat=True).first()
        measures, weighting = replace(measures, rating=rating), Weighting.objects.first()
        values = asdict(measures) | {"weighting": weighting}
        values["reward"] = reward(measures, selectors.weights_of(weighting))
        return Score.objects.get_or_create(call=call, defaults=values)[0]


def score_due_calls(now: datetime) -> int:
    """Returns how many it scored. One that fails holds up no other, and is tried again next time."""
    scored = 0
    for call in Batches().one_by_one(selectors.due_calls(now).select_related("owner").order_by("started_at")):
        try:
            scored += score_call(call) is not None
        except Exception:
            logger.exception("Could not score call %s", call.pk)
    return scored


def settle_returns(now: datetime) -> int:
    """For each call whose next day is over where the patient lives. Only a traced call counts as coming back."""
    settled = 0
    unknown = Score.objects.filter(returned=None, call__started_at__lt=now - timedelta(hours=23))
    for score in Batches().one_by_one(unknown.select_related("call__owner")):
        begins, ends = _day_after(score.call)
        if ends <= now:
            next_day = selectors.traced_calls().filter(started_at__gte=begins, started_at__lt=ends)
            returned = next_day.filter(owner=score.call.owner).exists()
            settled += Score.objects.filter(pk=score.pk).update(returned=returned)
    return settled


@transaction.atomic
def rate_call(owner: User, call_id: UUID, value: int) -> Rating:
    """A later rating replaces an earlier one. Raises Call.DoesNotExist unless the call is theirs."""
    call = _lock(owner, call_id)
    if isinstance(value, bool) or value not in Rating.Value.values:
        raise ValidationError(_("A rating is -1 (hard work), 0 (fine) or 1 (easy)."))
    rating, _created = Rating.objects.update_or_create(call=call, defaults={"value": value, "at": timezone.now()})
    if score := Score.objects.filter(call=call).first():
        score.rating = value
        score.reward = reward(score.measures, selectors.weights_of(score.weighting))
        score.save(update_fields=["rating", "reward"])
    return rating


def _lock(owner: User, call_id: UUID) -> Call:
    """So that a rating and a score that arrive together can't miss each other."""
    return owner.calls.select_for_update(no_key=True).get(pk=call_id, mode=Mode.JOURNAL)


def _day_after(call: Call) -> tuple[datetime, datetime]:
    zone = call.owner.zone
    midnight = datetime.combine(call.started_at.astimezone(zone).date(), time.min, zone)
    return midnight + timedelta(days=1), midnight + timedelta(days=2)
