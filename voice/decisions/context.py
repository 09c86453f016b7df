"""What the decider is told besides the words of a turn."""

from dataclasses import dataclass, field
from datetime import timedelta

from django.db.models import QuerySet

from accounts.models import User
from symptoms.language.reports import Context, Kind, OwnTerm, Report
from symptoms.language.vocabulary import canonical_name
from symptoms.terms import own_terms
from voice.memory.conductor.answers import as_read, still_standing
from voice.thread.models import Speaker, Turn
from voice.thread.outcomes import Action, Errands, Question, Topic
from voice.thread.recollections import MemoryAct

RECENT_ENTRIES = 40
RECENT_DAYS = timedelta(days=14)
FOCUS_TURNS = 3
# How the keys of the assistant's turns begin: as written in the thread, and as played in a call.
WRITTEN, SPOKEN = "job:", "announced:"


@dataclass(frozen=True)
class Situation:
    context: Context
    question: Question | None
    pending: Errands = field(default_factory=Errands)  # of the patient's last turn
    after_a_safety_question: bool = False

    @property
    def awaits_an_answer(self) -> bool:
        """Then "cancel that" is about the request, and leaves earlier turns alone."""
        proposal = self.pending.proposal
        return not proposal.offered if proposal else self.pending.unfinished is not None


def situation_of(turn: Turn) -> Situation:
    """As things stood before this turn, even when an earlier revision of it has been applied."""
    previous = earlier_turns(turn).first()
    reply = previous if previous and previous.speaker == Speaker.JUNO else None
    question = still_standing(reply.question, after=turn.spoken_at - reply.spoken_at) if reply else None
    last = earlier_turns(turn).filter(speaker=Speaker.PATIENT).first()
    pending = last.outcome.errands if last else Errands()
    read_back = question is None and last is not None and last.outcome.memory.act == MemoryAct.RECALL
    recent = _recent_entries(turn)
    known = {report.entry_id for report in recent}
    talked_about = [question.entry_id if question else "", *_last_talked_about(turn)]
    context = Context(
        now=turn.spoken_at.astimezone(turn.owner.zone),
        # What Juno reads from the lists or from memory names medicines, and a yes to it must not be read as a dose.
        question=_plainly(reply.text, question)
        if reply and not (read_back or _was_about_lists(pending, question))
        else "",
        recent=recent,
        focus=tuple(entry_id for entry_id in dict.fromkeys(talked_about) if entry_id in known),
        own_terms=_own_terms(turn.owner),
    )
    return Situation(context, question, pending, bool(last and last.safety_level == "check"))


def earlier_turns(turn: Turn) -> QuerySet[Turn]:
    """Of the same call, newest first."""
    turns = turn.owner.turns.filter(call=turn.call, sequence__lt=turn.sequence, about_the_voice=False)
    return turns.order_by("-sequence")


def _plainly(words: str, question: Question | None) -> str:
    """A yes to "Was that nausea?" renames an entry. In these words, it can't be read as a new report of nausea."""
    if question and question.topic in (Topic.MEDICINE_NAME, Topic.SYMPTOM_NAME):
        return f"Did you mean {question.suggestion}?"
    return as_read(words, question)


def _was_about_lists(pending: Errands, question: Question | None) -> bool:
    return bool(pending) and (question is None or question.topic == Topic.APPROVAL)


def _own_terms(owner: User) -> tuple[OwnTerm, ...]:
    """A listed medicine is known by its name, whether or not the vocabulary has it."""
    terms = own_terms(owner)
    names = owner.courses.order_by().values_list("name", flat=True).distinct()
    unknown = (name for name in names if canonical_name(Kind.MEDICATION, name) != name)
    return (*terms, *(OwnTerm(name.lower(), Kind.MEDICATION, name) for name in unknown))


def _recent_entries(turn: Turn) -> tuple[Report, ...]:
    entries = turn.owner.entries.filter(updated_at__gte=turn.spoken_at - RECENT_DAYS).order_by("-created_at")
    reports = {str(entry.pk): entry.as_report() for entry in entries[:RECENT_ENTRIES]}
    for change in turn.outcome.changes:
        if change.action in (Action.SAVED, Action.RESTORED):
            reports.pop(change.entry_id, None)
        elif change.action == Action.CHANGED and change.before and change.entry_id in reports:
            reports[change.entry_id] = change.before
        elif change.action == Action.REMOVED:
            reports[change.entry_id] = change.entry
    return tuple(reports.values())


def _last_talked_about(turn: Turn) -> list[str]:
    for earlier in earlier_turns(turn).filter(speaker=Speaker.PATIENT)[:FOCUS_TURNS]:
        if changes := earlier.outcome.changes:
            return [change.entry_id for change in changes]
    return []
