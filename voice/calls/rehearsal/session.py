"""One connection's part in a rehearsal: it feeds the director's machine, and carries out what that asks for."""

import asyncio
import logging
import uuid
from collections.abc import Awaitable, Callable, Coroutine
from time import monotonic

from voice.calls import effects as call_effects
from voice.calls import events, protocol
from voice.calls.base_session import Page, Session
from voice.calls.database import in_database
from voice.calls.footing import Footing
from voice.calls.protocol import Close
from voice.calls.rehearsal import effects
from voice.calls.rehearsal import protocol as messages
from voice.calls.rehearsal.company import troupe_for
from voice.calls.rehearsal.cues import Ending
from voice.calls.rehearsal.events import Event, FactFound
from voice.calls.rehearsal.machine import RehearsalMachine, Setup
from voice.calls.rehearsal.models import Rehearsal
from voice.calls.rehearsal.script.facts import look_up
from voice.calls.rehearsal.snapshot import Standing
from voice.calls.rehearsal.store import RehearsalStore
from voice.decisions.safety import Assessment, Level
from voice.engines.endpoints import Access
from voice.thread.models import Call

logger = logging.getLogger(__name__)


class RehearsalSession(Session[Event]):
    def __init__(
        self,
        call: Call,
        standing: Standing,
        page: Page,
        *,
        sound: bool,
        greet: bool,
        signed_in: Callable[[], Awaitable[bool]],
        footing: Footing,
    ) -> None:
        super().__init__(call, page, signed_in, footing)
        self._scene, self._forgetting = standing.scene, standing.forgetting
        self._machine = RehearsalMachine(
            Setup(
                new_key=lambda: str(uuid.uuid4()),
                scene=standing.scene,
                country=self._country,
                patience=call.owner.patience,
                sound=sound,
                typed_keys=standing.patients_keys,
                covered=standing.covered,
                paused=standing.paused,
                last_line=standing.lines[-1] if standing.lines else None,
            )
        )
        report = self._inbox.put_nowait
        self._troupe = troupe_for(call, standing, aloud=sound, report=report)
        self._store = RehearsalStore(call, report=report, taken_over=lambda: self._leave(Close.TAKEN_OVER))
        self._errands: set[asyncio.Task[None]] = set()
        self._ending: Ending | None = None
        self._running = asyncio.create_task(self._run(greet))

    def hear(self, pcm: bytes) -> None:
        if not self._running.done():
            self._troupe.hear(pcm)

    async def receive(self, event: events.Event) -> None:
        if self._running.done():
            return
        if event in (events.HungUp(), events.Disconnected(), events.FloorHeld(on=False)):
            await self._hear_last_words(self._troupe.finish_hearing())
        self._inbox.put_nowait(event)

    async def _run(self, greet: bool) -> None:
        self._start(self._watch())
        self._start(self._listen())
        try:
            event: Event = events.Joined(greet, Assessment(Level(self._call.safety_level), self._call.safety_concern))
            await self._handle(event)
            while event != events.Disconnected():
                await self._handle(event := await self._next_event(busy=self._machine.busy))
        except Exception:
            logger.exception("Rehearsal %s failed", self._call.pk)
            self._close_code = self._close_code or Close.TRY_AGAIN
        finally:
            for errand in self._errands:
                errand.cancel()
            closing = asyncio.create_task(self._troupe.close())  # a provider can take seconds, which the page is spared
        await self._store.close()
        if self._ending:  # only now, as the page goes straight to a debrief that reads those writes
            await self._page.deliver(messages.scene_ended(self._call, self._ending))
        if self._close_code:
            await self._page.hang_up(self._close_code)
        await closing

    async def _handle(self, event: Event) -> None:
        for effect in self._machine.handle(event, monotonic()):
            await self._perform(effect)

    async def _perform(self, effect: effects.Effect) -> None:
        match effect:
            case _ if isinstance(effect, effects.TroupeEffect):
                self._tell_troupe(effect)
            case effects.LookUp(key, words):
                self._start(self._look_up(key, words))
            case effects.KeepLine(line):
                self._store.keep_line(line)
            case effects.KeepProgress(covered, paused):
                self._store.keep_progress(covered, paused=paused)
                await self._page.deliver(messages.beats(covered))
            case call_effects.RetractAlert(concern):
                self._store.retract_alert(concern)
            case effects.ShowFloor(role, paused):
                await self._page.deliver(messages.floor(role, paused=paused))
            case effects.EndScene(ending):
                self._ending = ending
                self._store.end(ending)
                self._leave(Close.ENDED)
            case _:
                await self._show(effect)

    def _tell_troupe(self, effect: effects.TroupeEffect) -> None:
        match effect:
            case effects.GiveCue(utterance, cue, aloud):
                self._troupe.cue(utterance, cue, aloud=aloud)
            case effects.Judge(key, number, text, asked, final):
                self._troupe.judge(key, number, text, asked=asked, final=final)
            case effects.NoteLine(line):
                self._troupe.note(line)
            case call_effects.Hush():
                self._troupe.hush()

    async def _show(self, effect: call_effects.PageEffect) -> None:
        await self._page.deliver(protocol.frame_for(effect, self._country))
        match effect:
            case call_effects.Play(pcm):
                self._troupe.overhear(pcm)
            case call_effects.ShowSafety(assessment):
                self._store.show_safety(assessment)

    def _start(self, work: Coroutine[None, None, None]) -> None:
        errand = asyncio.create_task(work)
        self._errands.add(errand)
        errand.add_done_callback(self._errands.discard)

    async def _look_up(self, key: str, words: str) -> None:
        fact = ""
        try:
            fact = await in_database(look_up, self._call.owner, words, self._scene)
        except Exception:
            logger.exception("Could not look up a fact for rehearsal %s", self._call.pk)
        self._inbox.put_nowait(FactFound(key, fact))

    async def _read(self, *, notified: bool) -> None:
        if not await in_database(Rehearsal.objects.filter(call=self._call).exists):
            # Deleted or forgotten whole, perhaps with the account.
            self._leave(Close.ALREADY_ENDED if await self._signed_in() else Close.SIGNED_OUT)
        elif await in_database(self._forgetting.has_happened):
            self._leave(Close.OUT_OF_DATE)  # both voices may hold the forgotten words, and new ones won't

    async def _permit(self, access: Access) -> None:
        self._troupe.permit(access)
