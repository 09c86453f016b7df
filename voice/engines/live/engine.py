"""GPT-Live whenever it is allowed and working, with the local engine underneath.

The local engine speaks all fixed text, and hears whatever the model can't: while a session starts, after it fails,
and during push-to-talk. The reply to such a turn, or to a typed one, is handed to the model as a cue.
"""

import asyncio
import uuid
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from time import monotonic

from openai.types.live import ClientEventParam

from voice.engines.audio import amplified
from voice.engines.dialogue.policy import PhrasebookReplier
from voice.engines.endpoints import Access
from voice.engines.interface import (
    Backdrop,
    Began,
    Briefing,
    Emit,
    Engine,
    EngineChanged,
    EngineEvent,
    Finished,
    Heard,
    Reply,
    SpeechEnded,
    SpeechStarted,
    Streamed,
)
from voice.engines.live import notes
from voice.engines.live.connection import Connection, Records
from voice.engines.live.cues import Cue, cue_for, trusted
from voice.engines.live.reminders import Reminders
from voice.engines.live.styling import Styling
from voice.thread.outcomes import Outcome, Question
from voice.thread.picture import Picture
from voice.thread.voices.delivery import Delivery

# Seconds.
CUE_WAIT = 5.0  # for the model to speak once cued, before the local voice does
IDLE = 120.0  # silence is billed too
LOCAL_TURN_TAIL = 1.5  # a turn that began locally is finished there


class LiveEngine:
    def __init__(
        self,
        *,
        local: Callable[[Emit], Engine],
        phrasebook: PhrasebookReplier,
        records: Records,
        picture: Picture,
        styling: Styling,
        clock: Callable[[], datetime],
        access: Access,
        aloud: bool,
        emit: Emit,
    ) -> None:
        self._report, self._phrasebook, self._clock = emit, phrasebook, clock
        self._local = local(self._from_local)
        self._connection = Connection(self, records, styling, self._from_model)
        self._styling = styling
        self.deliver(styling.delivery)
        self._reminders = Reminders(self._connection, records, picture)
        self._access, self._aloud = access, aloud
        self._provider: str | None = None
        self._held = self._stays_local = self._given_up = False
        self._active_at = monotonic()
        self._local_until = 0.0
        self._names: list[str] = []
        self._cue: Cue | None = None
        self._cue_timer: asyncio.TimerHandle | None = None
        self._question: Question | None = None  # one that the model was told to ask
        self._reconsider()
        if self._provider is None:
            emit(EngineChanged(None))

    # As any engine

    def hear(self, pcm: bytes) -> None:
        if self._model_listens and self._connection.exchange:
            self._connection.exchange.session.hear(pcm)
        else:
            self._local.hear(pcm)

    def overhear(self, pcm: bytes) -> None:
        if not self._model_listens:
            self._local.overhear(pcm)

    def answer(self, utterance: str, briefing: Briefing, *, aloud: bool) -> None:
        if self._connection.exchange is None or (briefing.locally and not briefing.bulletin):
            self._local.answer(utterance, briefing, aloud=aloud)
        elif briefing.working or not (reply := self._phrasebook.reply(briefing)).text:
            self._report(Finished(utterance))  # by way of the model, "one moment" would hold up the answer
        elif cue := cue_for(utterance, reply, briefing):
            self._set_cue(cue)
        else:
            self._local.say(utterance, reply, aloud=aloud)
            self._tell(notes.thinking("said_locally", quoted=reply.text))

    def say(self, utterance: str, reply: Reply, *, aloud: bool) -> None:
        self._local.say(utterance, reply, aloud=aloud)
        self._tell(notes.instruction("spoken_locally", text=reply.text))

    def deliver(self, delivery: Delivery) -> None:
        self._local.deliver(delivery)
        self._styling.deliver(delivery)
        self._phrasebook.be_brief(delivery.brief)

    def hush(self) -> None:
        self._local.hush()
        exchange = self._connection.exchange
        if self._cue or (exchange and exchange.model_is_speaking):
            self._tell(notes.instruction("cut_short"))
        self._set_cue(None)

    def expect(self, terms: list[str]) -> None:
        self._local.expect(terms)
        self._names = terms

    async def finish_hearing(self) -> None:
        await self._local.finish_hearing()

    async def close(self) -> None:
        self.leave()
        self._reminders.close()
        await self._local.close()
        await self._connection.closed()

    # What only a full-duplex model needs

    @property
    def relaying(self) -> bool:
        return self._model_listens

    def permit(self, access: Access) -> None:
        """Called every few seconds, and at once when consent changes."""
        withdrawn, self._access = self._provider is not None and access.live is None, access
        why = "out_of_minutes" if access.live_seconds_left == 0 else "withdrawn"
        self._reconsider(notice=notes.MESSAGES["notices"][why] if withdrawn else "")

    def switch_sound(self, on: bool) -> None:
        self._aloud = on
        self._reconsider()

    def hold(self, on: bool) -> None:
        """Push-to-talk. The model would answer in its pauses."""
        self._held = on

    def stay_local(self, on: bool) -> None:
        """For a guided test, in which every word is a fixed one."""
        self._stays_local = on
        self._reconsider()

    def leave(self) -> None:
        """The call is ending. Speech that the model has yet to transcribe is heard locally."""
        self._given_up = True
        self._set_cue(None)
        self._connection.shut()

    def quote(self, text: str) -> None:
        self._patient_is_active()
        self._tell(notes.thinking("turn", quoted=text))

    def inform(self, outcome: Outcome, *, latest: bool) -> None:
        if not (exchange := self._connection.exchange):
            return
        facts = notes.facts_of(outcome, self._clock())
        if latest and outcome.job_id:
            exchange.handed_over()
        delegated = latest and not outcome.job_id and exchange.decided(facts)  # it is about the last thing said
        if outcome.changes or outcome.history or outcome.errands or outcome.memory:
            self._tell(notes.thinking("journal", facts=facts))
        if not delegated and (words := self._phrasebook.of_memory(outcome)):
            self._tell(notes.commentary("memory", quoted=words))
        read_back = self._phrasebook.read_back(outcome)
        self._question = read_back.question
        if read_back.text:
            self._tell(notes.commentary("errand" if outcome.errands else "doubt", quoted=read_back.text))

    def see(self, backdrop: Backdrop) -> None:
        self._phrasebook.edited_on_screen(backdrop.edited)
        self._reminders.see(backdrop)

    def picture_changed(self) -> None:
        self._reminders.refresh_picture()

    async def drop_the_forgotten(self) -> None:
        """Nothing can be taken out of a session, so another starts from the history as it now is."""
        if await self._reminders.outdated():
            self._connection.shut()
            self._reconsider()

    # For the connection

    def model_begins(self) -> Began:
        cue = self._cue
        self._set_cue(None)
        if cue:
            return Began(cue.utterance, trusted(cue.reply.question), cue.reply.farewell)
        return Began(str(uuid.uuid4()), trusted(self._question))

    def session_started(self) -> None:
        self._hand_over_cue()  # it may have gone to a session that then dropped
        self.context_emptied()

    def context_emptied(self) -> None:
        self._reminders.send_all()
        if self._names:
            self._tell(notes.thinking("known_names", quoted=", ".join(self._names)))

    def session_ended(self, unheard: list[bytes]) -> None:
        for pcm in unheard:
            self._local.hear(pcm)

    def gave_up(self) -> None:
        self._given_up = True
        self._reconsider(notice=notes.MESSAGES["notices"]["failed"])

    # Choosing the engine

    @property
    def _model_listens(self) -> bool:
        return self._connection.ready and not self._held and monotonic() > self._local_until

    def _reconsider(self, notice: str = "") -> None:
        wanted = self._aloud and not (self._given_up or self._stays_local) and monotonic() < self._active_at + IDLE
        endpoint = self._access.live if wanted else None
        if endpoint is None:
            self._connection.shut()
            if self._cue:
                self._speak_cue_locally(opening=notice)
                notice = ""
        elif self._connection.exchange is None:
            self._connection.open(endpoint, self._access)
        if (provider := endpoint.label if endpoint else None) != self._provider:
            self._provider = provider
            self._report(EngineChanged(provider, notice))

    def _patient_is_active(self) -> None:
        self._active_at = monotonic()
        self._reconsider()

    def _from_local(self, event: EngineEvent) -> None:
        if isinstance(event, SpeechStarted):
            self._local_until = float("inf")
        elif isinstance(event, SpeechEnded):
            self._local_until = monotonic() + LOCAL_TURN_TAIL
        self._report(event)

    def _from_model(self, event: EngineEvent) -> None:
        if isinstance(event, Heard):
            self._active_at = monotonic()
            self._reminders.anticipate(event.text)
        elif isinstance(event, Streamed):  # the model may not heed what it is told of its volume
            event = replace(event, pcm=amplified(event.pcm, self._styling.delivery.volume))
        self._report(event)

    def _tell(self, note: ClientEventParam) -> None:
        if self._connection.exchange:
            self._connection.exchange.session.send(note)

    def _set_cue(self, cue: Cue | None) -> None:
        if self._cue_timer:
            self._cue_timer.cancel()
        self._cue = cue
        self._hand_over_cue()
        self._cue_timer = asyncio.get_running_loop().call_later(CUE_WAIT, self._speak_cue_locally) if cue else None

    def _hand_over_cue(self) -> None:
        if exchange := self._connection.exchange:
            exchange.cue = self._cue.note if self._cue else None

    def _speak_cue_locally(self, opening: str = "") -> None:
        if cue := self._cue:
            self._set_cue(None)
            text = f"{opening} {cue.reply.text}".strip()
            self._local.say(cue.utterance, replace(cue.reply, text=text), aloud=self._aloud)
            self._tell(notes.instruction("cut_short"))
