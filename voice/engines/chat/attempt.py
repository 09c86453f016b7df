"""One model's try at one reply."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator
from contextlib import aclosing
from time import monotonic

from voice.engines.chat.adapter import Adapter, CallPiece, Event, Usage
from voice.engines.chat.errors import Unusable
from voice.engines.chat.guard import Guard
from voice.engines.chat.pieces import Pieces
from voice.engines.chat.records import Record, Result, Role
from voice.engines.chat.script import Script
from voice.engines.endpoints import Endpoint, classify

STALL_SECONDS = 3.0  # from one piece to the next
MOST_CHARACTERS = 4000  # of raw output, which may begin with a model's thoughts
CHARACTERS_PER_TOKEN = 4


class Attempt:
    """Reads in a task of its own, so that its deadlines and times don't depend on how fast Juno speaks."""

    def __init__(
        self, adapter: Adapter, endpoint: Endpoint, script: Script, *, role: Role, characters: int, seconds: float
    ) -> None:
        self.record = Record(role=role, endpoint=endpoint)
        self.error: Exception | None = None
        self._adapter, self._script = adapter, script
        self._guard, self._pieces = Guard(script), Pieces(characters)
        self._approved: list[str] = []
        self._waiting: deque[str] = deque()
        self._changed = asyncio.Event()
        self._began = monotonic()
        self._task = asyncio.create_task(self._run(seconds))

    async def pieces(self) -> AsyncIterator[str]:
        """Ends at once on a failure: words that were still held are never spoken."""
        while self.record.result in (None, Result.COMPLETED):
            if self._waiting:
                if self.record.committed_ms is None:
                    self.record.committed_ms = self._elapsed()
                yield self._waiting.popleft()
            elif self.record.result:
                return
            else:
                self._changed.clear()
                await self._changed.wait()

    def interrupt(self) -> None:
        unspoken = self.record.result == Result.COMPLETED and self._waiting and self.record.role != Role.SHADOW
        if self.record.result is None or unspoken:
            self.record.dropped_text = " ".join([*self._waiting, self._pieces.held]).strip()
            self._end(Result.INTERRUPTED)
            self._task.cancel()

    async def finished(self) -> Record:
        await asyncio.wait([self._task])
        self._count_turn_alone()
        return self.record

    async def _run(self, seconds: float) -> None:
        events = self._adapter.stream(self.record.endpoint, self._script.messages())
        try:
            async with asyncio.timeout(seconds) as deadline, aclosing(events):
                async for event in events:
                    approved = len(self._approved)
                    self._take(event)
                    if len(self._approved) > approved:
                        deadline.reschedule(asyncio.get_running_loop().time() + STALL_SECONDS)
            raise ConnectionError  # unless the model stopped first, its stream was cut
        except Exception as error:
            if self.record.result is None:
                self._fail(error)

    def _take(self, event: Event) -> None:
        if isinstance(event, CallPiece):
            raise Unusable("cut_short")  # it was offered no tools
        if isinstance(event, Usage):
            self.record.input_tokens, self.record.output_tokens = event.prompt_tokens, event.completion_tokens
        elif self.record.result is None:
            self._read(event) if isinstance(event, str) else self._complete()

    def _read(self, text: str) -> None:
        if self.record.first_chunk_ms is None:
            self.record.first_chunk_ms = self._elapsed()
        self.record.text = (self.record.text + text)[:MOST_CHARACTERS]
        if len(self.record.text) == MOST_CHARACTERS:
            raise Unusable("too_long")
        self._approve(self._pieces.add(text))

    def _complete(self) -> None:
        self._approve(self._pieces.finish())
        if not self._approved:
            raise Unusable("empty")
        self._guard.check_complete(" ".join(self._approved))
        self._end(Result.COMPLETED)

    def _approve(self, pieces: list[str]) -> None:
        if not pieces:
            return
        self._guard.check(" ".join([*self._approved, *pieces]))
        if not self._approved:
            self.record.speakable_ms = self._elapsed()
        self._approved += pieces
        self._waiting += pieces
        self._changed.set()

    def _fail(self, error: Exception) -> None:
        self.error = error
        if isinstance(error, Unusable):
            self.record.reason = error.code
            return self._end(Result.REJECTED)
        self.record.fault = classify(error)
        self.record.reason = self.record.fault.code
        return self._end(Result.LATE if isinstance(error, TimeoutError) else Result.FAILED)

    def _end(self, result: Result) -> None:
        self.record.result, self.record.completed_ms = result, self._elapsed()
        self._changed.set()

    def _count_turn_alone(self) -> None:
        """Measuring it would take a second request, so it is the turn's share of what was reported."""
        whole, alone, reported = self._script.characters(), self._script.alone().characters(), self.record.input_tokens
        self.record.turn_input_tokens = reported * alone // whole if reported else alone // CHARACTERS_PER_TOKEN
        self.record.turn_tokens_estimated = not reported or alone != whole

    def _elapsed(self) -> int:
        return round((monotonic() - self._began) * 1000)
