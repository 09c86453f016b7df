"""Takes each reading of the assistant's work to the engine, the state machine and the page."""

import logging
from collections.abc import Awaitable, Callable
from time import monotonic

from django.utils import timezone

from voice.calls import admission, events, snapshot
from voice.calls.database import in_database
from voice.calls.news.follower import Follower
from voice.calls.protocol import Message
from voice.engines.live.engine import LiveEngine
from voice.thread.models import Call

logger = logging.getLogger(__name__)

IDLE_POLL = 1.9  # seconds: every other poll of the session's


class Courier:
    def __init__(
        self,
        call: Call,
        follower: Follower,
        engine: LiveEngine,
        report: Callable[[events.Event], None],
        show: Callable[[Message], Awaitable[None]],
    ) -> None:
        self._call, self._follower, self._engine = call, follower, engine
        self._report, self._show = report, show
        self._next_read = 0.0

    async def read(self, *, at_once: bool) -> None:
        """If this fails, the call goes on without it, and the next poll tries again."""
        if at_once or monotonic() >= self._next_read:
            self._next_read = 0.0
            try:
                await self._read()
            except Exception:
                logger.exception("Could not read the assistant's work for call %s", self._call.pk)

    async def _read(self) -> None:
        sighting = await in_database(self._follower.look, timezone.now())
        self._engine.see(sighting.backdrop)
        self._report(events.DeskRead(sighting.desk))
        if sighting.entry_ids:
            for message in await in_database(snapshot.entry_messages, self._call, sighting.entry_ids):
                await self._show(message)
        if not (sighting.desk.news or sighting.desk.working_on):
            self._next_read = monotonic() + IDLE_POLL * admission.ROOM.crowding
