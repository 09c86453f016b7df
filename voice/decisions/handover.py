"""The part of a turn that is for the assistant. The assistant is a layer above, so settings name its desk."""

from collections.abc import Callable
from dataclasses import dataclass

from django.conf import settings
from django.utils.module_loading import import_string

from voice.decisions.context import Situation
from voice.thread.models import Turn


@dataclass(frozen=True)
class Handover:
    rest: str  # of the turn, for the journal and for memory
    # For the transaction that decides the turn. It is told whether all is calm, and gives a job's id, or "".
    commit: Callable[[bool], str]


def handover_of(turn: Turn, situation: Situation) -> Handover | None:
    """It only reads. None if the turn has nothing to do with the assistant."""
    desk: Callable[[Turn, Situation], Handover | None] = import_string(settings.ASSISTANT_DESK)
    return desk(turn, situation)
