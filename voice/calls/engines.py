"""Puts a call's engine together, and gives it its view of the database."""

import random
from datetime import datetime, timedelta
from functools import partial

from django.db.models import Q
from django.utils import timezone

from voice.assistant.chat.selectors import attachment_of
from voice.assistant.redaction import for_a_model
from voice.calls.database import in_database
from voice.calls.limits import MAX_TYPED_CHARACTERS
from voice.calls.repliers import replier_for
from voice.calls.snapshot import Standing
from voice.engines.cascade import CascadeEngine
from voice.engines.dialogue.policy import PhrasebookReplier
from voice.engines.endpoints import Endpoint, Fault
from voice.engines.interface import Emit
from voice.engines.live.engine import LiveEngine
from voice.engines.live.notes import HISTORY_MESSAGES
from voice.engines.live.styling import Styling
from voice.engines.speech.models import speech_models
from voice.memory.language.reader import may_ask_to_recall
from voice.memory.models import Memory
from voice.memory.recall import anticipate
from voice.memory.selectors import background
from voice.providers.faults import record_fault
from voice.providers.usage import record_live_usage
from voice.thread.models import Call, Speaker, Turn
from voice.thread.picture import Picture
from voice.thread.recollections import Recollection
from voice.thread.utterances import PastTurn

RECENT = timedelta(days=2)
NEWEST_CHARACTERS = 200  # of a growing phrase, which is looked at on the event loop each time


def engine_for(call: Call, standing: Standing, picture: Picture, *, aloud: bool, emit: Emit) -> LiveEngine:
    def clock() -> datetime:
        return timezone.now().astimezone(call.owner.zone)

    voice = standing.casting.voice
    phrasebook = PhrasebookReplier(
        clock=clock, first_call=standing.first_call, chance=random.Random(), picture=picture, voice=voice
    )
    engine = LiveEngine(
        local=partial(CascadeEngine, speech_models(), replier_for(call, phrasebook), voice=voice),
        phrasebook=phrasebook,
        records=CallRecords(call),
        picture=picture,
        styling=Styling(voice, standing.casting.adaptation.delivery, standing.casting.settings),
        clock=clock,
        access=standing.access,
        aloud=aloud,
        emit=emit,
    )
    engine.expect(standing.own_names)
    return engine


class CallRecords:
    def __init__(self, call: Call) -> None:
        self._call = call
        self._memory_read: tuple[bool, int] | None = None  # as it stood when the history was last read

    async def history(self) -> list[PastTurn]:
        return await in_database(self._history)

    async def background(self) -> list[Recollection]:
        return await in_database(background, self._call.owner)

    async def anticipate(self, text: str) -> list[Recollection]:
        if not may_ask_to_recall(text[-NEWEST_CHARACTERS:]):
            return []
        return await in_database(anticipate, owner=self._call.owner, text=text, now=timezone.now())

    async def has_forgotten(self) -> bool:
        """Since the history was last read. Switching memory off or on counts too."""
        standing = await in_database(self._memory)
        if self._memory_read in (None, standing):
            return False
        self._memory_read = None
        return True

    async def usage(self, session_id: str, seconds: float, close_reason: str, confirmed: bool) -> None:
        record = partial(record_live_usage, call=self._call, session_id=session_id, seconds=seconds)
        await in_database(record, close_reason=close_reason, confirmed=confirmed)

    async def fault(self, endpoint: Endpoint, fault: Fault) -> None:
        await in_database(record_fault, provider=endpoint.provider, purpose="live", code=fault.code, fatal=fault.fatal)

    def _memory(self) -> tuple[bool, int]:
        return Memory.objects.filter(owner=self._call.owner).values_list("enabled", "generation").first() or (True, 0)

    def _history(self) -> list[PastTurn]:
        enabled, _ = self._memory_read = self._memory()
        call = self._call
        turns = call.owner.turns if enabled else call.turns
        # An announcement counts once: as it was played, or else as it was read in Chat.
        read_in_chat = Q(announcement__told_at__isnull=False, announcement__sentences_spoken=0)
        recent = turns.filter(Q(announcement=None) | read_in_chat, spoken_at__gte=timezone.now() - RECENT)
        recent = recent.exclude(text="", attachment=None).select_related("attachment")
        return [
            PastTurn(
                text=for_a_model(_words_of(turn), limit=MAX_TYPED_CHARACTERS),
                by_patient=turn.speaker == Speaker.PATIENT,
                this_call=turn.call_id == call.pk or (turn.call_id is None and turn.spoken_at >= call.started_at),
            )
            for turn in reversed(recent.order_by("-sequence")[:HISTORY_MESSAGES])
        ]


def _words_of(turn: Turn) -> str:
    if attachment := attachment_of(turn):
        return f"[{attachment.kind} attached, not shown] {turn.text}".strip()
    return f"[pressed a button] {turn.text}" if turn.pressed else turn.text
