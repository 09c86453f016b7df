"""On SIGTERM, Daphne cancels every connection at once, with whatever a patient was saying. This lets each finish."""

import asyncio
import sys
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

MOST_SECONDS = 12  # a call waits for a gap, and then for its last words

Application = Callable[[dict[str, Any], Any, Any], Awaitable[None]]


class Graceful:
    """ASGI middleware. A connection's `scope["stopping"]` is an event, which is set when it should wind up."""

    def __init__(self, application: Application) -> None:
        self._application = application
        self._stopping = asyncio.Event()
        self._connections: set[asyncio.Future[None]] = set()

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        connection = asyncio.ensure_future(self._application(scope | {"stopping": self._stopping}, receive, send))
        self._connections.add(connection)
        connection.add_done_callback(self._connections.discard)
        try:
            await asyncio.shield(connection)
        except asyncio.CancelledError:
            if not self._stopping.is_set():
                connection.cancel()
            raise

    def stop(self) -> asyncio.Future[None]:
        self._stopping.set()
        return asyncio.ensure_future(self._drain())

    async def _drain(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(MOST_SECONDS):
                while self._connections:  # one that was already being accepted can still join them
                    await asyncio.wait(self._connections)


def stopping_gracefully(application: Application) -> Graceful:
    """Daphne has no ASGI lifespan, so this asks its reactor, which tells those who asked first before Daphne itself."""
    graceful = Graceful(application)
    reactor: Any = sys.modules.get("twisted.internet.reactor")
    if reactor:
        reactor.addSystemEventTrigger("before", "shutdown", _wind_up, reactor, graceful)
    return graceful


def _wind_up(reactor: Any, graceful: Graceful) -> Any:
    from twisted.internet.defer import Deferred

    for reader in reactor.getReaders():
        if hasattr(reader, "stopListening"):
            reader.stopListening()  # so that a proxy sends the calls that reconnect to another process
    return Deferred.fromFuture(graceful.stop())
