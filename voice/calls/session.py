"""One connection's part in a call: it feeds the state machine, and carries out what that asks for."""

import asyncio
import logging
import uuid
from collections.abc import Awaitable, Callable
from time import monotonic, time

from voice.calls import effects, events, protocol, snapshot
from voice.calls.base_session import TICK_BUSY, Page, Session
from voice.calls.database import in_database
from voice.calls.engines import engine_for
from voice.calls.footing import Footing
from voice.calls.lookout import Lookout
from voice.calls.machine import CallMachine, Setup
from voice.calls.news.courier import Courier
from voice.calls.protocol import Close
from voice.calls.store import CallStore
from voice.calls.tracing.recorder import Recorder
from voice.engines.endpoints import Access
from voice.engines.interface import Reply
from voice.thread.models import Call
from voice.thread.picture import Picture
from voice.thread.recollections import MemoryAct
from voice.thread.utterances import PatientTurn

logger = logging.getLogger(__name__)

TICK_RELAYING = 0.1  # seconds: GPT-Live times its own replies, and its sound goes out as it comes


class CallSession(Session[events.Event]):
    def __init__(
        self,
        call: Call,
        standing: snapshot.Standing,
        page: Page,
        *,
        sound: bool,
        greet: bool,
        signed_in: Callable[[], Awaitable[bool]],
        footing: Footing,
    ) -> None:
        super().__init__(call, page, signed_in, footing)
        picture = Picture.from_json(call.working_memory_json)
        self._machine = CallMachine(
            Setup(
                new_key=lambda: str(uuid.uuid4()),
                country=self._country,
                patience=call.owner.patience,
                sound=sound,
                clock_offset=time() - monotonic(),
                typed_keys=standing.typed_keys,
                picture=picture,
                adaptation=standing.casting.adaptation,
                settings=standing.casting.settings,
            )
        )
        self._lookout = Lookout(call, report=self._inbox.put_nowait)
        self._engine = engine_for(call, standing, picture, aloud=sound, emit=self._inbox.put_nowait)
        self._store = CallStore(call, report=self._inbox.put_nowait, taken_over=lambda: self._leave(Close.TAKEN_OVER))
        self._store.keep_casting(standing.casting)
        self._recorder = Recorder(call)
        self._undecided, self._forgetting = standing.undecided, standing.forgetting
        self._courier = Courier(call, standing.follower, self._engine, self._inbox.put_nowait, page.deliver)
        self._running = asyncio.create_task(self._run(greet))

    def hear(self, pcm: bytes) -> None:
        if not self._running.done():
            self._engine.hear(pcm)

    async def receive(self, event: events.Event) -> None:
        if self._running.done():
            return
        match event:
            case events.HungUp() | events.Disconnected():
                self._engine.leave()
                await self._hear_last_words(self._engine.finish_hearing())
            case events.FloorHeld(on):
                self._engine.hold(on)
                if not on:
                    await self._hear_last_words(self._engine.finish_hearing())
            case events.SoundSwitched(on):
                self._engine.switch_sound(on)
        self._inbox.put_nowait(event)

    async def _run(self, greet: bool) -> None:
        watchers = [asyncio.create_task(self._watch()), asyncio.create_task(self._listen())]
        try:
            event: events.Event = await self._lookout.joining(greet=greet)
            await self._handle(event)
            while not isinstance(event, events.Disconnected):
                tick = TICK_RELAYING if self._engine.relaying else TICK_BUSY
                await self._handle(event := await self._next_event(busy=self._machine.busy, tick=tick))
        except Exception:
            logger.exception("Call %s failed", self._call.pk)
            self._close_code = Close.TRY_AGAIN
            self._recorder.failed()
        finally:
            for watcher in watchers:
                watcher.cancel()
            self._lookout.close()
            closing = asyncio.create_task(self._engine.close())  # a provider can take seconds, which the page is spared
            tracing = asyncio.create_task(self._recorder.close())
        await self._store.close()
        if self._close_code:
            await self._page.hang_up(self._close_code)
        await tracing
        await closing

    async def _handle(self, event: events.Event) -> None:
        now = monotonic()
        asked = self._machine.handle(event, now)
        self._recorder.observe(event, asked, now)
        for effect in asked:
            await self._perform(effect)

    async def _perform(self, effect: effects.Effect) -> None:
        match effect:
            case _ if isinstance(effect, effects.EngineEffect):
                self._tell_engine(effect)
            case effects.Commit(turn):
                self._await_decision(turn)
                self._store.commit(turn)
            case _ if isinstance(effect, effects.StoreEffect):
                self._tell_store(effect)
            case effects.KeepPicture(picture):
                self._store.keep_picture(picture)
                self._engine.picture_changed()
            case effects.LookAhead():
                self._lookout.look_ahead()
            case effects.KeepStandTest(progress):
                self._store.keep_stand_test(progress)
                self._engine.stay_local(progress.ending is None)
                await self._page.deliver(protocol.stand_test(progress))
            case effects.EndCall():
                self._store.end_call()
                self._leave(Close.ENDED)
            case _:
                await self._show(effect)

    def _await_decision(self, turn: PatientTurn) -> None:
        if turn.about_the_voice:
            self._undecided.pop(turn.key, None)
        else:
            self._undecided[turn.key] = turn.revision

    def _tell_store(self, effect: effects.StoreEffect) -> None:
        match effect:
            case effects.Remember(reply):
                self._store.remember(reply)
            case effects.RetractAlert(concern):
                self._store.retract_alert(concern)
            case effects.CloseThread(question):
                self._store.close_thread(question)
            case effects.KeepAdaptation(adaptation):
                self._store.keep_adaptation(adaptation)
            case effects.KeepTold(announcement_id, sentences, told):
                self._store.keep_told(announcement_id, sentences, told=told)

    def _tell_engine(self, effect: effects.EngineEffect) -> None:
        match effect:
            case effects.Answer(utterance, briefing, aloud):
                self._engine.answer(utterance, briefing, aloud=aloud)
            case effects.Say(utterance, text, aloud):
                self._engine.say(utterance, Reply(text), aloud=aloud)
            case effects.Inform(outcome, latest):
                self._engine.inform(outcome, latest=latest)
            case effects.Quote(text):
                self._engine.quote(text)
            case effects.Hush():
                self._engine.hush()
            case effects.Deliver(delivery):
                self._engine.deliver(delivery)

    async def _show(self, effect: effects.PageEffect) -> None:
        await self._page.deliver(protocol.frame_for(effect, self._country))
        match effect:
            case effects.Play(pcm):
                self._engine.overhear(pcm)
            case effects.ShowSafety(assessment):
                self._store.show_safety(assessment)
            case effects.ShowError(_, key) if key:
                self._undecided.pop(key, None)

    async def _read(self, *, notified: bool) -> None:
        decisions = await in_database(snapshot.decisions, self._call, list(self._undecided)) if self._undecided else []
        await self._pass_on(decisions)
        for_the_assistant = any(each.event.outcome.job_id or each.event.outcome.errands for each in decisions)
        await self._courier.read(at_once=notified or for_the_assistant)

    async def _pass_on(self, decisions: list[snapshot.Decision]) -> None:
        for decision in decisions:
            if decision.event.revision >= self._undecided.get(decision.event.key, 0):
                self._undecided.pop(decision.event.key, None)
            for message in decision.messages:
                await self._page.deliver(message)
            if decision.event.outcome.memory.act == MemoryAct.FORGOTTEN:
                await self._engine.drop_the_forgotten()  # first, so that it is the new session that confirms it
            self._inbox.put_nowait(decision.event)

    async def _permit(self, access: Access) -> None:
        self._engine.permit(access)
        await self._engine.drop_the_forgotten()
        if await in_database(self._forgetting.has_happened):
            await self._page.deliver(await in_database(snapshot.after_forgetting, self._call))
