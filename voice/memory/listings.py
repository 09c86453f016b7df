"""What the memory pages read."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby

from django.db.models import Case, Exists, OuterRef, QuerySet, When

from accounts.models import User
from symptoms.models import Entry
from voice.memory.models import KIND_LABELS, Fact, Passage, Selection
from voice.memory.selectors import recollection_of
from voice.memory.summaries import words_of
from voice.thread.models import Call, Speaker, Turn
from voice.thread.recollections import Recollection

FACTS_A_PAGE, CALLS_A_PAGE, TURNS_A_PAGE = 100, 20, 100


@dataclass(frozen=True)
class ListedFact:
    fact: Fact
    replaced: list[Fact]  # newest first


@dataclass(frozen=True)
class ListedCall:
    call: Call
    summary: str
    has_transcript: bool


@dataclass(frozen=True)
class Line:
    """A turn of a transcript. A reply has the history that was selected for the patient's turn before it."""

    turn: Turn
    recalled: list[tuple[Recollection, Passage]] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)


def current_facts(owner: User) -> QuerySet[Fact]:
    place = Case(*(When(kind=kind, then=number) for number, kind in enumerate(KIND_LABELS)))
    return owner.facts.filter(current=True).order_by(place, "-said_at", "pk")


def by_kind(owner: User, facts: Sequence[Fact]) -> list[tuple[str, list[ListedFact]]]:
    replaced: dict[tuple[str, str], list[Fact]] = {}
    for older in owner.facts.filter(current=False, subject__in={fact.subject for fact in facts}):
        replaced.setdefault((older.kind, older.subject), []).append(older)
    return [
        (label, [ListedFact(fact, replaced.get((fact.kind, fact.subject), [])) for fact in group])
        for label, group in groupby(facts, Fact.get_kind_display)
    ]


def past_calls(owner: User) -> QuerySet[Call]:
    """Those with something left to read."""
    has_turns = Exists(transcript_of(OuterRef("pk")).exclude(text=""))
    has_summary = Exists(owner.passages.filter(summary__call=OuterRef("pk")))
    return owner.calls.filter(has_turns | has_summary).select_related("summary").order_by("-started_at")


def listed_call(call: Call) -> ListedCall:
    summary = words_of(call.summary) if hasattr(call, "summary") else ""
    return ListedCall(call, summary, call.turns.exists())


def transcript_of(call: Call | OuterRef) -> QuerySet[Turn]:
    """A turn that the patient had forgotten keeps its place. A reply with no words doesn't."""
    return Turn.objects.filter(call=call).exclude(speaker=Speaker.JUNO, text="")


def page_with(turn: Turn, call: Call) -> int:
    return transcript_of(call).filter(sequence__lt=turn.sequence).count() // TURNS_A_PAGE + 1


def lines_of(call: Call, turns: Sequence[Turn]) -> list[Line]:
    if not turns:
        return []
    asked = call.turns.filter(speaker=Speaker.PATIENT, sequence__lt=turns[0].sequence).last()
    answered = {}
    for turn in turns:
        if turn.speaker == Speaker.PATIENT:
            asked = turn
        elif asked:
            answered[turn.pk] = asked
    recalled = _recalled_for(call.owner, list(answered.values()))
    history = {
        pk: [str(report.entry_id) for report in asked.outcome.history if report.entry_id]
        for pk, asked in answered.items()
    }
    entries = {
        str(each.pk): each for each in call.owner.entries.filter(pk__in={pk for ids in history.values() for pk in ids})
    }
    return [
        Line(turn, recalled.get(answered[turn.pk], []), [entries[pk] for pk in history[turn.pk] if pk in entries])
        if turn.pk in answered
        else Line(turn)
        for turn in turns
    ]


def _recalled_for(owner: User, turns: list[Turn]) -> dict[Turn, list[tuple[Recollection, Passage]]]:
    selections = Selection.objects.filter(turn__in=turns).select_related("turn", "passage__fact", "passage__summary")
    found: dict[Turn, list[tuple[Recollection, Passage]]] = {}
    for selection in selections.defer("passage__vector"):
        if (recollection := recollection_of(selection.passage, owner)).text:
            found.setdefault(selection.turn, []).append((recollection, selection.passage))
    return found
