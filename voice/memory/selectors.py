from collections.abc import Iterable
from dataclasses import replace
from itertools import zip_longest

from django.db.models import QuerySet

from accounts.models import User
from voice.memory.language.shapes import FactKind
from voice.memory.models import Passage
from voice.memory.services import memory_of
from voice.memory.summaries import words_of
from voice.thread.models import Speaker, Turn
from voice.thread.outcomes import Outcome
from voice.thread.recollections import Origin, Recollection

BACKGROUND_FACTS = 12


def outcome_of(turn: Turn) -> Outcome:
    """With the words of what it learned and recalled, as far as those are still remembered."""
    outcome = turn.outcome
    selected = turn.selections.select_related("passage").defer("passage__vector")
    recalled = [recollection_of(selection.passage, turn.owner) for selection in selected]
    learned = tuple(turn.facts.values_list("text", flat=True))
    memory = replace(outcome.memory, learned=learned, recalled=tuple(each for each in recalled if each.text))
    return replace(outcome, memory=memory)


def recollection_of(passage: Passage, owner: User) -> Recollection:
    text = words_of(passage.summary) if passage.summary else passage.text
    return Recollection(origin=Origin(passage.origin), text=text, on=passage.said_at.astimezone(owner.zone).date())


def passages_from(owner: User, turns: Iterable[Turn]) -> set[int]:
    """The ids of those that hold their words, or the facts that they told."""
    said = [turn.pk for turn in turns if turn.speaker == Speaker.PATIENT]
    ids = owner.passages.values_list("pk", flat=True)
    return set(ids.filter(turn__in=said).union(ids.filter(fact__turn__in=said), all=True))


def background(owner: User) -> list[Recollection]:
    """What a voice model starts with, most useful first."""
    if not memory_of(owner).enabled:
        return []
    return [recollection_of(passage, owner) for passage in [*last_summary(owner), *standing_facts(owner)]]


def standing_facts(owner: User) -> list[Passage]:
    """The newest of each kind in turn, so that one kind can't crowd out the others."""
    facts = owner.passages.filter(searchable=True).order_by("-said_at").defer("vector")
    kinds = [facts.filter(fact__in=owner.facts.filter(kind=kind))[:BACKGROUND_FACTS] for kind in FactKind]
    return [passage for row in zip_longest(*kinds) for passage in row if passage][:BACKGROUND_FACTS]


def last_summary(owner: User) -> QuerySet[Passage]:
    return owner.passages.filter(summary__owner=owner).order_by("-said_at")[:1]
