"""The call socket. It admits the patient and checks each frame; a session or a watcher does the rest."""

import asyncio
import logging
from contextlib import suppress
from time import monotonic
from types import SimpleNamespace
from typing import Any
from urllib.parse import parse_qs

from channels.consumer import get_handler_name
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer

from voice.calls import admission, events, handover, limits, protocol, shared_limits, snapshot, watching
from voice.calls.admission import Kind
from voice.calls.base_session import Session
from voice.calls.credentials import credential_of, patient_on
from voice.calls.database import in_database
from voice.calls.footing import Footing
from voice.calls.lookout import take_over_the_safety_question
from voice.calls.protocol import BadFrame, Close
from voice.calls.rehearsal import snapshot as rehearsal_snapshot
from voice.calls.rehearsal.session import RehearsalSession
from voice.calls.session import CallSession
from voice.engines.audio import seconds_of
from voice.thread import services
from voice.thread.models import Call, Mode

logger = logging.getLogger(__name__)

_PARTING_WORDS = {
    Close.TAKEN_OVER: "This call has moved to another tab or device.",
    Close.ALREADY_ENDED: "This call has ended. Start a new one.",
    Close.SIGNED_OUT: "You are signed out. Sign in again to go on.",
    Close.TOO_MANY_WATCHERS: f"At most {watching.MOST_WATCHERS} tabs can watch at once. Close one, and try again.",
    Close.TOO_OFTEN: "That is too many connections in a minute. Wait a moment, then connect again.",
    Close.TRY_AGAIN: "Something went wrong on Juno's side. Connect again to go on.",
}


class CallConsumer(AsyncWebsocketConsumer):
    # Channels would refuse every call while Redis is away. The session listens for itself, and can do without.
    channel_layer_alias = ""

    def __init__(self) -> None:
        super().__init__()
        self._session: Session[Any] | None = None
        self._following: asyncio.Task[None] | None = None
        self._parting: asyncio.Task[None] | None = None
        self._open = self._only_watching = False
        self._patient_id = 0
        self._frames, self._audio = limits.frames(), limits.audio_seconds()
        self._complaints = limits.Allowance(burst=50, per_second=5)

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        # For every frame, the stock loop starts a task and visits the shared database thread.
        self.scope, self.base_send = scope, send
        self._place = admission.Place(admission.ROOM, scope["url_route"]["kwargs"]["call_id"])
        try:
            with suppress(StopConsumer):
                while message := await self._next_message(receive):
                    if message["type"] == "websocket.receive":
                        await self.receive(message.get("text"), message.get("bytes"))
                    else:
                        await getattr(self, get_handler_name(message))(message)
        finally:
            self._place.leave()

    async def _next_message(self, receive: Any) -> Any:
        """Until there is one, the server may hand audio straight over, which spares waking this task for each frame."""
        shortcut = self.scope.get("shortcut") or SimpleNamespace()
        shortcut.hear = self._hear_at_once
        try:
            return await receive()
        finally:
            shortcut.hear = None

    def _hear_at_once(self, pcm: bytes) -> bool:
        """A frame that it turns down comes again as a message, which is where a fault is reported."""
        if not (self._session and self._place.held and pcm and self._frames.spend(monotonic())):
            return False
        try:
            self._session.hear(self._checked(pcm))
        except BadFrame:
            return False
        except Exception:
            logger.exception("Could not hear call %s", self._place.call_id)
            raise  # the server drops the connection without a word, and the page connects again
        return True

    async def websocket_connect(self, message: dict[str, Any]) -> None:
        await super().websocket_connect(message)
        if self._open and (stopping := self.scope.get("stopping")):
            self._parting = asyncio.create_task(self._part_when(stopping))

    async def _part_when(self, stopping: asyncio.Event) -> None:
        await stopping.wait()
        await (self._session.step_down() if self._session else self.hang_up(Close.RESTARTING))

    async def connect(self) -> None:
        patient = await in_database(patient_on, self.scope)
        call_id = self.scope["url_route"]["kwargs"]["call_id"]
        if not patient or not (call := await in_database(patient.calls.filter(pk=call_id).first)):
            await self.close()
            return
        await self.accept()
        self._open, self._patient_id = True, patient.pk
        if not await shared_limits.CONNECTIONS.admits(patient.pk):
            await self.hang_up(Close.TOO_OFTEN)
            return
        self._only_watching = self._option("watch") not in (None, "0")
        if self._only_watching:
            await self._watch(call)
            return
        await handover.ask_for(call)
        join = self._rehearse if call.mode == Mode.REHEARSAL else self._join
        try:
            await join(await in_database(services.take_microphone, owner=patient, call_id=call_id))
        except services.CallEnded:
            await self.hang_up(Close.ALREADY_ENDED)

    async def _watch(self, call: Call) -> None:
        if call.ended_at:
            await self.hang_up(Close.ALREADY_ENDED)
        else:
            view = rehearsal_snapshot.RehearsalView if call.mode == Mode.REHEARSAL else watching.View
            self._following = asyncio.create_task(watching.watch(call, self, signed_in=self._signed_in, view_of=view))

    async def _join(self, call: Call) -> None:
        if call.epoch == 1:
            await in_database(take_over_the_safety_question, call)
        standing = await in_database(snapshot.standing_of, call)
        await self.deliver(standing.snapshot)
        terms = await self._terms(call, Kind.RELAYED if standing.access.live else Kind.LOCAL)
        self._session = CallSession(call, standing, self, **terms)

    async def _rehearse(self, call: Call) -> None:
        standing = await in_database(rehearsal_snapshot.standing_of, call)
        await self.deliver(standing.snapshot)
        terms = await self._terms(call, Kind.LOCAL)  # whoever speaks, it listens locally
        self._session = RehearsalSession(call, standing, self, **terms)

    async def _terms(self, call: Call, kind: Kind) -> dict[str, Any]:
        return {
            "sound": self._option("sound") != "off" and await self._take_place(kind),
            "greet": call.epoch == 1 and self._option("greeting") != "off",
            "signed_in": self._signed_in,
            "footing": Footing(call, credential_of(self.scope)),
        }

    async def _take_place(self, kind: Kind) -> bool:
        if not self._place.take(kind):
            await self.deliver(protocol.no_room())
        return self._place.held

    async def _may_use_voice(self) -> bool:
        """A call that began in silence takes its place with its first sound, which is always local."""
        return self._place.held or (not self._place.closed and await self._take_place(Kind.LOCAL))

    async def _may_switch_sound(self, *, on: bool) -> bool:
        """With no room it is off already, and switching it off again would cut the reply."""
        return await self._may_use_voice() if on else not self._place.closed

    async def _engine_changed(self, *, relayed: bool) -> None:
        if not (self._place.held and isinstance(self._session, CallSession)):
            return
        if not await self._take_place(Kind.RELAYED if relayed else Kind.LOCAL):
            await self._session.receive(events.SoundSwitched(on=False))

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self._session is None and not self._only_watching:
            return
        try:
            if not self._frames.spend(monotonic()):
                raise BadFrame("Frames are arriving too fast, and some were dropped.")
            if self._session is None:
                raise BadFrame("This connection only watches the call. Connect without `watch` to take part.")
            if text_data is not None:
                event = await self._counted(protocol.read_text_frame(text_data))
                if not isinstance(event, events.SoundSwitched) or await self._may_switch_sound(on=event.on):
                    await self._session.receive(event)
            elif bytes_data and (pcm := self._checked(bytes_data)) and await self._may_use_voice():
                self._session.hear(pcm)
        except BadFrame as fault:
            if self._complaints.spend(monotonic()):
                await self.deliver(protocol.error(str(fault), fault.key))

    async def disconnect(self, code: int) -> None:
        self._open = False
        self._place.leave()
        if self._parting:
            self._parting.cancel()
        if self._following:
            self._following.cancel()
        if self._session:
            await self._session.disconnected()
        if self._following:
            await asyncio.wait([self._following])

    async def deliver(self, frame: protocol.Message | bytes) -> None:
        if self._open:
            await (self.send(bytes_data=frame) if isinstance(frame, bytes) else self.send(protocol.encode(frame)))
        if isinstance(frame, dict) and frame["type"] == "engine":
            await self._engine_changed(relayed=frame["engine"] == "live")

    async def hang_up(self, code: Close) -> None:
        self._place.leave()
        if code in _PARTING_WORDS:
            await self.deliver(protocol.error(_PARTING_WORDS[code]))
        if self._open:
            self._open = False
            await self.close(int(code))

    def _option(self, name: str) -> str | None:
        values = parse_qs(self.scope["query_string"].decode("latin-1")).get(name)
        return values[-1] if values else None

    async def _counted(self, event: events.ClientEvent) -> events.ClientEvent:
        if isinstance(event, events.Typed) and not await shared_limits.TYPED_TURNS.admits(self._patient_id):
            raise BadFrame("That is too many messages in a minute. Wait a moment, then send it again.", event.key)
        return event

    def _checked(self, pcm: bytes) -> bytes:
        protocol.check_audio_frame(pcm)
        if not self._audio.spend(monotonic(), seconds_of(pcm)):
            raise BadFrame("Audio is arriving much faster than it can be spoken, and some was dropped.")
        return pcm

    async def _signed_in(self) -> bool:
        return await in_database(patient_on, self.scope) is not None
