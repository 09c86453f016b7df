"""What a call and a rehearsal share: holding the microphone, noticing when it must be given up, and giving it up."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from contextlib import aclosing, suppress
from time import monotonic
from typing import Generic, Protocol, TypeVar

from voice.calls import admission, events, handover, protocol
from voice.calls.database import in_database
from voice.calls.footing import Footing, Rows
from voice.calls.protocol import Close
from voice.engines.endpoints import Access
from voice.engines.ticker import Ticker
from voice.providers.access import access_for
from voice.thread.models import Call
from voice.thread.notify import DECIDED

logger = logging.getLogger(__name__)

E = TypeVar("E")

# Seconds.
TICK_BUSY, TICK_IDLE = 0.02, 0.5
POLL = 1.0  # notifications can be lost, so the database is also read this often
RECHECK_ACCESS = 5.0
LAST_WORDS_WAIT = 4.0
GAP_WAIT = 6.0  # for a moment when nobody is speaking, before the server stops

THOROUGH_EVERY = 4  # checks of access: the one that also reads minutes, limits and providers' faults


class Page(Protocol):
    async def deliver(self, frame: protocol.Message | bytes) -> None: ...

    async def hang_up(self, code: Close) -> None: ...


class Session(ABC, Generic[E]):
    """`E` is what its inbox takes besides a call's events."""

    _running: asyncio.Task[None]

    def __init__(self, call: Call, page: Page, signed_in: Callable[[], Awaitable[bool]], footing: Footing) -> None:
        self._call, self._page, self._signed_in = call, page, signed_in
        self._country = call.owner.country_code
        self._inbox: asyncio.Queue[events.Event | E] = asyncio.Queue()
        self._ticker, self._tick_wanted_from = Ticker(self._tick), 0.0
        self._nudged = asyncio.Event()
        self._notified = False  # of more than a decision
        self._footing = footing
        self._permitted_on: Rows | None = None
        self._permitted_at = monotonic()
        self._close_code: Close | None = None
        self._in_a_gap = asyncio.Event()

    @abstractmethod
    def hear(self, pcm: bytes) -> None: ...

    @abstractmethod
    async def receive(self, event: events.Event) -> None: ...

    @abstractmethod
    async def _read(self, *, notified: bool) -> None:
        """Looks for news in the database."""

    @abstractmethod
    async def _permit(self, access: Access) -> None:
        """The patient is still signed in and has the microphone. This is where their words may now go."""

    async def disconnected(self) -> None:
        await self.receive(events.Disconnected())
        await self._running

    async def step_down(self) -> None:
        """The server is stopping. The page hears nothing while it reconnects, so a gap is the time for that."""
        with suppress(TimeoutError):
            await asyncio.wait_for(self._in_a_gap.wait(), GAP_WAIT)
        self._close_code = self._close_code or Close.RESTARTING
        await self.receive(events.Disconnected())

    async def _hear_last_words(self, hearing: Awaitable[None]) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(hearing, LAST_WORDS_WAIT)

    async def _listen(self) -> None:
        async with aclosing(handover.notices(self._call)) as notices:
            async for notice in notices:
                self._notified |= notice != DECIDED
                self._nudged.set()
                if notice == handover.wanted(self._call):
                    self._close_code = self._close_code or Close.TAKEN_OVER
                    await self.receive(events.Disconnected())

    def _leave(self, code: Close) -> None:
        self._close_code = self._close_code or code
        self._inbox.put_nowait(events.Disconnected())

    async def _next_event(self, *, busy: bool, tick: float = TICK_BUSY) -> events.Event | E:
        if busy:
            self._in_a_gap.clear()
        else:
            self._in_a_gap.set()
        self._ticker.run(every=tick if busy else TICK_IDLE)
        self._tick_wanted_from = monotonic() + tick / 2  # any event tells the machine the time
        return await self._inbox.get()

    def _tick(self) -> None:
        if self._running.done():
            self._ticker.stop()
        elif self._inbox.empty() and monotonic() >= self._tick_wanted_from:
            self._inbox.put_nowait(events.Tick())

    async def _watch(self) -> None:
        checked_at = monotonic()
        while True:
            # If a full process polled each second for every late decision, it would make them later still.
            wait = max(POLL, min(POLL * admission.ROOM.crowding, checked_at + RECHECK_ACCESS - monotonic()))
            with suppress(TimeoutError):
                async with asyncio.timeout(wait):  # `wait_for` can swallow the cancellation that ends this loop
                    await self._nudged.wait()
            notified, self._notified = self._notified, False
            self._nudged.clear()
            try:
                await self._read(notified=notified)
                if notified or monotonic() >= checked_at + RECHECK_ACCESS:
                    checked_at = monotonic()
                    await self._check_access(notified=notified)
            except Exception:
                logger.exception("Could not read call %s", self._call.pk)

    async def _check_access(self, *, notified: bool) -> None:
        footing = await in_database(self._footing.read)
        moved = notified or footing != self._permitted_on
        if moved and not await self._signed_in():
            self._leave(Close.SIGNED_OUT)
        elif not footing:
            self._leave(Close.TAKEN_OVER)
        elif moved or monotonic() >= self._permitted_at + RECHECK_ACCESS * THOROUGH_EVERY:
            await self._permit(await in_database(access_for, self._call.owner))
            self._permitted_on, self._permitted_at = footing, monotonic()
