"""Who chooses the words when Juno replies in its local voice, or in writing."""

from functools import partial
from itertools import dropwhile
from uuid import UUID

from django.utils import timezone

from voice.calls.database import in_database
from voice.decisions.safety import Level
from voice.engines.cascade import Replier
from voice.engines.chat.records import Record
from voice.engines.chat.replier import ChatReplier, Situation
from voice.engines.chat.script import Said
from voice.engines.dialogue.policy import PhrasebookReplier
from voice.providers.access import access_for
from voice.providers.attempts import record_attempt
from voice.providers.faults import record_fault
from voice.providers.models import Purpose
from voice.thread.models import Call, Speaker

RECENT_TURNS = 9


def replier_for(call: Call, phrasebook: PhrasebookReplier) -> Replier:
    """Runs on the event loop, so it makes no query itself."""
    return ChatReplier(phrasebook, situation=partial(in_database, _situation, call))


def _situation(call: Call) -> Situation | None:
    access = access_for(call.owner)
    if not (access.chat_primary or access.chat_fallback or access.chat_shadow):
        return None
    latest = call.turns.exclude(text="").order_by("-sequence")[:RECENT_TURNS]
    turns = list(dropwhile(lambda turn: turn.speaker != Speaker.PATIENT, latest))
    if not turns or any(turn.safety_level == Level.EMERGENCY for turn in turns):
        return None  # just after an emergency, every word is a fixed one
    return Situation(
        access=access,
        turns=tuple(Said(turn.speaker, turn.text) for turn in reversed(turns)),
        now=timezone.now().astimezone(call.owner.zone),
        keep=lambda request_id, record: in_database(_keep, call, turns[0].pk, request_id, record),
    )


def _keep(call: Call, turn_id: UUID, request_id: str, record: Record) -> None:
    if fault := record.fault:
        provider, model = record.endpoint.provider, record.endpoint.model
        record_fault(provider=provider, purpose=Purpose.CHAT, model=model, code=fault.code, fatal=fault.fatal)
    record_attempt(owner=call.owner, turn_id=turn_id, request_id=request_id, record=record)
