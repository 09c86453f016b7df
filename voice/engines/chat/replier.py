"""Who words a reply: the primary model, then the fallback, then the phrasebook."""

import asyncio
import logging
from collections.abc import AsyncGenerator, Awaitable, Callable, Coroutine
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from voice.engines.chat.adapter import Adapter
from voice.engines.chat.attempt import Attempt
from voice.engines.chat.pieces import ends_a_sentence
from voice.engines.chat.records import Record, Result, Role
from voice.engines.chat.script import Said, Script, suits_a_model
from voice.engines.dialogue.policy import PhrasebookReplier
from voice.engines.endpoints import Access, Endpoint
from voice.engines.interface import Briefing, Reply

logger = logging.getLogger(__name__)

# Seconds.
READ_WAIT = 0.25
SHADOW_WAIT = 10.0  # nobody is waiting for it, and a slow answer is still worth comparing
LAST_RECORDS_WAIT = 2.0

RECOVERY = "Sorry, I lost my thread."
RECOVERY_AFTER_SAVING = "Sorry, I lost my thread. The details are on screen."


@dataclass(frozen=True, kw_only=True)
class Situation:
    """As it stands at the start of one reply."""

    access: Access
    turns: tuple[Said, ...]  # ending with the one to answer
    now: datetime
    keep: Callable[[str, Record], Awaitable[None]]  # stores an attempt at that turn, under a request id


class ChatReplier:
    def __init__(self, phrasebook: PhrasebookReplier, *, situation: Callable[[], Awaitable[Situation | None]]) -> None:
        """`situation` gives None when no model may be used."""
        self._phrasebook, self._situation = phrasebook, situation
        self._adapter = Adapter()
        self._attempts: list[Attempt] = []
        self._chores: set[asyncio.Task[None]] = set()

    async def reply(self, utterance: str, briefing: Briefing) -> AsyncGenerator[Reply]:
        planned = self._phrasebook.reply(briefing)
        situation = await self._look() if suits_a_model(briefing, planned) and not self._phrasebook.is_brief else None
        if situation is None:
            yield planned
            return
        script = Script.of(briefing, planned, turns=situation.turns, now=situation.now, style=self._phrasebook.warmth)
        access, said, released = situation.access, "", asyncio.Event()

        def start(role: Role, endpoint: Endpoint, seconds: float) -> Attempt:
            characters = access.speakable_characters
            attempt = Attempt(self._adapter, endpoint, script, role=role, characters=characters, seconds=seconds)
            self._attempts.append(attempt)
            self._in_background(_keep(attempt, released, situation, utterance))
            return attempt

        try:
            if access.chat_shadow:
                start(Role.SHADOW, access.chat_shadow, SHADOW_WAIT)
            for role, endpoint in _in_order(access):
                attempt = start(role, endpoint, access.first_words_seconds)
                async for said in attempt.pieces():
                    yield Reply(said)
                if attempt.record.result == Result.INTERRUPTED:
                    return
                if said:
                    yield replace(planned, text=_closing(script, attempt.record, said))
                    return
            yield planned
        finally:
            released.set()

    def hush(self) -> None:
        for attempt in self._attempts:
            attempt.interrupt()
        self._attempts.clear()

    async def close(self) -> None:
        self.hush()
        if self._chores:
            await asyncio.wait(self._chores, timeout=LAST_RECORDS_WAIT)
        await self._adapter.close()

    async def _look(self) -> Situation | None:
        try:
            return await asyncio.wait_for(self._situation(), READ_WAIT)
        except Exception:
            logger.exception("Could not read which models may reply, so the phrasebook does")
            return None

    def _in_background(self, chore: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(chore)
        self._chores.add(task)
        task.add_done_callback(self._chores.discard)


def _in_order(access: Access) -> list[tuple[Role, Endpoint]]:
    chain = [(Role.PRIMARY, access.chat_primary), (Role.FALLBACK, access.chat_fallback)]
    return [(role, endpoint) for role, endpoint in chain if endpoint]


def _closing(script: Script, record: Record, last_said: str) -> str:
    """What follows a model's words. Once speech has begun, no other model may finish its thought."""
    if record.result == Result.COMPLETED:
        return script.question
    recovery = RECOVERY_AFTER_SAVING if script.changes else RECOVERY
    return f"{'' if ends_a_sentence(last_said) else '…'} {recovery} {script.question}".strip()


async def _keep(attempt: Attempt, released: asyncio.Event, situation: Situation, request_id: str) -> None:
    await released.wait()  # until then, its words may yet be spoken or interrupted
    try:
        await situation.keep(request_id, await attempt.finished())
    except Exception:
        logger.exception("Could not record an attempt at a reply")
