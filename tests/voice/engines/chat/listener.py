"""A patient at the local engine, whose replies come through the real SDK."""

import asyncio
import random
from dataclasses import replace
from datetime import UTC, datetime

from symptoms.language.reports import Kind, Report
from tests.loopback.server import KEY
from voice.engines.cascade import CascadeEngine
from voice.engines.chat.replier import ChatReplier, Situation
from voice.engines.chat.script import Said
from voice.engines.dialogue.policy import PhrasebookReplier
from voice.engines.endpoints import Access, Endpoint
from voice.engines.interface import Briefing, Drafted, Finished, Voiced
from voice.engines.speech.models import speech_models
from voice.thread.outcomes import Action, Change, Outcome

PATIENCE = 30
NOW = datetime(2026, 3, 4, 15, tzinfo=UTC)


def saved(name="headache", kind=Kind.SYMPTOM, *, outcome=None, **values):
    entry = Report(kind=kind, name=name, at=NOW, entry_id="1", **values)
    return Briefing(outcomes=(Outcome(changes=(Change(Action.SAVED, entry),), **outcome or {}),))


HEADACHE = saved(severity=6)


def phrasebook():
    return PhrasebookReplier(clock=lambda: NOW, first_call=False, chance=random.Random(1))


def endpoint(url, model, **changes):
    return replace(Endpoint("https://example.org", "Example", url, KEY, model), **changes)


async def happens(event):
    assert await asyncio.to_thread(event.wait, PATIENCE)


class Listener:
    def __init__(self, url):
        self.url, self.events, self.records = url, [], {}
        self.turns = (Said("juno", "How are you"), Said("patient", "My headache is a six"))
        self.access = Access(
            chat_primary=endpoint(url, "primary"), chat_fallback=endpoint(url, "fallback"), first_words_seconds=PATIENCE
        )
        self._news = asyncio.Event()
        replier = ChatReplier(phrasebook(), situation=lambda: self.situation())
        self.engine = CascadeEngine(speech_models(), replier, self._notice)

    def allows(self, **changes):
        self.access = replace(self.access, **changes)

    def allows_a_shadow(self):
        self.allows(chat_shadow=endpoint(self.url, "shadow"))

    async def situation(self):
        return Situation(access=self.access, turns=self.turns, now=NOW, keep=self.keep)

    async def keep(self, request_id, record):
        self.records[request_id, record.role] = record
        self._news.set()

    @property
    def drafts(self):
        return [event.reply for event in self.events if isinstance(event, Drafted)]

    @property
    def voiced(self):
        return [event.text for event in self.events if isinstance(event, Voiced)]

    def asks(self, briefing=HEADACHE, *, utterance="u1", aloud=False):
        self.events.clear()
        self.engine.answer(utterance, briefing, aloud=aloud)

    async def first_words(self):
        await self._until(lambda: self.drafts)
        return self.drafts[0].text

    async def whole_reply(self):
        await self._until(lambda: any(isinstance(event, Finished) for event in self.events))
        return self.drafts[-1]

    async def reply_to(self, briefing=HEADACHE, **how):
        self.asks(briefing, **how)
        return await self.whole_reply()

    async def record(self, role, request_id="u1"):
        await self._until(lambda: (request_id, role) in self.records)
        return self.records[request_id, role]

    def _notice(self, event):
        self.events.append(event)
        self._news.set()

    async def _until(self, condition):
        async with asyncio.timeout(PATIENCE):
            while not condition():
                self._news.clear()
                await self._news.wait()
