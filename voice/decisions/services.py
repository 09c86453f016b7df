"""The decision after each turn: what is there to log, and which history matters next?"""

import logging
from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta

from django.db import InterfaceError, OperationalError, transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from accounts.models import User
from symptoms.language.reader import read
from symptoms.language.reports import Intent, Kind, Reading, Report
from symptoms.terms import remember_term
from voice.decisions.answers import Settled, settle
from voice.decisions.context import earlier_turns, situation_of
from voice.decisions.journal_writer import JournalWriter
from voice.memory.history import select_history
from voice.thread.models import OUTCOME, UNDECIDED, Speaker, Turn
from voice.thread.outcomes import Action, Change, Outcome, Question, Topic

logger = logging.getLogger(__name__)

MOST_FAILURES = 3
STALE_AFTER = timedelta(seconds=3)
UNDO_DEPTH = 20


def decide_in_order(*, owner: User) -> Iterator[Turn]:
    """Decides the patient's waiting turns, oldest first, and yields each once it is committed.

    Any number of workers may run this at once: each reads the oldest turn, and only one can claim it.
    """
    while turn := owner.turns.filter(UNDECIDED).first():
        decided = _attempt(turn) if turn.failures < MOST_FAILURES else _apply(turn, _as_note(turn), None)
        if decided:
            yield turn


def patients_with_stale_turns() -> set[int]:
    stale = Turn.objects.filter(UNDECIDED, updated_at__lt=timezone.now() - STALE_AFTER)
    return set(stale.order_by().values_list("owner_id", flat=True))


def _attempt(turn: Turn) -> bool:
    try:
        situation = situation_of(turn)
        reading = read(turn.text, situation.context)  # no transaction is open while the model runs
        return _apply(turn, settle(reading, situation.question, situation.context), situation.question)
    except (OperationalError, InterfaceError):
        raise  # the database is away, which is not this turn's fault; the sweeper comes back to it
    except Exception:
        logger.exception("Could not decide turn %s", turn.pk)
        _unchanged(turn).filter(failures=turn.failures).update(failures=F("failures") + 1)
        return False


def _as_note(turn: Turn) -> Settled:
    return Settled(Reading(reports=(Report(kind=Kind.NOTE, name="note", at=turn.spoken_at, quote=turn.text),)))


def _unchanged(turn: Turn) -> QuerySet[Turn]:
    """Empty once the turn has been revised, or decided by another worker."""
    return turn.owner.turns.filter(pk=turn.pk, revision=turn.revision, decided_revision=turn.decided_revision)


@transaction.atomic
def _apply(turn: Turn, settled: Settled, question: Question | None) -> bool:
    if not _unchanged(turn).update(decided_revision=turn.revision):
        return False
    outcome = replace(_write(turn, settled), answers=question)
    if term := settled.learned:
        remember_term(owner=turn.owner, kind=term.kind, words=term.words, name=term.name)
    if turn.failures < MOST_FAILURES:
        reported = [change.entry for change in outcome.changes if change.leaves_entry]
        history = select_history(owner=turn.owner, reported=reported, topics=settled.reading.topics, now=turn.spoken_at)
        outcome = replace(outcome, history=tuple(history))
    turn.owner.turns.filter(pk=turn.pk).update(outcome_json=OUTCOME.dump_python(outcome, mode="json"))
    return True


def _write(turn: Turn, settled: Settled) -> Outcome:
    reading, writer = settled.reading, JournalWriter(turn)
    undone = _last_undoable(turn) if reading.intent == Intent.UNDO and not reading.retracted else None
    changes: list[Change] = writer.revert(undone.outcome.changes) if undone else []
    removed = [writer.remove(entry_id) for entry_id in reading.retracted]
    written = [writer.write(report) for report in reading.reports]
    changes += [change for change in removed + written if change]
    doubts = [
        Question(Topic(doubt.kind), change.entry_id, doubt.heard, doubt.suggestion)
        for doubt in reading.doubts
        if (change := written[doubt.report])
    ]
    return Outcome(
        changes=(*changes, *writer.leftovers(changes)),
        intent=reading.intent,
        doubts=tuple(filter(None, [settled.follow_up, *doubts])),
        undoes=undone.sequence if undone else None,
    )


def _last_undoable(turn: Turn) -> Turn | None:
    """Saying "undo" again goes further back; it never redoes."""
    undone = set()
    for earlier in earlier_turns(turn).filter(speaker=Speaker.PATIENT)[:UNDO_DEPTH]:
        outcome = earlier.outcome
        if outcome.undoes is not None:
            undone.add(outcome.undoes)
        changed = any(change.action in (Action.SAVED, Action.CHANGED, Action.REMOVED) for change in outcome.changes)
        only_undid = outcome.undoes is not None and all(change.action != Action.SAVED for change in outcome.changes)
        if changed and not only_undid and earlier.sequence not in undone:
            return earlier
    return None
