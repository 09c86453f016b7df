"""The decision after each turn: what is there to log, and which history matters next?"""

import logging
from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta
from functools import partial
from itertools import islice

from django.conf import settings
from django.db import InterfaceError, OperationalError, transaction
from django.db.models import F, QuerySet
from django.utils import timezone
from django.utils.module_loading import import_string

from accounts.locks import lock_person
from accounts.models import User
from symptoms.language.reader import read
from symptoms.language.reports import Context, Intent, Kind, Reading, Report
from symptoms.language.requests.habits import with_new_habits
from symptoms.language.requests.shapes import Requests
from symptoms.terms import remember_term
from voice.decisions.answers import Settled, settle
from voice.decisions.context import Situation, situation_of
from voice.decisions.errands.runner import ErrandRunner, requests_in
from voice.decisions.handover import Handover, handover_of
from voice.decisions.hosted.decider import Decision, consult, may_be_consulted
from voice.decisions.hosted.lease import Leased, under_lease
from voice.decisions.hosted.prompts import Case
from voice.decisions.hosted.verdict import raised
from voice.decisions.journal_writer import JournalWriter
from voice.decisions.overlaps import with_generalities_noted
from voice.decisions.past import Past
from voice.decisions.remembering import MemoryKeeper
from voice.memory.conductor.answers import as_an_answer
from voice.memory.history import gather_candidates, select_history
from voice.thread.models import OUTCOME, UNDECIDED, Decider, Turn
from voice.thread.outcomes import Action, Change, Outcome, Question, Topic
from voice.thread.recollections import MemoryAct

logger = logging.getLogger(__name__)

MOST_FAILURES = 3
STALE_AFTER = timedelta(seconds=3)
UNDO_DEPTH = 20


def decide_in_order(*, owner: User) -> Iterator[Turn]:
    """Decides the patient's waiting turns, oldest first, and yields each once it is committed.

    Any number of workers may run this at once: each reads the oldest turn, and only one can claim it. While one
    waits for the hosted decider, the others leave this patient to it.
    """
    waiting = owner.turns.filter(UNDECIDED)
    while turn := waiting.select_related("call").first():
        try:
            decided = _attempt(turn) if turn.failures < MOST_FAILURES else _keep_as_note(turn)
        except Leased:
            return
        if decided:
            yield turn
        if not waiting.exists():  # usually none is, and this costs less than reading the next
            return


def patients_with_stale_turns() -> set[int]:
    stale = Turn.objects.filter(UNDECIDED, updated_at__lt=timezone.now() - STALE_AFTER)
    return set(stale.order_by().values_list("owner_id", flat=True))


def _attempt(turn: Turn) -> bool:
    try:
        return _decide(turn)
    except User.DoesNotExist:
        return False  # erased meanwhile, and the turn too
    except (OperationalError, InterfaceError, Leased):
        raise  # the database is away or the turn is taken, which is not its fault; the sweeper comes back to it
    except Exception:
        logger.exception("Could not decide turn %s", turn.pk)
        _unchanged(turn).filter(failures=turn.failures).update(failures=F("failures") + 1)
        return False


def _decide(turn: Turn) -> bool:
    """No transaction is open while a model runs, here or at the provider."""
    situation = situation_of(turn)
    handover = handover_of(turn, situation)
    words = handover.rest if handover else turn.text
    keeper = MemoryKeeper(turn, situation, words)
    requests = requests_in(turn, keeper.words_for_the_journal(words), situation)
    local = with_new_habits(read(requests.rest, situation.context), requests, words, situation.context)
    local = with_generalities_noted(local, keeper.generalities, situation.context.now)
    apply = partial(_apply, turn, situation=situation, requests=requests, keeper=keeper, handover=handover)
    if not may_be_consulted(turn.owner):
        return apply(Decision(local, Decider.LOCAL))
    case = Case(
        text=requests.rest,
        whole_turn=turn.text,
        context=situation.context,
        local=local,
        candidates=_candidates(turn, local),
        recollections=keeper.for_a_model,
    )
    return under_lease(turn, lambda: apply(consult(turn, case)))


def _candidates(turn: Turn, local: Reading) -> tuple[Report, ...]:
    found = gather_candidates(owner=turn.owner, reported=local.reports, topics=local.topics, now=turn.spoken_at)
    own = {change.entry_id for change in turn.outcome.changes}  # from an earlier revision
    return tuple(entry for entry in found if entry.entry_id not in own)


def _keep_as_note(turn: Turn) -> bool:
    note = Report(kind=Kind.NOTE, name="note", at=turn.spoken_at, quote=turn.text)
    situation = Situation(Context(now=turn.spoken_at), Past(turn))
    return _apply(turn, Decision(Reading(reports=(note,)), Decider.LOCAL), situation, Requests(rest=turn.text), None)


def _unchanged(turn: Turn) -> QuerySet[Turn]:
    """Empty once the turn has been revised, or decided by another worker."""
    return turn.owner.turns.filter(pk=turn.pk, revision=turn.revision, decided_revision=turn.decided_revision)


@transaction.atomic
def _apply(
    turn: Turn,
    decision: Decision,
    situation: Situation,
    requests: Requests,
    keeper: MemoryKeeper | None,
    handover: Handover | None = None,
) -> bool:
    # The thread's lock comes before any row's, as it does in a job, or the two could wait for each other.
    lock_person(turn.owner)
    if not _unchanged(turn).update(decided_revision=turn.revision, decided_by=decision.by, asked_at=None):
        return False
    row = turn.owner.turns.filter(pk=turn.pk)
    reading = keeper.without_needless_notes(decision.reading) if keeper else decision.reading
    reading = as_an_answer(reading, requests.rest, situation.question, situation.context.now)
    settled = settle(reading, situation.question, situation.context)
    undoing = settled.reading.intent == Intent.UNDO and not situation.awaits_an_answer
    undone = _last_undoable(turn) if undoing else keeper.takes_back() if keeper else None
    outcome = replace(_write(turn, settled, situation, requests, undone), answers=situation.question)
    if term := settled.learned:
        remember_term(owner=turn.owner, kind=term.kind, words=term.words, name=term.name)
    danger = raised(decision.verdict.danger, above=turn.safety_level)
    if keeper:
        outcome = replace(outcome, history=_history(turn, outcome, decision))
    if keeper and not danger.concern:
        outcome = keeper.apply(outcome, undone=undone, likelihood=decision.verdict.remembered)
    if handover:
        outcome = replace(outcome, job_id=handover.commit(not danger.concern))
    if danger.concern:
        outcome = replace(outcome, safety_level=danger.level.value, safety_concern=danger.concern)
        row.update(safety_level=danger.level, safety_concern=danger.concern)
    row.update(outcome_json=OUTCOME.dump_python(outcome, mode="json"))
    import_string(settings.ANSWER_MESSAGE)(turn)
    return True


def _history(turn: Turn, outcome: Outcome, decision: Decision) -> tuple[Report, ...]:
    history = select_history(
        owner=turn.owner,
        reported=[change.entry for change in outcome.changes if change.leaves_entry],
        topics=decision.reading.topics,
        now=turn.spoken_at,
        relevance=decision.verdict.relevance,
    )
    return tuple(history)


def _write(turn: Turn, settled: Settled, situation: Situation, requests: Requests, undone: Turn | None) -> Outcome:
    reading, writer, errands = settled.reading, JournalWriter(turn), ErrandRunner(turn, situation, requests)
    changes: list[Change] = writer.revert(undone.outcome.changes) if undone else []
    removed = [writer.remove(entry_id) for entry_id in reading.retracted if reading.intent != Intent.UNDO]
    errands.run(reading.intent, undoing=undone)
    written = errands.write(reading, writer)
    changes += [change for change in removed + written if change]
    doubts = [
        Question(Topic(doubt.kind), change.entry_id, doubt.heard, doubt.suggestion)
        for doubt in reading.doubts
        if (change := written[doubt.report])
    ]
    return Outcome(
        changes=(*changes, *writer.leftovers(changes)),
        errands=errands.outcome,
        intent=reading.intent,
        topics=reading.topics,
        doubts=tuple(filter(None, [settled.follow_up, *doubts])),
        undoes=undone.sequence if undone else None,
    )


def _last_undoable(turn: Turn) -> Turn | None:
    """Saying "undo" again goes further back; it never redoes."""
    undone = set()
    for earlier in islice(Past(turn).within_reach(), UNDO_DEPTH):
        outcome = earlier.outcome
        if outcome.undoes is not None:
            undone.add(outcome.undoes)
        changed = any(change.action in (Action.SAVED, Action.CHANGED, Action.REMOVED) for change in outcome.changes)
        only_undid = outcome.undoes is not None and all(change.action != Action.SAVED for change in outcome.changes)
        remembered = outcome.memory.act == MemoryAct.REMEMBERED
        if (outcome.errands.done or remembered or (changed and not only_undid)) and earlier.sequence not in undone:
            return earlier
    return None
