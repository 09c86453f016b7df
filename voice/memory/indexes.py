"""Each process's copy of the index, for the patients who have spoken lately. The database holds the real one."""

import threading
import time
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from accounts.models import User
from voice.memory.models import Memory
from voice.memory.search.index import Document, Index
from voice.memory.search.vectors import EMBEDDER
from voice.memory.services import memory_of
from voice.thread.recollections import Origin

MOST_DOCUMENTS = 100_000  # in all of one process's copies, besides the one in use
IDLE_SECONDS = 15 * 60
WEIGHTS = {Origin.FACT: 1.1, Origin.SUMMARY: 0.9}


@dataclass
class _Copy:
    generation: int
    index: Index = field(default_factory=Index)
    last_id: int = 0
    unembedded: set[int] = field(default_factory=set)
    used_at: float = 0.0
    lock: threading.Lock = field(default_factory=threading.Lock)


_copies: OrderedDict[int, _Copy] = OrderedDict()
_copies_lock = threading.Lock()


@contextmanager
def index_of(memory: Memory) -> Iterator[Index]:
    """It may still hold passages that have since been deleted or retired, so check each hit in the database."""
    copy = _copy_for(memory)
    with copy.lock:
        _catch_up(copy, memory.owner)
        yield copy.index


def warm_up(owner: User) -> None:
    """Loads afresh a copy whose missing vectors have been made since."""
    memory = memory_of(owner)
    if not memory.enabled:
        return
    copy = _copy_for(memory)
    with copy.lock:
        if copy.unembedded and owner.passages.filter(pk=min(copy.unembedded), embedder=EMBEDDER).exists():
            copy.index, copy.last_id, copy.unembedded = Index(), 0, set()
        _catch_up(copy, owner)


def drop_idle(seconds: float = IDLE_SECONDS) -> None:
    with _copies_lock:
        held = sum(len(copy.index) for copy in list(_copies.values())[:-1])
        for owner_id, copy in list(_copies.items()):
            if held > MOST_DOCUMENTS or time.monotonic() >= copy.used_at + seconds:
                held -= len(_copies.pop(owner_id).index)


def drop(owner: User) -> None:
    with _copies_lock:
        _copies.pop(owner.pk, None)


def drop_erased() -> None:
    """For a process other than the one that did the erasing."""
    with _copies_lock:
        held = set(_copies)
    remaining = set(User.objects.filter(pk__in=held, erasing_at=None).values_list("pk", flat=True))
    with _copies_lock:
        for owner_id in held - remaining:
            _copies.pop(owner_id, None)


def _copy_for(memory: Memory) -> _Copy:
    with _copies_lock:
        copy = _copies.pop(memory.owner_id, None)
        if copy is None or copy.generation != memory.generation:
            copy = _Copy(memory.generation)
        copy.used_at, _copies[memory.owner_id] = time.monotonic(), copy
    drop_idle()
    return copy


def _catch_up(copy: _Copy, owner: User) -> None:
    new = owner.passages.filter(pk__gt=copy.last_id, searchable=True).order_by("pk")
    rows = new.values_list("pk", "origin", "text", "said_at", "conversation", "vector", "embedder")
    zone = owner.zone
    documents = [
        Document(
            id=pk,
            text=text,
            on=said_at.astimezone(zone).date(),
            conversation=conversation,
            vector=bytes(vector) if embedder == EMBEDDER else b"",  # vectors of two models are never compared
            weight=WEIGHTS.get(Origin(origin), 1.0),
        )
        for pk, origin, text, said_at, conversation, vector, embedder in rows.iterator()
    ]
    if documents:
        copy.index.add(documents)
        copy.last_id = int(documents[-1].id)
        copy.unembedded |= {int(document.id) for document in documents if not document.vector}
