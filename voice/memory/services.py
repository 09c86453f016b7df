"""What Juno learns, and the patient's choices about it."""

import re
from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from voice.memory.language.reader import read_for_memory
from voice.memory.language.shapes import FactKind, Statement
from voice.memory.models import Fact, Memory
from voice.memory.passages import Vectors, add_passage, retire, vectors_for
from voice.memory.summaries import reindex_summaries
from voice.thread.models import Turn
from voice.thread.notify import nudge_open
from voice.thread.recollections import Origin


def memory_of(owner: User) -> Memory:
    memory = Memory.objects.filter(owner=owner).first() or Memory()
    memory.owner = owner  # or it would be read again
    return memory


def lock_memory(owner: User) -> Memory:
    """Held until the transaction ends."""
    return Memory.objects.select_for_update().get_or_create(owner=owner)[0]


def drop_copies(owner: User) -> None:
    """Tells every process, and every call under way, to let go of what it has read from this memory."""
    memory = lock_memory(owner)
    memory.generation += 1
    memory.save(update_fields=["generation"])
    nudge_open(owner.calls.all())


@transaction.atomic
def choose(*, owner: User, enabled: bool, retention: int) -> None:
    memory = lock_memory(owner)
    switched_off = memory.enabled and not enabled
    memory.enabled, memory.retention = enabled, retention
    memory.full_clean()
    memory.save()
    if switched_off:
        drop_copies(owner)


def learn(*, turn: Turn, statements: Iterable[Statement], rest: Iterable[str], vectors: Vectors) -> None:
    """A fact stands for its words in the index, and only the `rest` of the turn is indexed as such.

    That way, superseding or forgetting a fact leaves nothing for a search to find. Call it under `lock_memory`.
    """
    for statement in statements:
        known = _of_someone_known(turn.owner, statement)
        _settle(_new_fact(turn.owner, known, turn.spoken_at, turn), vectors)
    for text in rest:
        links = {"turn": turn, "conversation": str(turn.call_id or "")}
        add_passage(owner=turn.owner, origin=Origin.TURN, text=text, said_at=turn.spoken_at, vectors=vectors, **links)


@transaction.atomic
def remember(*, owner: User, statement: Statement, said_at: datetime, vectors: Vectors) -> None:
    """For something said outside the thread, which the patient has confirmed. Repeating it is harmless."""
    if lock_memory(owner).enabled and not knows(owner, statement, said_at=said_at):
        _settle(_new_fact(owner, _of_someone_known(owner, statement), said_at), vectors)


def knows(owner: User, statement: Statement, *, said_at: datetime) -> bool:
    """Whether it was learned from those very words, whatever has corrected or superseded it since."""
    subjects = {statement.subject, _of_someone_known(owner, statement).subject}
    return owner.facts.filter(kind=statement.kind, subject__in=subjects, said_at=said_at).exists()


@transaction.atomic
def unlearn(*, turn: Turn) -> None:
    """For a turn that was revised or taken back. The facts that it superseded hold again."""
    lock_memory(turn.owner)
    turn.passages.all().delete()
    for fact in turn.facts.all():
        fact.delete()
        _settle(fact, {})


def correct_fact(*, fact: Fact, text: str) -> None:
    fact.text, fact.corrected_at = text, timezone.now()
    if fact.kind == FactKind.THREAD:
        _reread_thread(fact)
    fact.full_clean()
    vectors = vectors_for([text])
    with transaction.atomic():
        drop_copies(fact.owner)
        changes = {name: getattr(fact, name) for name in ("text", "corrected_at", "label", "due_on", "open")}
        fact.owner.facts.filter(pk=fact.pk).update(**changes)
        retire(fact.passages.all())
        _settle(fact, vectors)
        reindex_summaries(fact.owner.call_summaries.filter(call=fact.call_id))


def _reread_thread(fact: Fact) -> None:
    """A greeting must not ask about the old day."""
    statements = read_for_memory(fact.text, now=timezone.now().astimezone(fact.owner.zone)).statements
    thread = next((each for each in statements if each.kind == FactKind.THREAD), None)
    fact.label, fact.due_on = (thread.label, thread.due_on) if thread else ("", None)
    fact.open = bool(thread and not thread.closes)


def _of_someone_known(owner: User, statement: Statement) -> Statement:
    """With one sister known, "my sister moved" is about her, and supersedes where she lived."""
    relation, _, aspect = statement.subject.partition(": ")
    if statement.kind != FactKind.PERSON or " " in relation:
        return statement
    named = owner.facts.filter(kind=FactKind.PERSON, current=True, subject__startswith=f"{relation} ")
    people = {subject.partition(": ")[0] for subject in named.values_list("subject", flat=True)}
    if len(people) != 1 or not named.filter(subject__endswith=f": {aspect}").exists():
        return statement
    who = people.pop()
    name = who.removeprefix(relation).title()
    text = re.sub(rf"\b{re.escape(relation)}\b", lambda word: word[0] + name, statement.text, count=1)
    return replace(statement, subject=f"{who}: {aspect}", text=text)


def _new_fact(owner: User, statement: Statement, said_at: datetime, turn: Turn | None = None) -> Fact:
    same = owner.facts.filter(kind=statement.kind, subject=statement.subject)
    asked_already = same.filter(current=True, open=False, due_on=statement.due_on).exists()
    return owner.facts.create(
        kind=statement.kind,
        subject=statement.subject,
        text=statement.text,
        quote=statement.quote,
        label=statement.label,
        due_on=statement.due_on,
        open=statement.kind == FactKind.THREAD and not (statement.closes or asked_already),
        said_at=said_at,
        turn=turn,
        call=turn.call if turn else None,
    )


def _settle(like: Fact, vectors: Vectors) -> None:
    """Of the facts on one subject, the newest is current, and only that one can be found."""
    owner = like.owner
    same = owner.facts.filter(kind=like.kind, subject=like.subject)
    newest = same.first()
    if newest and newest.said_at == like.said_at:
        newest = same.filter(pk=like.pk).first() or newest  # the later of two in one turn
    if newest is None:
        return
    older = same.filter(current=True).exclude(pk=newest.pk)
    retire(owner.passages.filter(fact__in=older))
    older.update(current=False)
    same.filter(pk=newest.pk).update(current=True)
    if not newest.passages.filter(searchable=True).exists():
        links = {"fact": newest, "conversation": str(newest.call_id or "")}
        add_passage(owner=owner, origin=Origin.FACT, text=newest.text, said_at=newest.said_at, vectors=vectors, **links)
