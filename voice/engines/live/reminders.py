"""Keeps the model reminded of the patient and of the call. When memory fails, the call goes on without it."""

import asyncio
import logging

from voice.engines.interface import Backdrop
from voice.engines.live import notes
from voice.engines.live.backdrop import BackdropNotes
from voice.engines.live.connection import Connection, Records
from voice.engines.live.exchange import Exchange
from voice.thread.picture import Picture
from voice.thread.recollections import Recollection

logger = logging.getLogger(__name__)

FEWEST_WORDS = 4  # of a partial transcript that is worth a search


class Reminders:
    """A result goes only to the session that it was read for, since another may have started in order to forget it."""

    def __init__(self, connection: Connection, records: Records, picture: Picture) -> None:
        self._connection, self._records, self._picture = connection, records, picture
        self._picture_sent = ""
        self._backdrop = BackdropNotes()
        self._unsearched = ""  # the latest partial transcript, while an earlier one is being searched for
        self._anticipated: list[Recollection] = []
        self._reading: asyncio.Task[None] | None = None
        self._searching: asyncio.Task[None] | None = None

    def send_all(self) -> None:
        """To a session that has just started, or has compacted its context."""
        self.close()
        self._picture_sent, self._anticipated, self._searching = "", [], None
        self.refresh_picture()
        if exchange := self._connection.exchange:
            exchange.backdrop.extend(self._backdrop.afresh())
            self._reading = asyncio.create_task(self._send_background(exchange))

    def see(self, backdrop: Backdrop) -> None:
        news = self._backdrop.after(backdrop)
        if self._connection.ready and self._connection.exchange:
            self._connection.exchange.backdrop.extend(news)

    def refresh_picture(self) -> None:
        facts, exchange = notes.picture_of(self._picture), self._connection.exchange
        if exchange and facts != self._picture_sent:
            self._picture_sent, exchange.aside = facts, notes.thinking("picture", facts=facts)

    def anticipate(self, partial: str) -> None:
        exchange = self._connection.exchange
        if exchange and len(partial.split()) >= FEWEST_WORDS:
            self._unsearched = partial
            if self._searching is None or self._searching.done():
                self._searching = asyncio.create_task(self._search(exchange))

    async def outdated(self) -> bool:
        """Whether the session may hold something that has since been forgotten."""
        try:
            return self._connection.exchange is not None and await self._records.has_forgotten()
        except Exception:
            logger.exception("Could not read whether anything was forgotten")
            return False

    def close(self) -> None:
        for task in filter(None, (self._reading, self._searching)):
            task.cancel()

    async def _send_background(self, exchange: Exchange) -> None:
        try:
            for note in notes.remembered("background", await self._records.background()):
                exchange.session.send(note)
        except Exception:
            logger.exception("Could not read the patient's background")

    async def _search(self, exchange: Exchange) -> None:
        try:
            while text := self._unsearched:
                self._unsearched = ""
                found = list(await self._records.anticipate(text))
                for note in notes.remembered("anticipated", [each for each in found if each not in self._anticipated]):
                    exchange.session.send(note)
                self._anticipated = found or self._anticipated
        except Exception:
            logger.exception("Could not search on a partial transcript")
