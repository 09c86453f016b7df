"""What a tool gives back. Its sentences are written to be heard, and hold every figure that an answer may use."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any
from uuid import UUID

from accounts.models import User
from symptoms.language.reports import Report
from voice.assistant.steps import Frozen, Gap, Step


@dataclass(frozen=True, kw_only=True)
class Scope:
    """For whom a tool runs, and when they asked."""

    owner: User
    now: datetime  # in their zone
    key: str  # the same each time that this step is tried
    frozen: Frozen = field(default_factory=Frozen)


@dataclass(frozen=True)
class Link:
    label: str
    path: str  # on this site, with none of the patient's words in it


@dataclass(frozen=True, kw_only=True)
class Answer:
    text: str
    links: tuple[Link, ...] = ()
    entry_ids: tuple[UUID, ...] = ()  # behind its figures, or changed by it
    changed: bool = False
    before: tuple[Report, ...] = ()  # corrected entries as they were, so that "undo" can put them back
    resolved: Step | None = None  # with the days that it covered, for a follow-up


@dataclass(frozen=True, kw_only=True)
class Ambiguous:
    question: str
    gap: Gap


@dataclass(frozen=True, kw_only=True)
class NeedsApproval:
    statement: str  # the action, and its consequence
    action: str
    arguments: Any  # JSON, naming exactly what will change


@dataclass(frozen=True, kw_only=True)
class Started:
    """Running the step again, with the same key, gives this until the work is done."""

    text: str


Result = Answer | Ambiguous | NeedsApproval | Started


class ToolFailed(Exception):
    """Its message is for the patient. Whatever the tool wrote is rolled back."""
