"""What calls and turns from an archive must look like, and how they become history that nothing acts on."""

from datetime import timedelta
from typing import Annotated, Any, Literal
from uuid import UUID

from django.utils import timezone
from pydantic import AfterValidator, BeforeValidator

from voice.thread.models import Call, Speaker, Turn
from voice.thread.outcomes import Outcome, Question
from voice.thread.picture import Picture
from voice.thread.voices.catalogue import Voice

STILL_AWAITED = timedelta(hours=1)  # longer than Juno waits for the answer to a safety question


def _with_sound_ids(stored: Any) -> Any:
    """Their types call these strings, but they go into queries."""
    waiting = [("", stored)]
    while waiting:
        key, value = waiting.pop()
        if isinstance(value, dict):
            waiting += value.items()
        elif isinstance(value, list):
            waiting += [(key, each) for each in value]
        elif value and (key.endswith("_id") or key == "from_list"):
            UUID(str(value))
    return stored


def _with_saved_entries(outcome: Outcome) -> None:
    if not all(change.entry_id for change in outcome.changes):
        raise ValueError("A change must name its entry.")


_Level = Literal["none", "check", "emergency"]
CALL_SHAPES = {
    "safety_level": _Level,
    "stand_test_json": dict,
    "working_memory_json": Picture,
    "voice_json": Voice,
    "adaptation_json": dict,
}
TURN_SHAPES = {
    "safety_level": _Level,
    "outcome_json": Annotated[Outcome, BeforeValidator(_with_sound_ids), AfterValidator(_with_saved_entries)],
    "question_json": Annotated[Question, BeforeValidator(_with_sound_ids)],
}


def end_call(call: Call) -> None:
    call.connected, call.stand_test_json, call.ended_at = False, None, call.ended_at or call.active_at


def settle_turn(turn: Turn) -> None:
    if turn.speaker == Speaker.PATIENT:
        turn.decided_revision = turn.revision
    elif turn.safety_level == "check" and turn.spoken_at > timezone.now() - STILL_AWAITED:
        turn.safety_level = "none"  # or the silence since would count as a yes
