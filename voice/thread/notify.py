import asyncio
import logging
import threading
from functools import cache, partial

from channels.layers import get_channel_layer
from django.db import transaction
from django.db.models import QuerySet

from voice.thread.models import Call

logger = logging.getLogger(__name__)

PATIENCE = 15  # seconds
CHANGED = {"type": "call.changed"}
DECIDED = {"type": "turn.decided"}  # and nothing else has changed, or it sends a nudge of its own


def nudge(call: Call, notice: dict[str, str] = CHANGED) -> None:
    """It carries no words, and may be lost: the call reads what changed from the database, and also polls."""
    try:
        sending = get_channel_layer().group_send(call.group, notice)
        asyncio.run_coroutine_threadsafe(asyncio.wait_for(sending, PATIENCE), _loop()).result()
    except Exception:
        logger.exception("Could not notify call %s", call.pk)


def nudge_open(calls: QuerySet[Call]) -> None:
    """Once the change is committed, or they would read what was there before."""
    for call in calls.filter(ended_at=None):
        transaction.on_commit(partial(nudge, call))


@cache
def _loop() -> asyncio.AbstractEventLoop:
    """The channel layer connects to Redis once for each loop, so a worker would otherwise connect for every nudge."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="nudges", daemon=True).start()
    return loop
