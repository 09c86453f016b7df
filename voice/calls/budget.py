"""Keeps a snapshot under its size, whatever was said. Sizes are bytes as sent, where one character can take twelve."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from voice.calls.protocol import Message, encode

T = TypeVar("T")

SNAPSHOT_BYTES = 7_900
WORKING_MEMORY_BYTES = 2_000
ANSWERED_BYTES = 500
TURN_CHARACTERS, TURN_BYTES = 600, 1_500
QUOTE_CHARACTERS, QUOTE_BYTES = 200, 400
ASSISTANT_BYTES = 2_000
MARGIN = 8  # for the commas that `_latest` counts


def fitted(
    head: Message,
    *,
    working_memory: Message,
    answered: list[str],
    turns: list[Message],
    entries: list[Message],
    assistant: Mapping[str, list[Message]] | None = None,
) -> Message:
    """Lists are oldest first, and lose their oldest. Entries can count on half of what the latest turn leaves."""
    turns = [turn | {"text": shortened(turn["text"])} for turn in turns]
    entries = [_with_short_quote(entry) for entry in entries]
    head = head | {
        "working_memory": working_memory if size_of(working_memory) <= WORKING_MEMORY_BYTES else {},
        "answered": _latest(answered, ANSWERED_BYTES),
    }
    head |= {name: [] for name in assistant or {}}
    spare = SNAPSHOT_BYTES - size_of(head | {"turns": turns[-1:], "entries": []}) - MARGIN
    head |= _shared(assistant or {}, min(ASSISTANT_BYTES, spare // 2))
    room = SNAPSHOT_BYTES - size_of(head | {"turns": [], "entries": []})
    promised = _latest(entries, (room - size_of(turns[-1:])) // 2)
    turns = _latest(turns, room - size_of(promised) if promised else room)
    return head | {"turns": turns, "entries": _latest(entries, room - size_of(turns))}


def shortened(text: str, characters: int = TURN_CHARACTERS, most_bytes: int = TURN_BYTES) -> str:
    """Its end, after an ellipsis."""
    end = text[-characters:]
    while size_of(end) > most_bytes:
        end = end[len(end) // 8 + 1 :]
    return text if end == text else f"…{end}"


def size_of(value: Any) -> int:
    return len(encode(value))


def _shared(lists: Mapping[str, list[Message]], room: int) -> dict[str, list[Message]]:
    """Each list has what those before it leave."""
    kept = {}
    for name, items in lists.items():
        short = [
            item | {"text": shortened(item["text"], QUOTE_CHARACTERS, QUOTE_BYTES)} if "text" in item else item
            for item in items
        ]
        kept[name] = _latest(short, room)
        room -= size_of(kept[name])
    return kept


def _with_short_quote(entry: Message) -> Message:
    return entry | {"quote": shortened(entry["quote"], QUOTE_CHARACTERS, QUOTE_BYTES)} if entry["quote"] else entry


def _latest(items: Sequence[T], room: int) -> list[T]:
    kept: list[T] = []
    for item in reversed(items):
        room -= size_of(item) + len(", ")
        if room < 0:
            break
        kept.append(item)
    return kept[::-1]
