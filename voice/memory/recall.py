"""Gathers what was said before, and picks the little that matters now."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime

from accounts.models import User
from voice.memory.indexes import index_of
from voice.memory.language.reader import read_for_memory
from voice.memory.language.shapes import Ask
from voice.memory.models import Memory, Passage
from voice.memory.search import relevance
from voice.memory.search.index import Hit, Id
from voice.memory.search.vectors import Embed, meaning_of
from voice.memory.selectors import recollection_of
from voice.memory.services import memory_of
from voice.thread.recollections import Recollection

GATHERED, GATHERED_TO_FORGET = 24, 200
SHOWN_TO_A_MODEL = 8
MOST_SELECTED, MOST_CHARACTERS = 4, 700
RELEVANT = 0.5  # a probability


@dataclass(frozen=True)
class Candidates:
    chosen: tuple[Passage, ...] = ()  # by the local decider, best first
    others: tuple[Passage, ...] = ()

    @property
    def for_a_model(self) -> tuple[Passage, ...]:
        return (*self.chosen, *self.others)[:SHOWN_TO_A_MODEL]

    def select(self, likelihood: Mapping[str, float] | None = None) -> list[Passage]:
        """`likelihood` is a model's view, by passage id. Where it has none, the local choice stands."""
        likelihood = likelihood or {}
        kept = [each for each in self.chosen if likelihood.get(str(each.pk), RELEVANT) >= RELEVANT]
        added = [each for each in self.others if likelihood.get(str(each.pk), 0) >= RELEVANT]
        return _within_budget([*kept, *added])


def recall(
    *,
    memory: Memory,
    text: str,
    now: datetime,
    asking: bool = True,
    ignoring: Collection[int] = (),
    embed: Embed = meaning_of,
) -> Candidates:
    """`asking` looks for the answer to a question. Otherwise it looks for whatever bears on an ordinary turn."""
    hits, found = _gather(memory, text, now, GATHERED + len(ignoring), embed)
    hits = [hit for hit in hits if hit.id not in ignoring]
    judge = relevance.answers if asking else relevance.bears_on
    chosen = [found[hit.id] for hit in judge(text, hits, _texts(found))]
    return Candidates(tuple(chosen), tuple(found[hit.id] for hit in hits if found[hit.id] not in chosen))


def all_about(*, memory: Memory, text: str, now: datetime) -> Candidates:
    """For forgetting, which must be thorough before it is quick."""
    hits, found = _gather(memory, text, now, GATHERED_TO_FORGET, meaning_of)
    return Candidates(tuple(found[hit.id] for hit in relevance.answers(text, hits, _texts(found), read_all=True)))


def anticipate(*, owner: User, text: str, now: datetime) -> list[Recollection]:
    """For a turn that is still being spoken. Nothing is written."""
    reading = read_for_memory(text, now=now.astimezone(owner.zone))
    if reading.ask != Ask.RECALL or not (memory := memory_of(owner)).enabled:
        return []
    return [recollection_of(each, owner) for each in recall(memory=memory, text=reading.asked_in, now=now).select()]


def _gather(memory: Memory, text: str, now: datetime, limit: int, embed: Embed) -> tuple[list[Hit], dict[Id, Passage]]:
    owner = memory.owner
    with index_of(memory) as index:
        while True:
            hits = index.search(text, today=now.astimezone(owner.zone).date(), limit=limit, embed=embed)
            rows = owner.passages.filter(pk__in=[hit.id for hit in hits], searchable=True, entry__deleted_at=None)
            found: dict[Id, Passage] = {passage.pk: passage for passage in rows.defer("vector")}
            if not (gone := [hit.id for hit in hits if hit.id not in found]):
                return hits, found
            index.remove(gone)


def _texts(found: dict[Id, Passage]) -> dict[Id, str]:
    return {pk: passage.text for pk, passage in found.items()}


def _within_budget(passages: Iterable[Passage]) -> list[Passage]:
    kept: dict[str, Passage] = {}
    for passage in passages:
        fits = not kept or sum(map(len, kept)) + len(passage.text) <= MOST_CHARACTERS
        if fits and len(kept) < MOST_SELECTED:
            kept.setdefault(passage.text.casefold(), passage)
    return list(kept.values())
