from celery import shared_task

from accounts.batches import Batches
from accounts.models import User
from voice.memory import indexes, passages, upkeep
from voice.memory.models import Passage

EMBEDDED_AT_ONCE, EMBEDDED_FOR_A_CALL = 500, 50


@shared_task
def warm_up(owner_id: int) -> None:
    """As a call starts, so that its first question doesn't wait for the index to load."""
    if owner := User.objects.filter(pk=owner_id, erasing_at=None).first():
        upkeep.index_notes(owner=owner)
        passages.embed_missing(owner.passages.all(), limit=EMBEDDED_FOR_A_CALL)
        indexes.warm_up(owner)


@shared_task
def tidy_call(call_id: str) -> None:
    if call := upkeep.untidy_calls().filter(pk=call_id).first():
        upkeep.tidy_call(call=call)


@shared_task
def sweep_memory() -> None:
    indexes.drop_erased()
    for call in Batches().one_by_one(upkeep.untidy_calls().select_related("owner")[: upkeep.BATCH]):
        upkeep.tidy_call(call=call)
    indexes.drop_idle()
    embed_missing()


@shared_task
def embed_missing() -> None:
    if passages.embed_missing(Passage.objects.all(), limit=EMBEDDED_AT_ONCE) == EMBEDDED_AT_ONCE:
        embed_missing.apply_async(countdown=1, expires=60)


@shared_task
def expire_memory() -> None:
    upkeep.follow_the_journal()
    while upkeep.delete_old_transcripts():
        pass
