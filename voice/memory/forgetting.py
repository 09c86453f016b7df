"""Forgetting takes the words out of the transcript too, so there is nothing left to learn them from again."""

import re
from collections.abc import Iterable
from functools import reduce
from operator import or_

from django.conf import settings
from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.utils.module_loading import import_string

from accounts.models import User
from symptoms.language.reports import Kind
from symptoms.services import discard_entry
from voice.engines.speech.pronunciation import sentences
from voice.memory.models import Fact, Passage
from voice.memory.passages import without
from voice.memory.search.vectors import EMBEDDER
from voice.memory.services import drop_copies
from voice.memory.summaries import reindex_summaries
from voice.providers.attempts import ReplyAttempt
from voice.thread.models import OUTCOME, Call, Speaker, Turn
from voice.thread.outcomes import Outcome

MOST_REPLIES = 8  # in a row; a full-duplex model's reply can come in pieces
_NAME = re.compile(r"(?<=[a-z,] )(?!\w+day\b)[A-Z][a-z]{2,}|(?<=Dr\. )[A-Z][a-z]+")


@transaction.atomic
def forget_fact(*, fact: Fact) -> None:
    """With all that was said before on its subject, or an older fact would take its place."""
    owner = fact.owner
    drop_copies(owner)
    same = owner.facts.filter(kind=fact.kind, subject=fact.subject)
    calls = list(same.values_list("call", flat=True))
    _erase_replies_that_used(owner, owner.passages.filter(fact__in=same))
    _erase_replies_that_used(owner, owner.passages.filter(summary__call__in=calls))
    for each in same:
        _erase_replies_that_name(each)
        forget_in_rehearsals(owner=owner, about=each.quote)
        if each.turn:
            erase_words(turn=each.turn, words=each.quote)
        # "I have POTS and EDS" is the quotation of both.
        owner.facts.filter(said_at=each.said_at, quote=each.quote).update(quote=F("text"))
    same.delete()
    reindex_summaries(owner.call_summaries.filter(call__in=calls))


@transaction.atomic
def forget_turn(*, turn: Turn) -> None:
    drop_copies(turn.owner)
    for fact in turn.facts.all():
        forget_fact(fact=fact)
    _erase_replies_that_used(turn.owner, turn.passages.all())
    turn.passages.all().delete()
    turn.refresh_from_db()
    erase_words(turn=turn, words=turn.text)


@transaction.atomic
def forget_passages(*, owner: User, passages: Iterable[Passage]) -> None:
    drop_copies(owner)
    for pk in [passage.pk for passage in passages]:
        row = owner.passages.filter(pk=pk)
        if (passage := row.first()) is None:
            continue  # it went with an earlier one
        _erase_replies_that_used(owner, row)
        if passage.fact:
            forget_fact(fact=passage.fact)
        elif passage.turn:
            _forget_part(passage.turn, passage)
        elif passage.summary:
            forget_call(call=passage.summary.call)
        else:
            _unindex_notes(row)


@transaction.atomic
def forget_call(*, call: Call) -> None:
    owner = call.owner
    drop_copies(owner)
    _erase_replies_that_used(owner, owner.passages.filter(Q(turn__call=call) | Q(summary__call=call)))
    _forget_requests(call.turns.all())
    call.turns.all().delete()
    forget_rehearsals(owner.calls.filter(pk=call.pk))
    for fact in call.facts.all():
        forget_fact(fact=fact)
    summaries = owner.call_summaries.filter(call=call)
    for summary in summaries:
        summary.entries.clear()
    reindex_summaries(summaries)


@transaction.atomic
def forget_everything(*, owner: User) -> None:
    drop_copies(owner)
    owner.passages.filter(entry=None).delete()
    _unindex_notes(owner.passages.all())
    owner.facts.all().delete()
    owner.call_summaries.all().delete()
    _forget_requests(owner.turns.all())
    owner.turns.all().delete()
    owner.calls.update(working_memory_json={})
    forget_rehearsals(owner.calls.all())


def forget_rehearsals(calls: QuerySet[Call]) -> None:
    import_string(settings.REHEARSALS_FORGET_CALLS)(calls)


def forget_in_rehearsals(*, owner: User, about: str) -> bool:
    """Their lines are in no index, so no search finds them. True if any told of it."""
    return import_string(settings.REHEARSALS_FORGET_ABOUT)(owner, about)


def erase_words(*, turn: Turn, words: str) -> None:
    """And whatever repeats them: Juno's reply, what was decided, and a note that is nothing but those words."""
    notes = turn.owner.entries.filter(kind=Kind.NOTE, source_key__startswith=f"turn:{turn.pk}:")
    for note in notes:
        if note.quote in words or words in note.quote:
            discard_entry(entry=note)
    turn.text = without(turn.text, words)
    kept = Outcome(undoes=turn.outcome.undoes)
    turn.outcome_json = OUTCOME.dump_python(kept, mode="json")
    turn.save(update_fields=["text", "outcome_json"])
    _erase_replies_to(turn)
    _forget_requests(turn.owner.turns.filter(pk=turn.pk))


def _forget_requests(turns: QuerySet[Turn]) -> None:
    import_string(settings.ASSISTANT_FORGETS)(turns)


def _forget_part(turn: Turn, passage: Passage) -> None:
    """The turn's facts are about something else, and stay."""
    parts = sentences(passage.text)
    if not turn.facts.exists() or not all(part in turn.text for part in parts):
        forget_turn(turn=turn)
        return
    for part in parts:
        erase_words(turn=turn, words=part)
    passage.delete()


def _unindex_notes(passages: QuerySet[Passage]) -> None:
    """The notes stay in the journal. An empty passage keeps each from being indexed again."""
    passages.update(text="", vector=b"", embedder=EMBEDDER, searchable=False)


def _erase_replies_that_used(owner: User, passages: QuerySet[Passage]) -> None:
    for turn in owner.turns.filter(selections__passage__in=passages).distinct():
        _erase_replies_to(turn)


def _erase_replies_to(turn: Turn) -> None:
    turn.reply_attempts.all().delete()
    for later in turn.owner.turns.filter(call=turn.call_id, sequence__gt=turn.sequence)[:MOST_REPLIES]:
        if later.speaker != Speaker.JUNO:
            break
        later.text = ""
        later.save(update_fields=["text"])


def _erase_replies_that_name(fact: Fact) -> None:
    """A greeting, or a voice model, can bring a fact up at any time."""
    if names := [*_NAME.findall(fact.text), *filter(None, [fact.label])]:
        naming = reduce(or_, (Q(text__iregex=rf"(^|\W){re.escape(name)}s?(\W|$)") for name in names))
        fact.owner.turns.filter(naming, speaker=Speaker.JUNO, spoken_at__gte=fact.said_at).update(text="")
        ReplyAttempt.objects.filter(naming, turn__owner=fact.owner, recorded_at__gte=fact.said_at).delete()
