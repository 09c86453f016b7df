"""How well each row fits a query. The parts are in points, roughly log odds, and add up."""

import math
from dataclasses import dataclass
from datetime import date
from typing import Any

import numpy as np
from numpy.typing import NDArray

from voice.memory.search.dates import Span
from voice.memory.search.query import Query
from voice.memory.search.table import NOWHERE, Table
from voice.memory.search.vectors import similarities

Scores = NDArray[Any]
Mask = NDArray[np.bool_]

# Chosen on three conversations of LoCoMo (Maharana et al., 2024, https://github.com/snap-research/locomo), which is
# mostly not about health, and is not shipped with Juno.
WORDS = 4.0
MEANING, MEANING_OF_QUESTION_BEFORE, MEANING_OF_CONVERSATION = 6.0, 2.5, 5.0
SPEAKER = 2.0
SAID_THEN, SAID_SOON_AFTER, ABOUT_THEN, TELLS_WHEN = 1.5, 1.5, 1.0, 1.0
LENGTH, ASKS, RECENT = 1.0, -0.5, 0.25
REPEATED = -2.0  # times the log of its place among documents of the same wording

BEFORE_SHARES, AFTER_SHARES = (0.8, 0.6), (0.6, 0.4)  # of a word in a neighbour, nearest first
SATURATION, LENGTH_DISCOUNT = 1.2, 0.4  # BM25's k1 and b
MOST_STEMS = 12  # the rarest are kept
SOON_DAYS, RECENT_DAYS = 7, 30
POOL = 4000  # rows among which repeats are looked for
SURELY = 100.0


@dataclass(frozen=True)
class Ranking:
    rows: NDArray[np.intp]  # best first
    scores: Scores  # these three are by row
    similarity: Scores
    on_the_day: Mask


def rank(table: Table, query: Query, *, today: date, limit: int) -> Ranking:
    similarity = similarities(table.vectors, query.meaning) * table["vector_scale"]
    # Asked only for a day, a patient wants what they said then, or else what is planned for it.
    spoken_of = [span for span in query.days if span.last > today or not query.only_a_date]
    said_then, about_then = _said_in(table, query.days), _about(table, spoken_of)
    scores = _likely_anyway(table, today)
    if query.only_a_date:
        scores += SURELY * (said_then | about_then)
    else:
        scores += (WORDS * _by_words(table, query) + _by_meaning(table, similarity)) * table["weight"]
        scores += SAID_THEN * said_then + ABOUT_THEN * about_then
        scores += SAID_SOON_AFTER * _said_in(table, query.days, or_after=SOON_DAYS)
    if query.asks_when:
        scores += TELLS_WHEN * table["names_a_day"]
    if query.speaker:
        scores += SPEAKER * (table["speaker"] == query.speaker)
    return Ranking(_best(table, scores, limit), scores, similarity, said_then | about_then)


def _by_words(table: Table, query: Query) -> Scores:
    """BM25, in which a document borrows the words that it lacks from its neighbours."""
    total, scores = len(table.row_of), np.zeros(len(table.ids), np.float32)
    usual_length = max(table["length"].sum() / total, 1)
    found = sorted((each for each in map(table.occurrences, query.stems) if len(each[0])), key=lambda e: len(e[0]))
    for rows, counts in found[:MOST_STEMS]:
        rarity = math.log((total + 1) / (len(rows) + 0.5)) / math.log(total + 1)
        discount = 1 + LENGTH_DISCOUNT * (table["length"][rows] / usual_length - 1)
        scores += _spread(table, rows, rarity * counts * (SATURATION + 1) / (counts + SATURATION * discount))
    return scores / math.sqrt(min(len(found), MOST_STEMS) or 1)


def _spread(table: Table, rows: NDArray[np.int32], values: Scores) -> Scores:
    spread = np.zeros(len(table.ids), np.float32)
    spread[rows] = values
    for link, shares in (("after", BEFORE_SHARES), ("before", AFTER_SHARES)):
        reached = rows
        for share in shares:
            reached = table[link][reached]
            spread[reached] = np.maximum(spread[reached], share * values)
    return spread


def _by_meaning(table: Table, similarity: Scores) -> Scores:
    """Its own, that of the question that it replies to, and the best in its conversation."""
    conversation = table["conversation"]
    best = np.zeros(conversation.max() + 1, np.float32)
    np.maximum.at(best, conversation, similarity)
    around = np.where(conversation == NOWHERE, similarity, best[conversation])
    asked = ((similarity - similarity.mean()) * table["asks"])[table["before"]]
    return MEANING * similarity + MEANING_OF_QUESTION_BEFORE * asked + MEANING_OF_CONVERSATION * around


def _likely_anyway(table: Table, today: date) -> Scores:
    """Statements that say more, and newer ones. A document that stands alone, such as a fact, is short on purpose."""
    length = np.log1p(table["length"])
    length = np.where(table["conversation"] == NOWHERE, np.maximum(length, length.mean()), length)
    age = np.maximum(today.toordinal() - table["day"], 0)
    return LENGTH * length + ASKS * table["asks"] + RECENT * RECENT_DAYS / (RECENT_DAYS + age)


def _said_in(table: Table, days: list[Span], *, or_after: int = 0) -> Mask:
    found = np.zeros(len(table.ids), np.bool_)
    for span in set(days):
        found |= (table["day"] >= span.first.toordinal()) & (table["day"] <= span.last.toordinal() + or_after)
    return found


def _about(table: Table, days: list[Span]) -> Mask:
    """Rows that speak of those days. "Last year" is too wide to be about one day of it."""
    found = np.zeros(len(table.ids), np.bool_)
    rows, firsts, lasts = table.days_named.T
    for span in set(days):
        first, last = span.first.toordinal(), span.last.toordinal()
        found[rows[(firsts <= last) & (lasts >= first) & (lasts - firsts <= max(last - first, SOON_DAYS))]] = True
    return found


def _best(table: Table, scores: Scores, limit: int) -> NDArray[np.intp]:
    """Marks down repeats, so that a thousand "I'm dizzy" can't hide what helps with it."""
    rows = np.flatnonzero(table["present"])
    if len(rows) > (pool := max(POOL, limit)):
        rows = rows[np.argpartition(-scores[rows], pool)[:pool]]
    rows = rows[np.lexsort((-rows, -scores[rows], table["wording"][rows]))]
    wording = table["wording"][rows]
    scores[rows] += REPEATED * np.log1p(np.arange(len(rows)) - np.searchsorted(wording, wording))
    return rows[np.lexsort((-rows, -scores[rows]))[:limit]]
