"""Notices between a call's connections and its worker. Each may be lost, so none is relied on."""

import asyncio
import logging
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable
from contextlib import aclosing, asynccontextmanager, suppress
from typing import Any

from channels.layers import get_channel_layer

from voice.calls.database import in_database
from voice.thread.models import Call
from voice.thread.notify import CHANGED

logger = logging.getLogger(__name__)

# Seconds.
HANDOVER_WAIT = 2.5
HANDOVER_POLL = 0.05
RECONNECT_AFTER = 5.0


def wanted(call: Call) -> dict[str, Any]:
    return {"type": "microphone.wanted", "epoch": call.epoch}


async def ask_for(call: Call) -> None:
    """Gives the connection that has the microphone a moment to save what the patient was saying."""
    if not call.connected or call.ended_at:
        return
    still_held = call.owner.calls.filter(pk=call.pk, epoch=call.epoch, connected=True)
    with suppress(Exception):  # with no Redis, or no answer, the microphone is simply taken
        async with asyncio.timeout(HANDOVER_WAIT) as waiting:
            # On Python 3.11, Redis's client can swallow the timeout's one cancellation.
            while not waiting.expired() and await in_database(still_held.exists):
                await get_channel_layer().group_send(call.group, wanted(call))
                await asyncio.sleep(HANDOVER_POLL)


@asynccontextmanager
async def changes(call: Call, *, at_least_every: float) -> AsyncIterator[Callable[[], Awaitable[None]]]:
    """Gives a function that waits until it is worth reading the call again."""
    nudged = asyncio.Event()

    async def listen() -> None:
        async with aclosing(notices(call)) as arriving:
            async for _ in arriving:
                nudged.set()

    async def changed() -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(at_least_every):
                await nudged.wait()
        nudged.clear()

    listening = asyncio.create_task(listen())
    try:
        yield changed
    finally:
        listening.cancel()


async def notices(call: Call) -> AsyncGenerator[dict[str, Any]]:
    layer = get_channel_layer()
    while True:
        channel = None
        try:
            channel = await layer.new_channel()
            await layer.group_add(call.group, channel)
            yield CHANGED  # for whatever was missed until now
            while True:
                yield await layer.receive(channel)
        except Exception:
            logger.exception("Call %s has no notices, and will poll", call.pk)
            await asyncio.sleep(RECONNECT_AFTER)
        finally:
            if channel:
                with suppress(Exception):
                    await layer.group_discard(call.group, channel)
