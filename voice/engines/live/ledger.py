"""Runs sessions in the background, and records their usage and their faults."""

import asyncio
import logging
from collections.abc import Awaitable
from typing import Protocol

from openai.types.live import SessionConfigParam

from voice.engines.endpoints import Endpoint, Fault, fault_for
from voice.engines.live.session import LiveError, LiveSession, Observer

logger = logging.getLogger(__name__)

USAGE_EVERY = 15.0


class Accounts(Protocol):
    def usage(self, session_id: str, seconds: float, close_reason: str, confirmed: bool) -> Awaitable[None]: ...

    def fault(self, endpoint: Endpoint, fault: Fault) -> Awaitable[None]: ...


class Ledger:
    def __init__(self, accounts: Accounts) -> None:
        self._accounts = accounts
        self._faults_recorded: set[Fault] = set()
        self._tasks: set[asyncio.Task[None]] = set()

    async def run(
        self, session: LiveSession, config: Awaitable[SessionConfigParam], observer: Observer
    ) -> Fault | None:
        """Meters the session until it ends, and gives the fault that ended it."""
        metering = asyncio.create_task(self._meter(session))
        try:
            await session.run(await config, observer)
        except LiveError as error:
            return error.fault
        except Exception:
            logger.exception("A GPT-Live session failed")
            return fault_for(None)
        finally:
            metering.cancel()
        return None if session.close_reason in ("", "close_requested", "expired") else fault_for(session.close_reason)

    async def settle(self, session: LiveSession) -> None:
        if session.id:
            reason = session.close_reason or "connection_lost"
            await self._accounts.usage(session.id, session.seconds, reason, bool(session.close_reason))

    def record(self, endpoint: Endpoint, fault: Fault) -> None:
        """Once in a call, however often the service repeats it."""
        if fault not in self._faults_recorded and (fault.fatal or len(self._faults_recorded) < 20):
            self._faults_recorded.add(fault)
            self.spawn(self._accounts.fault(endpoint, fault))

    def spawn(self, work: Awaitable[None]) -> None:
        async def logged() -> None:
            try:
                await work
            except Exception:
                logger.exception("Could not record a GPT-Live session")

        task = asyncio.create_task(logged())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def closed(self) -> None:
        """Waits for the sessions' last words, and for their usage to be recorded."""
        while self._tasks:
            await asyncio.wait(self._tasks)

    async def _meter(self, session: LiveSession) -> None:
        while True:
            await asyncio.sleep(USAGE_EVERY)
            if session.id:
                self.spawn(self._accounts.usage(session.id, session.seconds, "", False))
