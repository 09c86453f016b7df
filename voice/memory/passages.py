"""Writes to the search index's table. Callers hold the patient's memory lock, so ids rise in the order of commits."""

import logging
import re
import textwrap
from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import Any

from django.db.models import Q, QuerySet

from accounts.models import User
from voice.engines.speech.pronunciation import sentences
from voice.memory.models import FACT_LENGTH, Passage
from voice.memory.search.vectors import EMBEDDER, Embed, meaning_of, vector_of
from voice.thread.recollections import Origin

logger = logging.getLogger(__name__)

MOST_PIECES = 16
Vectors = Mapping[str, bytes]  # by text


def pieces(text: str) -> list[str]:
    """Whole sentences, in runs short enough to be read back."""
    found: list[str] = []
    for part in (part for sentence in sentences(text) for part in textwrap.wrap(sentence, FACT_LENGTH)):
        if found and len(found[-1]) + len(part) < FACT_LENGTH:
            found[-1] += f" {part}"
        else:
            found.append(part)
    return found[:MOST_PIECES]


def without(text: str, words: str) -> str:
    """The punctuation that followed them goes too."""
    return re.sub(rf"{re.escape(words)}[.,;:!?]*\s*", "", text).strip() if words else text


def vectors_for(texts: Iterable[str], embed: Embed = meaning_of) -> Vectors:
    """Call it outside any transaction. A passage without a vector is found by its words until the sweeper adds one."""
    try:
        return {text: vector_of(text, embed) for text in texts}
    except Exception:
        logger.exception("Could not embed a passage")
        return {}


def add_passage(*, owner: User, origin: Origin, text: str, said_at: datetime, vectors: Vectors, **links: Any) -> None:
    vector = vectors.get(text, b"")
    embedder = EMBEDDER if vector else ""
    owner.passages.create(origin=origin, text=text, said_at=said_at, vector=vector, embedder=embedder, **links)


def retire(passages: QuerySet[Passage]) -> None:
    """They are no longer found, but still explain the replies that they were selected for."""
    passages.filter(selections=None).delete()
    passages.update(searchable=False, vector=b"", embedder=EMBEDDER)


def embed_missing(passages: QuerySet[Passage], *, limit: int) -> int:
    """Also replaces the vectors of another model. Returns how many it made."""
    others = passages.filter(
        Q(embedder__lt=EMBEDDER) | Q(embedder__gt=EMBEDDER)
    )  # unlike "not equal", it uses the index
    waiting = list(others.values_list("pk", "text", "searchable")[:limit])
    for pk, text, searchable in waiting:
        vector = vector_of(text) if searchable else b""
        passages.filter(pk=pk, searchable=searchable).update(vector=vector, embedder=EMBEDDER)
    return len(waiting)
