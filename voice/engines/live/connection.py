"""Keeps a session open for as long as one is wanted, starting another when one drops or expires."""

from collections.abc import Awaitable, Sequence
from time import monotonic
from typing import Protocol

from openai.types.live import SessionConfigParam

from voice.engines.endpoints import Access, Endpoint, fault_for
from voice.engines.interface import Began, Emit, StoodIn
from voice.engines.live import notes
from voice.engines.live.exchange import Exchange
from voice.engines.live.ledger import Accounts, Ledger
from voice.engines.live.session import LiveSession
from voice.engines.live.styling import Styling
from voice.thread.recollections import Recollection
from voice.thread.utterances import PastTurn

MOST_RESTARTS, WITHIN = 3, 300.0


class Records(Accounts, Protocol):
    """The database, as the engine sees it."""

    def history(self) -> Awaitable[Sequence[PastTurn]]: ...

    def background(self) -> Awaitable[Sequence[Recollection]]: ...

    def anticipate(self, text: str) -> Awaitable[Sequence[Recollection]]: ...

    def has_forgotten(self) -> Awaitable[bool]: ...


class Owner(Protocol):
    def model_begins(self) -> Began: ...

    def session_started(self) -> None: ...

    def context_emptied(self) -> None: ...

    def session_ended(self, unheard: list[bytes]) -> None: ...

    def gave_up(self) -> None: ...


class Connection:
    def __init__(self, owner: Owner, records: Records, styling: Styling, emit: Emit) -> None:
        self.exchange: Exchange | None = None  # from the first attempt to connect
        self._owner, self._records, self._emit = owner, records, emit
        self._styling = styling
        self._restarts: list[float] = []
        self._ledger = Ledger(records)

    @property
    def ready(self) -> bool:
        return self.exchange is not None and bool(self.exchange.session.id)

    def open(self, endpoint: Endpoint, access: Access) -> None:
        def started() -> None:
            if self.exchange is exchange:
                self._owner.session_started()

        exchange = self.exchange = Exchange(
            LiveSession(endpoint),
            styling=self._styling,
            emit=self._emit,
            begin=self._owner.model_begins,
            on_start=started,
            on_compaction=self._owner.context_emptied,
            on_fault=lambda fault: self._ledger.record(endpoint, fault),
        )
        self._ledger.spawn(self._run(exchange, endpoint, access))

    def shut(self) -> None:
        exchange, self.exchange = self.exchange, None
        if exchange:
            exchange.session.finish()
            self._owner.session_ended(exchange.end())

    async def closed(self) -> None:
        await self._ledger.closed()

    async def _run(self, exchange: Exchange, endpoint: Endpoint, access: Access) -> None:
        session = exchange.session
        fault = await self._ledger.run(session, self._config(endpoint, access), exchange)
        another_voice = fault and not session.id and self.exchange is exchange and self._styling.fall_back(fault)
        if another_voice:
            self._emit(StoodIn())
        if fault:
            self._ledger.record(endpoint, fault_for("voice_refused") if another_voice else fault)
        if self.exchange is exchange:
            self.shut()
            if another_voice or (session.id and not (fault and fault.fatal) and self._may_restart()):
                self.open(endpoint, access)
            else:
                self._owner.gave_up()
        await self._ledger.settle(session)

    async def _config(self, endpoint: Endpoint, access: Access) -> SessionConfigParam:
        history, styling = await self._records.history(), self._styling
        styling.session_starts()
        return notes.session_config(
            endpoint.model, history, access.safety_identifier, styling.voice, styling.delivery, styling.settings
        )

    def _may_restart(self) -> bool:
        self._restarts = [*(at for at in self._restarts if at > monotonic() - WITHIN), monotonic()]
        return len(self._restarts) <= MOST_RESTARTS
