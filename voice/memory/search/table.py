"""What an index keeps of its documents: columns, a row each, and none of their text."""

from array import array
from collections import defaultdict
from dataclasses import dataclass
from datetime import date
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from symptoms.language.embedder import DIMENSIONS
from voice.memory.search.dates import split_dates
from voice.memory.search.words import stems_of, words_of

Id = int | str
NOWHERE = 0  # the first row is blank, and stands for a missing neighbour, speaker or conversation

_COLUMNS = np.dtype(
    [
        *[(name, np.int32) for name in ("before", "after", "conversation", "speaker", "day")],
        *[(name, np.float32) for name in ("length", "weight", "vector_scale")],
        ("wording", np.int64),  # the same for documents that differ only in numbers and common words
        *[(name, np.bool_) for name in ("present", "asks", "names_a_day")],
    ],
    align=True,
)


@dataclass(frozen=True, kw_only=True)
class Document:
    id: Id
    text: str
    on: date
    conversation: str = ""  # documents that share one are neighbours, in the order added
    speaker: str = ""
    vector: bytes = b""  # without one, it is found by its words only
    weight: float = 1.0


class Table:
    def __init__(self) -> None:
        self.ids: list[Id] = [""]
        self.row_of: dict[Id, int] = {}
        self.speakers: dict[str, int] = {}  # by each word of their names
        self._columns = np.zeros(1, _COLUMNS)
        self._vectors = np.zeros((1, DIMENSIONS), np.int8)
        self._occurrences: defaultdict[str, array[int]] = defaultdict(partial(array, "i"))
        self._days_named = array("i")  # row, first day, last day
        self._speaker_numbers = {"": NOWHERE}
        self._conversation_numbers = {"": NOWHERE}
        self._latest: dict[int, int] = {}  # row, by conversation

    def __getitem__(self, column: str) -> NDArray[Any]:
        return self._columns[column][: len(self.ids)]

    @property
    def vectors(self) -> NDArray[np.int8]:
        return self._vectors[: len(self.ids)]

    @property
    def days_named(self) -> NDArray[np.int32]:
        return np.array(self._days_named, np.int32).reshape(-1, 3)

    def occurrences(self, stem: str) -> tuple[NDArray[np.int32], NDArray[np.intp]]:
        """The rows that hold a stem, and how often each does."""
        rows = np.array(self._occurrences.get(stem, ()), np.int32)
        return np.unique(rows[self["present"][rows]], return_counts=True)

    def append(self, document: Document) -> None:
        if len(document.vector) not in (0, DIMENSIONS):
            raise ValueError(f"A vector has {DIMENSIONS} bytes, not {len(document.vector)}.")
        self.remove(document.id)
        row = self._new_row(document.id)
        stems = stems_of(words_of(document.text))
        for stem in stems:
            self._occurrences[stem].append(row)
        days, _ = split_dates(document.text, document.on)
        for span in days:
            self._days_named.extend((row, span.first.toordinal(), span.last.toordinal()))
        conversation = self._conversation_numbers.setdefault(document.conversation, len(self._conversation_numbers))
        self._columns[row] = (
            *(self._follow(conversation, row), NOWHERE, conversation),
            *(self._speaker(document.speaker), document.on.toordinal()),
            *(len(stems), document.weight, self._keep_vector(row, document.vector)),
            hash(frozenset(filter(str.isalpha, stems))),
            *(True, "?" in document.text, bool(days)),
        )

    def remove(self, id: Id) -> None:
        """Its row is left blank, and its neighbours become each other's."""
        if (row := self.row_of.pop(id, None)) is None:
            return
        before, after, conversation = (int(self[column][row]) for column in ("before", "after", "conversation"))
        if before:
            self["after"][before] = after
        if after:
            self["before"][after] = before
        elif conversation:
            self._latest[conversation] = before
        self._columns[row], self._vectors[row] = self._columns[NOWHERE], 0

    def _new_row(self, id: Id) -> int:
        row = self.row_of[id] = len(self.ids)
        if row == len(self._columns):
            more = row // 2 + 64
            self._columns = np.concatenate([self._columns, np.zeros(more, _COLUMNS)])
            self._vectors = np.concatenate([self._vectors, np.zeros((more, DIMENSIONS), np.int8)])
        self.ids.append(id)
        return row

    def _follow(self, conversation: int, row: int) -> int:
        """Puts a row at the end of its conversation, and returns the one before."""
        if before := self._latest.get(conversation, NOWHERE):
            self._columns["after"][before] = row
        if conversation:
            self._latest[conversation] = row
        return before

    def _speaker(self, name: str) -> int:
        if name not in self._speaker_numbers:
            number = self._speaker_numbers[name] = len(self._speaker_numbers)
            self.speakers |= dict.fromkeys(words_of(name), number)
        return self._speaker_numbers[name]

    def _keep_vector(self, row: int, vector: bytes) -> float:
        """Returns what scales it to length one."""
        if vector:
            self._vectors[row] = np.frombuffer(vector, np.int8)
        wide = self._vectors[row].astype(np.float32)
        return float(wide @ wide or 1) ** -0.5
