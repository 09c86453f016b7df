"""Memory's part in deciding a turn. Whatever fails here, the turn is still logged and the call goes on."""

import logging
from collections.abc import Mapping
from dataclasses import replace
from functools import cache, reduce
from itertools import islice

from django.db import transaction

from symptoms.language.reports import Intent, Kind, Reading
from voice.decisions.context import Situation
from voice.decisions.overlaps import refusal_for, without_generalities
from voice.decisions.past import Past
from voice.memory import forgetting, passages, selectors, services, upkeep
from voice.memory.language.reader import FORGETTING, read_for_memory
from voice.memory.language.shapes import Ask, FactKind, MemoryReading, Statement
from voice.memory.models import Passage
from voice.memory.recall import Candidates, all_about, recall
from voice.memory.search.vectors import meaning_of
from voice.thread.models import Turn
from voice.thread.outcomes import Action, Change, Outcome
from voice.thread.recollections import MemoryAct, Origin, Recollection, Remembering

logger = logging.getLogger(__name__)

FEWEST_WORDS = 3  # in something worth finding again
FRESH_TURNS = 6  # these are in a reply's context anyway
LOOK_BACK = 3  # turns, for what "that" means
_RECALLING = (Ask.RECALL, Ask.RECALL_ALL, Ask.LAST_CALL)
_NOT_JOURNAL_MATTER = (FactKind.CARE_TEAM, FactKind.PERSON, FactKind.PREFERENCE, FactKind.OTHER)
_MAY_TELL_SOMETHING = (Intent.NONE, Intent.DISCOURAGED, Intent.YES, Intent.NO, Intent.GOODBYE)
_FILLERS = (Intent.THANKS, Intent.YES, Intent.NO, Intent.WAIT, Intent.STOP)


class MemoryKeeper:
    """Making one runs the models, so do it outside any transaction."""

    def __init__(self, turn: Turn, situation: Situation, words: str) -> None:
        """`words` are the turn's, less any request to the assistant."""
        self._turn, self._owner, self._now = turn, turn.owner, situation.context.now
        self._words, self._past = words, situation.past
        self._meaning_of = cache(meaning_of)  # the same words are both kept and searched with
        self._reading, self._candidates, self._failed = MemoryReading(), Candidates(), False
        self._rest: list[str] = []
        self._refusal = ""
        self._vectors: passages.Vectors = {}
        self._memory = services.memory_of(self._owner)
        self._enabled = self._memory.enabled
        try:
            self._prepare(situation)
        except Exception:
            logger.exception("Could not search memory for turn %s", turn.pk)
            self._failed = True

    @property
    def for_a_model(self) -> dict[str, Recollection]:
        """Forgetting follows only from the patient's own words, so no model is asked about it."""
        shown = () if self._reading.ask in FORGETTING else self._candidates.for_a_model
        return {str(passage.pk): selectors.recollection_of(passage, self._owner) for passage in shown}

    @property
    def generalities(self) -> tuple[str, ...]:
        return self._reading.generalities

    @property
    def _taken_back(self) -> str:
        """Words of this same turn, as in "My sister has MS. Actually, forget that"."""
        if self._reading.ask != Ask.FORGET_THAT or not self._reading.about:
            return ""
        return self._reading.about if self._reading.about in self._words else self._words

    def words_for_the_journal(self, text: str) -> str:
        """Without the request, as "forget about my migraines" reports no migraine."""
        if self._taken_back:
            text = passages.without(text, self._taken_back)
        asks = self._reading.ask in (*FORGETTING, Ask.RECALL_ALL, Ask.LAST_CALL)
        text = passages.without(text, self._reading.asked_in) if asks else text
        return without_generalities(text, self.generalities)

    def without_needless_notes(self, reading: Reading) -> Reading:
        """The name of a clinic is for memory. It is no note in the journal, unless the patient asked for one."""
        statements = self._reading.statements
        only_facts = statements and not self._rest and all(each.kind in _NOT_JOURNAL_MATTER for each in statements)
        only_a_note = [report.kind for report in reading.reports] == [Kind.NOTE] and not reading.reports[0].entry_id
        unasked = only_a_note and reading.reports[0].quote == self._words.strip()
        return replace(reading, reports=()) if only_facts and unasked and not self._failed else reading

    def takes_back(self) -> Turn | None:
        """The turn that "forget that" is about."""
        if self._reading.ask != Ask.FORGET_THAT or self._reading.about:
            return None
        for earlier in islice(Past(self._turn).said_alongside(), LOOK_BACK):
            outcome = earlier.outcome
            said_something = outcome.changes or outcome.errands.done or outcome.memory or outcome.job_id
            if said_something or outcome.intent not in _FILLERS:
                return earlier if earlier.text else None
        return None

    def apply(self, outcome: Outcome, *, undone: Turn | None, likelihood: Mapping[str, float]) -> Outcome:
        """Inside the transaction that marks the turn as decided."""
        try:
            with transaction.atomic():
                act = self._apply(outcome.intent, undone, likelihood)
        except Exception:
            logger.exception("Could not write to memory for turn %s", self._turn.pk)
            act = MemoryAct.NONE if self._reading.ask == Ask.NONE else MemoryAct.FAILED
        if act == MemoryAct.FORGOTTEN:
            outcome = replace(outcome, changes=tuple(map(_unquoted, outcome.changes)))
        return replace(outcome, memory=Remembering(act=act, refusal=self._refusal))

    def _prepare(self, situation: Situation) -> None:
        if not self._words:
            return
        if self._turn.safety_level != "none":
            return  # words said in danger are never read back later
        reading = read_for_memory(self._words, now=self._now, question=situation.context.question)
        if reading.ask == Ask.FORGET_THAT and situation.awaits_an_answer:
            return  # it calls the request off
        statements = reading.statements or (self._carried_on() if reading.ask == Ask.NONE else ())
        self._reading = replace(reading, statements=tuple(filter(self._is_worth_keeping, statements)))
        if reading.ask == Ask.RECALL:
            self._refusal = refusal_for(self._words) or ""
        if self._enabled:
            self._rest = self._unclaimed_words()
            texts = [*self._rest, *(each.text for each in self._reading.statements)]
            self._vectors = passages.vectors_for(texts, self._meaning_of)
        if self._enabled or reading.ask == Ask.FORGET_ABOUT:
            self._candidates = self._gather()

    def _carried_on(self) -> tuple[Statement, ...]:
        """In "They moved it to the 28th", "it" is what the turn before told of."""
        last = next(self._past.said_alongside(), None)
        if not last or last.call_id != self._turn.call_id or last.outcome.memory.act != MemoryAct.REMEMBERED:
            return ()
        both = read_for_memory(f"{last.text.rstrip('.')}. {self._words}", now=self._now)
        return tuple(each for each in both.statements if each.quote in self._words and each.quote not in last.text)

    def _is_worth_keeping(self, statement: Statement) -> bool:
        """The end of a thread is a fact only if the thread was one."""
        ended = self._owner.facts.filter(kind=statement.kind, subject=statement.subject)
        return self._enabled and (not statement.closes or ended.exists())

    def _unclaimed_words(self) -> list[str]:
        claimed = [self._reading.asked_in, *(each.quote for each in self._reading.statements)]
        told = passages.pieces(reduce(passages.without, claimed, self._words))
        return [piece for piece in told if len(piece.split()) >= FEWEST_WORDS and not piece.endswith("?")]

    def _gather(self) -> Candidates:
        ask = self._reading.ask
        if ask == Ask.FORGET_ABOUT:
            return all_about(memory=self._memory, text=self._reading.about, now=self._now)
        if ask == Ask.RECALL_ALL:
            return Candidates(tuple(selectors.standing_facts(self._owner)))
        if ask == Ask.LAST_CALL:
            upkeep.tidy_call_before(turn=self._turn)
            return Candidates(tuple(selectors.last_summary(self._owner)))
        if ask in (Ask.FORGET_THAT, Ask.FORGET_ALL):
            return Candidates()
        asking = ask == Ask.RECALL
        fresh = [self._turn, *([] if asking else islice(self._past.alongside(), FRESH_TURNS))]
        return recall(
            memory=self._memory,
            text=self._reading.asked_in if asking else self._words,
            now=self._now,
            asking=asking,
            ignoring=selectors.passages_from(self._owner, fresh),
            embed=self._meaning_of,
        )

    def _apply(self, intent: Intent, undone: Turn | None, likelihood: Mapping[str, float]) -> MemoryAct:
        ask, turn = self._reading.ask, self._turn
        enabled = services.lock_memory(self._owner).enabled and self._enabled
        if turn.decided_revision:
            services.unlearn(turn=turn)
            turn.selections.all().delete()
        if ask in FORGETTING:
            return self._forget()
        if undone:
            only_remembered = undone.facts.exists() and not undone.outcome.changes
            services.unlearn(turn=undone)
            return MemoryAct.FORGOTTEN if only_remembered else MemoryAct.NONE
        if not enabled:
            return MemoryAct.NONE if ask == Ask.NONE else MemoryAct.SWITCHED_OFF
        rest = self._rest if intent in _MAY_TELL_SOMETHING else []
        services.learn(turn=turn, statements=self._reading.statements, rest=rest, vectors=self._vectors)
        self._select(self._candidates.select(likelihood))
        if ask in _RECALLING:
            return MemoryAct.FAILED if self._failed else MemoryAct.RECALL
        return MemoryAct.REMEMBERED if self._reading.statements else MemoryAct.NONE

    def _select(self, selected: list[Passage]) -> None:
        if not selected:
            return
        still_there = self._owner.passages.filter(pk__in=[each.pk for each in selected], searchable=True)
        for passage in filter(set(still_there.only("pk")).__contains__, selected):
            self._turn.selections.create(passage=passage)

    def _forget(self) -> MemoryAct:
        if self._reading.ask == Ask.FORGET_ALL:
            return MemoryAct.FORGET_ALL
        if self._failed:
            return MemoryAct.FAILED
        if self._taken_back:
            forgetting.erase_words(turn=self._turn, words=self._taken_back)
            return MemoryAct.FORGOTTEN
        # A summary only repeats other things, and follows them.
        found = [each for each in self._candidates.chosen if each.origin != Origin.SUMMARY]
        target = self.takes_back()
        if target and target.outcome.memory.act == MemoryAct.RECALL:
            found, target = _read_back_for(target), None
            if len({each.said_at for each in found}) > 1:
                return MemoryAct.FORGET_ALL  # "that" could be any of them, so the patient picks on the page
        about = self._reading.about if self._reading.ask == Ask.FORGET_ABOUT else ""
        rehearsed = forgetting.forget_in_rehearsals(owner=self._owner, about=about)
        if not (found or target or rehearsed):
            return MemoryAct.NOTHING_TO_FORGET
        if target:
            forgetting.forget_turn(turn=target)
        forgetting.forget_passages(owner=self._owner, passages=found)
        if self._reading.ask == Ask.FORGET_ABOUT:
            forgetting.erase_words(turn=self._turn, words=self._reading.asked_in)
        return MemoryAct.FORGOTTEN


def _read_back_for(question: Turn) -> list[Passage]:
    selected = [each.passage for each in question.selections.select_related("passage")]
    return [each for each in selected if each.origin == selected[0].origin]


def _unquoted(change: Change) -> Change:
    return replace(change, entry=replace(change.entry, quote="")) if change.action == Action.REMOVED else change
