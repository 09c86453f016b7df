"""Gathers one streamed response into whole sentences and whole tool calls."""

from collections.abc import Callable
from time import monotonic
from uuid import uuid4

from voice.assistant.planner.toolbox import Call
from voice.engines.chat.adapter import CallPiece, Event, Stopped, Usage
from voice.engines.chat.errors import Unusable
from voice.engines.chat.pieces import Pieces
from voice.engines.chat.records import Record, Result

MOST_CHARACTERS = 8000  # with its calls
MOST_KEPT = 4000


class Response:
    def __init__(self, record: Record, hear: Callable[[str], bool]) -> None:
        self.record, self.stopped = record, False
        self.calls: list[Call] = []
        self._hear, self._pieces = hear, Pieces(MOST_CHARACTERS)
        self._by_index: dict[int | None, Call] = {}
        self._began, self._size = monotonic(), 0

    def take(self, event: Event) -> None:
        if isinstance(event, Usage):
            self.record.input_tokens, self.record.output_tokens = event.prompt_tokens, event.completion_tokens
            return
        if self.stopped:
            return
        if self.record.first_chunk_ms is None:
            self.record.first_chunk_ms = self._elapsed()
        self._size += _size(event)
        if self._size > MOST_CHARACTERS:
            raise Unusable("too_long")
        match event:
            case str():
                self.record.text += event
                self._pass_on(self._pieces.add(event))
            case CallPiece():
                self._add(event)
            case Stopped():
                self.stopped = True
                self._pass_on(self._pieces.finish())

    def end(self, result: Result, reason: str = "") -> None:
        self.record.result, self.record.reason, self.record.completed_ms = result, reason, self._elapsed()
        called = [f"{call.name}({call.arguments})" for call in self.calls]
        self.record.text = " ".join([self.record.text, *called]).strip()[:MOST_KEPT]

    def _pass_on(self, sentences: list[str]) -> None:
        for sentence in sentences:
            if self._hear(sentence) and self.record.committed_ms is None:
                self.record.speakable_ms = self.record.committed_ms = self._elapsed()

    def _add(self, piece: CallPiece) -> None:
        """Some servers give every call the same index, or none; others give no id."""
        call = self._by_index.get(piece.index)
        name, arguments = (piece.function.name, piece.function.arguments) if piece.function else ("", "")
        if call is None or (piece.id != call.id if piece.id else name and call.name):
            call = self._by_index[piece.index] = Call(piece.id or f"call_{uuid4().hex[:12]}")
            self.calls.append(call)
        call.name, call.arguments = call.name or name or "", call.arguments + (arguments or "")
        call.extra_content = piece.extra_content or call.extra_content

    def _elapsed(self) -> int:
        return round((monotonic() - self._began) * 1000)


def _size(event: Event) -> int:
    if isinstance(event, CallPiece) and event.function:
        return 1 + len(event.function.name or "") + len(event.function.arguments or "")
    return len(event) if isinstance(event, str) else 1
