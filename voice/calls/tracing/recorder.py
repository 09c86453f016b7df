"""Keeps a connection's trace. It writes apart from the call's own queue, and none of its failures reach the call."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress
from time import monotonic, time

from voice.calls import events
from voice.calls.database import in_database
from voice.calls.effects import Effect
from voice.calls.tracing.services import keep_moments
from voice.calls.tracing.trace import Moment
from voice.calls.tracing.tracer import Tracer
from voice.thread.models import Call

logger = logging.getLogger(__name__)

FIRST_WRITE, WRITE_EVERY = 2.0, 30.0  # seconds; the first leaves the greeting to itself


class Recorder:
    def __init__(self, call: Call) -> None:
        self._call, self._tracer = call, Tracer()
        self._clock_offset = time() - monotonic()
        self._unwritten: list[Moment] = []
        self._complained = False
        self._closed = asyncio.Event()
        self._writer = asyncio.create_task(self._keep_writing())

    def observe(self, event: events.Event, effects: Sequence[Effect], now: float) -> None:
        """`now` is the machine's time."""
        try:
            self._tracer.observe(event, effects, now + self._clock_offset)
        except Exception:
            self._complain()

    def failed(self) -> None:
        self._tracer.failed(monotonic() + self._clock_offset)

    async def close(self) -> None:
        self._closed.set()
        await self._writer

    async def _keep_writing(self) -> None:
        wait, last = FIRST_WRITE, False
        while not last:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._closed.wait(), wait)
            wait, last = WRITE_EVERY, self._closed.is_set()
            await self._write()

    async def _write(self) -> None:
        """What can't be written now goes with the next part."""
        self._unwritten += self._tracer.take()
        try:
            if self._unwritten:
                await in_database(keep_moments, call=self._call, moments=self._unwritten)
            self._unwritten = []
        except Exception:
            self._complain()

    def _complain(self) -> None:
        if not self._complained:
            self._complained = True
            logger.exception("Could not trace call %s", self._call.pk)
