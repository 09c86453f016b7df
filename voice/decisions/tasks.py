import logging

from asgiref.sync import async_to_sync
from celery import shared_task
from channels.layers import get_channel_layer

from accounts.models import User
from voice.decisions import services
from voice.thread.models import Call

logger = logging.getLogger(__name__)


@shared_task
def decide_turns(owner_id: int) -> None:
    if owner := User.objects.filter(pk=owner_id).first():
        for turn in services.decide_in_order(owner=owner):
            if turn.call:
                _nudge(turn.call)


@shared_task
def sweep_turns() -> None:
    """The database is the queue of record: a task that was never sent, or was lost in a crash, is sent again."""
    for owner_id in services.patients_with_stale_turns():
        decide_turns.delay(owner_id)


def _nudge(call: Call) -> None:
    """It carries no words, and may be lost: the call reads the outcome from the database, and also polls."""
    try:
        async_to_sync(get_channel_layer().group_send)(call.group, {"type": "call.changed"})
    except Exception:
        logger.exception("Could not notify call %s", call.pk)
