"""What was decided about a turn. It is stored with the turn, and is all that a reply may claim."""

from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum

from symptoms.language.reports import Intent, Report
from symptoms.language.requests.regimens import ListChange
from symptoms.language.requests.shapes import Unfinished
from voice.thread.recollections import Remembering


class Action(StrEnum):
    SAVED = "saved"
    CHANGED = "changed"
    REMOVED = "removed"
    RESTORED = "restored"
    KEPT = "kept"  # mentioned again, and left as it was
    WITHDRAWN = "withdrawn"  # read from the start of a turn, and not borne out by the rest


@dataclass(frozen=True)
class Change:
    action: Action
    entry: Report
    before: Report | None = None

    @property
    def entry_id(self) -> str:
        return self.entry.entry_id or ""

    @property
    def leaves_entry(self) -> bool:
        return self.action not in (Action.REMOVED, Action.WITHDRAWN)


class Topic(StrEnum):
    """What a question of Juno's is about. The first five are the decider's doubts."""

    MEDICINE_NAME = "medicine_name"
    WHICH_MEDICINE = "which_medicine"
    UNUSUAL_DOSE = "unusual_dose"
    IMPOSSIBLE_READING = "impossible_reading"
    SYMPTOM_NAME = "symptom_name"
    SEVERITY = "severity"
    DOSE = "dose"
    READING = "reading"
    ANYTHING_ELSE = "anything_else"
    APPROVAL = "approval"
    USUAL_SYMPTOM = "usual_symptom"
    NEW_MEDICINE = "new_medicine"
    CRASH_GAP = "crash_gap"
    THREAD = "thread"
    GAP = "gap"  # in a request to the assistant


OFFERED = (Topic.USUAL_SYMPTOM, Topic.NEW_MEDICINE, Topic.CRASH_GAP)  # after a silence
BROUGHT_UP = (*OFFERED, Topic.THREAD)


@dataclass(frozen=True)
class Question:
    topic: Topic
    entry_id: str = ""
    heard: str = ""
    suggestion: str = ""
    approval_id: str = ""
    # Of what Juno brings up itself.
    about: str = ""  # a name, the date of a crash, or a thread's id
    on: date | None = None


@dataclass(frozen=True, kw_only=True)
class VisitQuestion:
    """A question of the patient's, for an appointment."""

    question_id: str
    text: str
    appointment: str = ""  # its title; empty while the question waits for one
    on: date | None = None


Deed = VisitQuestion | ListChange


@dataclass(frozen=True)
class Proposal:
    """An approval, as it is put to the patient."""

    approval_id: str
    statement: str
    names: tuple[str, ...]
    offered: bool = False  # Juno's idea, which may go unasked or unanswered
    tries: int = 1


@dataclass(frozen=True)
class Notice:
    """Why a request was not carried out."""

    key: str  # in the phrasebook
    about: str = ""


@dataclass(frozen=True, kw_only=True)
class Errands:
    """What came of the turn's requests."""

    done: tuple[Deed, ...] = ()
    undone: tuple[Deed, ...] = ()
    notices: tuple[Notice, ...] = ()
    from_list: tuple[str, ...] = ()  # ids of entries whose dose came from the medicine list, and must be named
    proposal: Proposal | None = None
    unfinished: Unfinished | None = None  # what the next turn may complete or correct

    def __bool__(self) -> bool:
        return self != Errands()


@dataclass(frozen=True, kw_only=True)
class Outcome:
    changes: tuple[Change, ...] = ()
    errands: Errands = Errands()
    memory: Remembering = field(default_factory=Remembering)
    intent: Intent = Intent.NONE
    doubts: tuple[Question, ...] = ()
    history: tuple[Report, ...] = ()  # earlier entries that matter for the next turn
    topics: tuple[str, ...] = ()  # names that the patient asked about
    answers: Question | None = None  # what Juno had just asked
    job_id: str = ""  # set when the turn held a request, which the assistant answers
    undoes: int | None = None  # the sequence number of the turn that was taken back
    # Set only when a model raised the level above what the rules gave the turn.
    safety_level: str = "none"
    safety_concern: str = ""
