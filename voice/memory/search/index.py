"""Search over one patient's history, by words and by meaning."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

import numpy as np

from voice.memory.search.vectors import meaning_of

Id = int | str


@dataclass(frozen=True, kw_only=True)
class Document:
    id: Id
    text: str
    on: date
    conversation: str = ""  # documents that share one are neighbours, in the order added
    speaker: str = ""
    vector: bytes = b""  # without one, it is found by its words only
    weight: float = 1.0


@dataclass(frozen=True, kw_only=True)
class Hit:
    id: Id
    score: float
    similarity: float


class Index:
    def __init__(self) -> None:
        self._documents: dict[Id, Document] = {}

    def __len__(self) -> int:
        return len(self._documents)

    def add(self, documents: Iterable[Document]) -> None:
        self._documents.update((document.id, document) for document in documents)

    def remove(self, ids: Iterable[Id]) -> None:
        for each in ids:
            self._documents.pop(each, None)

    def search(self, text: str, *, today: date, limit: int) -> list[Hit]:
        meaning, words, hits = meaning_of(text), set(re.findall(r"\w{4,}", text.lower())), []
        for document in self._documents.values():
            vector = np.frombuffer(document.vector, np.int8).astype(np.float32)
            similarity = float(vector @ meaning / np.linalg.norm(vector)) if document.vector else 0.0
            shared = len(words & set(re.findall(r"\w+", document.text.lower()))) / max(len(words), 1)
            hits.append(Hit(id=document.id, score=(similarity + shared) * document.weight, similarity=similarity))
        return sorted(hits, key=lambda hit: -hit.score)[:limit]
