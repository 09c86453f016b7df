"""Search over one patient's history, by words, meaning and dates."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date

from symptoms.language.embedder import Vectors
from voice.memory.search.query import read_query
from voice.memory.search.ranking import rank
from voice.memory.search.table import Document, Id, Table
from voice.memory.search.vectors import Embed, meaning_of, unit

__all__ = ["Document", "Hit", "Id", "Index"]


@dataclass(frozen=True, kw_only=True)
class Hit:
    id: Id
    score: float  # comparable only within one search
    similarity: float  # to the query's meaning, up to 1; 0 without a vector
    meaning: Vectors = field(compare=False, repr=False)
    on_the_day: bool  # said on, or about, a day that the query names
    on: date
    today: date
    follows: Id | None  # the document before it in its conversation


class Index:
    """For one thread at a time."""

    def __init__(self) -> None:
        self._table = Table()

    def __len__(self) -> int:
        return len(self._table.row_of)

    def add(self, documents: Iterable[Document]) -> None:
        """A document replaces any that has its id."""
        for document in documents:
            self._table.append(document)

    def remove(self, ids: Iterable[Id]) -> None:
        for each in ids:
            self._table.remove(each)

    def search(self, text: str, *, today: date, limit: int, embed: Embed = meaning_of) -> list[Hit]:
        """The nearest documents, best first, however far they are. Whether they matter is for `relevance` to say."""
        if not self or limit < 1:
            return []
        table = self._table
        query = read_query(text, today=today, speakers=table.speakers, embed=embed)
        ranking = rank(table, query, today=today, limit=limit)
        return [
            Hit(
                id=table.ids[row],
                score=float(ranking.scores[row]),
                similarity=float(ranking.similarity[row]),
                meaning=unit(table.vectors[row]),
                on_the_day=bool(ranking.on_the_day[row]),
                on=date.fromordinal(table["day"][row]),
                today=today,
                follows=table.ids[before] if (before := table["before"][row]) else None,
            )
            for row in ranking.rows
        ]
