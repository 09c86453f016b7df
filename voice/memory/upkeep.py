"""Work that can wait: tidying a call once it is over, following the journal, and deleting old transcripts."""

from datetime import timedelta

from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from accounts.batches import Batches
from accounts.models import User
from symptoms.language.reports import Kind
from symptoms.models import Source
from voice.memory.forgetting import forget_rehearsals
from voice.memory.language.shapes import FactKind
from voice.memory.models import CallSummary, Retention
from voice.memory.passages import add_passage, pieces, retire
from voice.memory.services import lock_memory
from voice.memory.summaries import reindex_summaries
from voice.thread.models import UNDECIDED, Call, Mode, Speaker, Turn
from voice.thread.outcomes import Action
from voice.thread.recollections import Origin

ABANDONED_AFTER = timedelta(minutes=30)
THREAD_LAPSES_AFTER = timedelta(days=90)
BATCH = 500


def untidy_calls() -> QuerySet[Call]:
    """Including those that never ended, and those that were resumed after being tidied."""
    over = Q(ended_at__isnull=False) | Q(active_at__lt=timezone.now() - ABANDONED_AFTER)
    return Call.objects.filter(
        over, Q(summary=None) | Q(summary__written_at__lt=F("active_at")), mode=Mode.JOURNAL, owner__erasing_at=None
    )


@transaction.atomic
def tidy_call(*, call: Call) -> None:
    """Harmless to repeat. A call whose last turns are still undecided is left for the sweeper."""
    memory = lock_memory(call.owner)
    if call.turns.filter(UNDECIDED).exists():
        return
    summary, _ = call.owner.call_summaries.update_or_create(call=call, defaults={"written_at": timezone.now()})
    if memory.enabled:
        turns = call.turns.filter(speaker=Speaker.PATIENT).iterator()
        saved = {each.entry_id for turn in turns for each in turn.outcome.changes if each.action == Action.SAVED}
        summary.entries.add(*call.owner.entries.filter(pk__in=saved).only("pk"))
        _tidy_facts(call)
        reindex_summaries(call.owner.call_summaries.filter(pk=summary.pk))


def tidy_call_before(*, turn: Turn) -> None:
    """It may have dropped a minute ago, and not yet count as abandoned."""
    others = turn.owner.turns.filter(speaker=Speaker.PATIENT).exclude(call=turn.call_id).exclude(call=None)
    last = others.order_by("-sequence").first()
    if last and last.call and not turn.owner.call_summaries.filter(call=last.call).exists():
        tidy_call(call=last.call)


def _tidy_facts(call: Call) -> None:
    facts = call.owner.facts.filter(current=True)
    long_ago = timezone.now() - THREAD_LAPSES_AFTER
    lapsed = facts.filter(Q(due_on=None) | Q(due_on__lt=long_ago.date()), kind=FactKind.THREAD, said_at__lt=long_ago)
    retire(call.owner.passages.filter(fact__in=lapsed))
    lapsed.update(current=False, open=False)
    # An older copy of the same words is needed only to find its turn, should the fact be forgotten.
    for fact in facts.filter(call=call):
        call.owner.facts.filter(kind=fact.kind, subject=fact.subject, text=fact.text, current=False, turn=None).delete()


@transaction.atomic
def index_notes(*, owner: User) -> None:
    """Other entries are found by name. A note has only its words, and may have come from a form or the API."""
    if not lock_memory(owner).enabled:
        return
    owner.passages.filter(entry__updated_at__gt=F("indexed_at"), searchable=True).delete()
    notes = owner.entries.filter(kind=Kind.NOTE, passages=None).exclude(quote="")
    # A spoken note is in the index already, as its turn or its facts, for as long as those are kept.
    for note in notes.exclude(source__in=[Source.VOICE, Source.TEXT]).order_by("-at")[:BATCH]:
        for text in pieces(note.quote):
            add_passage(owner=owner, origin=Origin.NOTE, text=text, said_at=note.at, vectors={}, entry=note)


def follow_the_journal() -> None:
    """So that the words of a changed or deleted entry don't linger in the index."""
    stale = CallSummary.objects.filter(entries__updated_at__gt=F("indexed_at"))
    for summary in Batches().one_by_one(stale.select_related("owner").distinct()[:BATCH]):
        with transaction.atomic():
            lock_memory(summary.owner)
            reindex_summaries(summary.owner.call_summaries.filter(pk=summary.pk))


def delete_old_transcripts() -> int:
    """A batch for each length of retention. Facts, summaries and entries keep their own words."""
    deleted = 0
    for days in filter(None, Retention.values):
        chosen = Q(owner__memory__retention=days)
        if days == Retention.USUAL:
            chosen |= Q(owner__memory=None)
        expiry = timezone.now() - timedelta(days)
        forget_rehearsals(Call.objects.filter(chosen, mode=Mode.REHEARSAL, active_at__lt=expiry))
        old = Turn.objects.filter(chosen, spoken_at__lt=expiry).exclude(UNDECIDED)
        old = old.exclude(call__in=untidy_calls())  # a summary is made from the turns
        batch = list(old.order_by().values_list("pk", flat=True)[:BATCH])
        Turn.objects.filter(pk__in=batch).delete()
        deleted += len(batch)
    return deleted
