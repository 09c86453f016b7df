"""What was decided about a turn. It is stored with the turn, and is all that a reply may claim."""

from dataclasses import dataclass
from enum import StrEnum

from symptoms.language.reports import Intent, Report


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


@dataclass(frozen=True)
class Question:
    topic: Topic
    entry_id: str = ""
    heard: str = ""
    suggestion: str = ""


@dataclass(frozen=True, kw_only=True)
class Outcome:
    changes: tuple[Change, ...] = ()
    intent: Intent = Intent.NONE
    doubts: tuple[Question, ...] = ()
    history: tuple[Report, ...] = ()  # earlier entries that matter for the next turn
    topics: tuple[str, ...] = ()  # names that the patient asked about
    answers: Question | None = None  # what Juno had just asked
    undoes: int | None = None  # the sequence number of the turn that was taken back
    # Set only when a model raised the level above what the rules gave the turn.
    safety_level: str = "none"
    safety_concern: str = ""
