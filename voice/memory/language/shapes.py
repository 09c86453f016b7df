"""What can be read from a turn for memory."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum


class FactKind(StrEnum):
    CONDITION = "condition"
    CARE_TEAM = "care_team"
    PERSON = "person"
    PREFERENCE = "preference"
    HELPS = "helps"  # or makes things worse
    THREAD = "thread"  # still to happen, or to be heard back about
    OTHER = "other"


@dataclass(frozen=True, kw_only=True)
class Statement:
    kind: FactKind
    subject: str  # a newer statement with the same kind and subject supersedes an older one
    text: str  # stands alone, in the patient's first person
    quote: str  # an exact part of the turn
    due_on: date | None = None  # of a thread
    label: str = ""  # a thread in a few words, to follow "the": "cardiology appointment"
    closes: bool = False  # it ends the thread with this subject: it happened, or was called off


class Ask(StrEnum):
    NONE = "none"
    RECALL = "recall"  # "what did I tell you…", "who is my GP?"
    RECALL_ALL = "recall_all"  # "what do you remember about me?"
    LAST_CALL = "last_call"  # "what did we talk about last time?"
    REMEMBER = "remember"  # "remember that…"
    FORGET_THAT = "forget_that"
    FORGET_ABOUT = "forget_about"
    FORGET_ALL = "forget_all"


@dataclass(frozen=True, kw_only=True)
class MemoryReading:
    statements: tuple[Statement, ...] = ()
    ask: Ask = Ask.NONE
    generalities: tuple[str, ...] = ()  # exact parts of the turn that name symptoms or remedies, but report no episode
    about: str = ""  # what to recall or forget, without the words that ask for it
    asked_in: str = ""  # the exact part of the turn that makes a request to recall or forget
