import logging
from functools import partial

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.db import transaction
from django.db.models import QuerySet

from voice.thread.models import Call

logger = logging.getLogger(__name__)


def nudge(call: Call) -> None:
    """It carries no words, and may be lost: the call reads what changed from the database, and also polls."""
    try:
        async_to_sync(get_channel_layer().group_send)(call.group, {"type": "call.changed"})
    except Exception:
        logger.exception("Could not notify call %s", call.pk)


def nudge_open(calls: QuerySet[Call]) -> None:
    """Once the change is committed, or they would read what was there before."""
    for call in calls.filter(ended_at=None):
        transaction.on_commit(partial(nudge, call))
