"""What the stages hand to one another: tagged terms, clauses of them, and drafts of reports."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import StrEnum, auto
from typing import Any

from symptoms.language.reports import DoubtKind, Kind, Report


class Tag(StrEnum):
    """What a phrase can be. data/grammar.yaml explains each one that is not from the vocabulary."""

    SYMPTOM = auto()
    MEDICATION = auto()
    VITAL = auto()
    SLEEP = auto()
    ACTIVITY = auto()
    FOOD = auto()
    MOOD = auto()
    SITE = auto()
    SENSATION = auto()
    AMBIGUOUS = auto()
    NUMBER = auto()
    STOP = auto()

    SIDE = auto()
    PLAIN = auto()
    IDIOM = auto()
    LINK = auto()
    PREPOSITION = auto()
    VERB = auto()
    SELF = auto()
    MINE = auto()
    KNOWN = auto()
    OTHER = auto()
    THING = auto()
    IT = auto()
    FEEL = auto()
    UNABLE = auto()
    NOT = auto()
    ABSENT = auto()
    MISSED = auto()
    ENDED = auto()
    UNREAL = auto()
    ASKS = auto()
    LONG_AGO = auto()
    BEDTIME = auto()
    ONSET = auto()
    HABIT = auto()
    TAKE = auto()
    CONSUME = auto()
    DID = auto()
    LOG = auto()
    NOTE = auto()
    AGAIN = auto()
    CORRECTION = auto()
    RETRACT = auto()
    RATING = auto()
    UNIT = auto()
    OUT_OF = auto()
    OVER = auto()
    DAY = auto()
    WEEKDAY = auto()
    PART = auto()
    CLOCK = auto()
    AGO = auto()
    NOW = auto()
    INTENT = auto()
    HEALTH = auto()


KINDS = {Tag(kind): kind for kind in Kind if kind is not Kind.NOTE}
FINDINGS = (*KINDS, Tag.SENSATION)
TIMES = (Tag.DAY, Tag.WEEKDAY, Tag.PART, Tag.CLOCK, Tag.AGO)
UNNAMED_MEDICINE = "medicine"
FELT = (Kind.SYMPTOM, Kind.MOOD)


class Stance(StrEnum):
    AFFIRMED = auto()
    DENIED = auto()
    ASIDE = auto()  # not about the patient's present life: someone else, a plan, a question, long ago


@dataclass(eq=False)
class Term:
    words: str
    start: int
    end: int
    tags: dict[Tag, str] = field(default_factory=dict)  # empty for a word that no list holds
    number: float | None = None
    clock: bool = False
    stance: Stance = Stance.AFFIRMED
    personal: bool = True  # nothing but the patient can be its subject
    used: bool = False  # a number that has found its meaning

    def has(self, *tags: Tag) -> bool:
        return any(tag in self.tags for tag in tags)

    def get(self, tag: Tag) -> str:
        return self.tags.get(tag, "")

    @property
    def unknown(self) -> bool:
        return not self.tags or Tag.THING in self.tags


EDGE = Term("", 0, 0, {Tag.STOP: ""})


@dataclass(eq=False)
class Draft:
    """A report in the making."""

    report: Report
    term: Term = field(default_factory=lambda: replace(EDGE))
    earlier: bool = False  # it comes from before this turn, and is reported only if the turn changes it
    changed: bool = False
    timed: bool = False
    again: bool = False
    retracted: bool = False
    strength: tuple[float, str] | None = None  # of each tablet, when the value counts them
    doubt: tuple[DoubtKind, str, str] | None = None  # its kind, what was heard, and a suggestion

    def set(self, **values: Any) -> None:
        self.report = replace(self.report, **values)
        self.changed = True

    @property
    def kind(self) -> Kind:
        return self.report.kind

    @property
    def aside(self) -> bool:
        return self.term.stance is Stance.ASIDE

    @property
    def name(self) -> str:
        return self.report.name


def new_draft(kind: Kind, name: str, term: Term, now: datetime) -> Draft:
    return Draft(Report(kind=kind, name=name, at=now, present=term.stance is not Stance.DENIED), term)


@dataclass(eq=False)
class Clause:
    terms: list[Term]
    link: str  # what joins it to the clause before: a kind of link in the grammar, "stop", or nothing
    sentence: int
    question: bool = False
    question_mark: bool = False
    corrects: str = ""  # how it signals a correction: "surely", "maybe", of the "time", or with a plain "no"
    adds: bool = False  # it opens the turn with "and" or "then"
    says_when: bool = False  # it opens with "when" or the like, even at the start of a sentence
    until: bool = False  # it follows "until", so its time is when something stopped
    ends: bool = False  # it says that something has stopped
    drafts: list[Draft] = field(default_factory=list)

    def __iter__(self) -> Iterator[Term]:
        return iter(self.terms)

    def at(self, index: int) -> Term:
        return self.terms[index] if 0 <= index < len(self.terms) else EDGE

    def tagged(self, *tags: Tag) -> list[Term]:
        return [term for term in self.terms if term.has(*tags)]

    def has(self, *tags: Tag) -> bool:
        return any(term.has(*tags) for term in self.terms)

    @property
    def has_unknown(self) -> bool:
        return any(term.unknown for term in self.terms)

    @property
    def bare(self) -> bool:
        """An item in a list, with no subject or verb of its own."""
        return not self.has(Tag.SELF, Tag.OTHER, Tag.IT, Tag.VERB, Tag.TAKE, Tag.CONSUME, Tag.FEEL, Tag.DID, Tag.UNABLE)

    @property
    def words(self) -> str:
        return " ".join(term.words for term in self.terms)


def drafts_before(clauses: list[Clause], index: int) -> list[Draft]:
    """What a clause may be referring back to, nearest first."""
    drafts = (draft for clause in nearby(clauses, index, -1) for draft in reversed(clause.drafts))
    return [draft for draft in drafts if not draft.retracted and draft.kind is not Kind.NOTE]


def nearby(clauses: list[Clause], index: int, step: int, reach: int = 6) -> list[Clause]:
    """The clauses before (step -1) or after (step 1) one, nearest first. A short reach keeps reading linear."""
    return [clauses[i] for i in range(index + step, index + step * (reach + 1), step) if 0 <= i < len(clauses)]
