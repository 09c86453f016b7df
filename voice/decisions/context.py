"""What the decider is told besides the words of a turn."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import timedelta
from itertools import islice, takewhile

from accounts.models import User
from symptoms.language.reports import Context, Kind, OwnTerm, Report
from symptoms.language.vocabulary import canonical_name
from symptoms.models import FIRST_HAND
from symptoms.selectors import as_reports
from symptoms.terms import own_terms
from voice.decisions.models import Approval
from voice.decisions.past import LAPSES_AFTER, Past
from voice.memory.conductor.answers import as_read, still_standing
from voice.thread.models import Speaker, Turn
from voice.thread.outcomes import Action, Errands, Question, Topic
from voice.thread.recollections import MemoryAct

RECENT_ENTRIES = 40
RECENT_DAYS = timedelta(days=14)
FOCUS_TURNS = 3
MOST_REPLIES = 8  # in a row
# How the keys of the assistant's turns begin: as written in the thread, and as played in a call.
WRITTEN, SPOKEN = "job:", "announced:"


@dataclass(frozen=True)
class Situation:
    context: Context
    past: Past
    question: Question | None = None
    pending: Errands = field(default_factory=Errands)  # of the patient's last turn
    after_a_safety_question: bool = False
    medicines: tuple[str, ...] = ()  # every name that has been on their list

    @property
    def awaits_an_answer(self) -> bool:
        """Then "cancel that" is about the request, and leaves earlier turns alone."""
        proposal = self.pending.proposal
        return not proposal.offered if proposal else self.pending.unfinished is not None


def situation_of(turn: Turn) -> Situation:
    """As things stood before this turn, even when an earlier revision of it has been applied."""
    past, medicines = Past(turn), _medicines_of(turn.owner)
    reply, last = _reply_before(turn, past), _unless_lapsed(next(past.said_alongside(), None), turn)
    question = still_standing(reply.question, after=turn.spoken_at - reply.spoken_at) if reply else None
    pending = last.outcome.errands if last else Errands()
    if pending.proposal and _answered_elsewhere(pending.proposal.approval_id, turn):
        pending = Errands()
    if question and question.approval_id and _answered_elsewhere(question.approval_id, turn):
        reply = question = None
    read_back = _was_read_back(question, last)
    recent = _recent_entries(turn)
    known = {report.entry_id for report in recent}
    talked_about = [question.entry_id if question else "", *_last_talked_about(turn, past)]
    context = Context(
        now=turn.spoken_at.astimezone(turn.owner.zone),
        # What Juno reads back from its records names medicines, and a yes to it must not be read as a dose.
        question=_plainly(reply.text, question)
        if reply and not (read_back or _was_about_lists(pending, question))
        else "",
        recent=recent,
        focus=tuple(entry_id for entry_id in dict.fromkeys(talked_about) if entry_id in known),
        own_terms=_terms_with(turn.owner, medicines),
    )
    return Situation(context, past, question, pending, bool(last and last.safety_level == "check"), medicines)


def _reply_before(turn: Turn, past: Past) -> Turn | None:
    """An answer of the assistant's can arrive at any time, and leaves Juno's question standing."""
    replies = takewhile(lambda each: each.speaker == Speaker.JUNO, islice(past.alongside(), MOST_REPLIES))
    asking = (each for each in replies if each.question or not each.key.startswith((WRITTEN, SPOKEN)))
    return _unless_lapsed(next(asking, None), turn)


def _unless_lapsed(earlier: Turn | None, turn: Turn) -> Turn | None:
    """A message answers nothing that is old, or that they have talked past in a call."""
    if earlier is None or turn.call_id:
        return earlier
    between = turn.owner.turns.filter(sequence__gt=earlier.sequence, sequence__lt=turn.sequence)
    talked_past = between.filter(speaker=Speaker.PATIENT).exclude(call=None).exists()
    return None if talked_past or turn.spoken_at - earlier.spoken_at > LAPSES_AFTER else earlier


def _answered_elsewhere(approval_id: str, turn: Turn) -> bool:
    """By a button, or in the other half of the thread."""
    answered = turn.owner.approvals.filter(pk=approval_id).exclude(state=Approval.State.OPEN)
    return answered.exclude(answered_in=turn).exists()


def _was_read_back(question: Question | None, last: Turn | None) -> bool:
    if question:
        return question.topic in (Topic.GAP, Topic.APPROVAL)
    return last is not None and (
        last.pressed or last.outcome.memory.act == MemoryAct.RECALL or bool(last.outcome.job_id)
    )


def _plainly(words: str, question: Question | None) -> str:
    """A yes to "Was that nausea?" renames an entry. In these words, it can't be read as a new report of nausea."""
    if question and question.topic in (Topic.MEDICINE_NAME, Topic.SYMPTOM_NAME):
        return f"Did you mean {question.suggestion}?"
    return as_read(words, question)


def _was_about_lists(pending: Errands, question: Question | None) -> bool:
    return bool(pending) and (question is None or question.topic == Topic.APPROVAL)


def terms_with_medicines(owner: User) -> tuple[OwnTerm, ...]:
    return _terms_with(owner, _medicines_of(owner))


def _medicines_of(owner: User) -> tuple[str, ...]:
    return tuple(owner.courses.order_by("name").values_list("name", flat=True).distinct())


def _terms_with(owner: User, medicines: Iterable[str]) -> tuple[OwnTerm, ...]:
    """A listed medicine is known by its name, whether or not the vocabulary has it."""
    unknown = (name for name in medicines if canonical_name(Kind.MEDICATION, name) != name)
    return (*own_terms(owner), *(OwnTerm(name.lower(), Kind.MEDICATION, name) for name in unknown))


def _recent_entries(turn: Turn) -> tuple[Report, ...]:
    entries = turn.owner.entries.filter(FIRST_HAND, updated_at__gte=turn.spoken_at - RECENT_DAYS)
    newest = as_reports(entries.order_by("-created_at")[:RECENT_ENTRIES], turn.owner.zone)
    reports = {report.entry_id: report for report in newest}
    for change in turn.outcome.changes:
        if change.action in (Action.SAVED, Action.RESTORED):
            reports.pop(change.entry_id, None)
        elif change.action == Action.CHANGED and change.before and change.entry_id in reports:
            reports[change.entry_id] = change.before
        elif change.action == Action.REMOVED:
            reports[change.entry_id] = change.entry
    return tuple(reports.values())


def _last_talked_about(turn: Turn, past: Past) -> list[str]:
    for earlier in islice(past.within_reach(), FOCUS_TURNS):
        if not turn.call_id and turn.spoken_at - earlier.spoken_at > LAPSES_AFTER:
            break
        if changes := earlier.outcome.changes:
            return [change.entry_id for change in changes]
    return []
