"""Reads what the conductor needs from the database. If that fails or is slow, the call goes on without it."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime

from django.utils import timezone

from voice.assistant.chat.safety import open_question
from voice.calls import events
from voice.calls.database import in_database
from voice.calls.news.follower import desk_of
from voice.calls.standing.records import running_in
from voice.decisions.safety import Assessment, Level
from voice.memory.conductor.threads import open_thread
from voice.memory.conductor.topics import outlook_for
from voice.thread.models import Call
from voice.thread.services import show_safety

logger = logging.getLogger(__name__)

GREETING_WAIT = 1.0  # seconds


def take_over_the_safety_question(call: Call) -> None:
    """For a call that is just starting. A question left open in Chat is the first thing that it asks."""
    if asked := open_question(call.owner):
        call.safety_level, call.safety_concern = asked.safety_level, asked.safety_concern
        show_safety(call=call, level=call.safety_level, concern=call.safety_concern)


def joined(call: Call, *, greet: bool, now: datetime) -> events.Joined:
    last = None if greet else call.turns.last()
    return replace(
        _as_it_stands(call, greet),
        thread=open_thread(owner=call.owner, now=now) if greet else None,
        outlook=outlook_for(owner=call.owner, now=now),
        desk=desk_of(call, now),
        last_question=last.question if last else None,
    )


def _as_it_stands(call: Call, greet: bool) -> events.Joined:
    return events.Joined(greet, Assessment(Level(call.safety_level), call.safety_concern), running_in(call))


class Lookout:
    def __init__(self, call: Call, *, report: Callable[[events.Event], None]) -> None:
        self._call, self._report = call, report
        self._looking: asyncio.Task[None] | None = None

    async def joining(self, *, greet: bool) -> events.Joined:
        try:
            async with asyncio.timeout(GREETING_WAIT):
                return await in_database(joined, self._call, greet=greet, now=timezone.now())
        except TimeoutError:
            logger.warning("Call %s starts without its topics, which were slow to read", self._call.pk)
        except Exception:
            logger.exception("Could not read the topics of call %s", self._call.pk)
        return _as_it_stands(self._call, greet)

    def look_ahead(self) -> None:
        self.close()
        self._looking = asyncio.create_task(self._look_ahead())

    def close(self) -> None:
        if self._looking:
            self._looking.cancel()

    async def _look_ahead(self) -> None:
        try:
            self._report(events.LookedAhead(await in_database(outlook_for, owner=self._call.owner, now=timezone.now())))
        except Exception:
            logger.exception("Could not read the topics of call %s", self._call.pk)
