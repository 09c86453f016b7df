"""A GPT-Live session for each voice, for as long as that is allowed and both work.

The local troupe always listens, so that stop and the safety rules never depend on the provider. It also speaks fixed
text, any line that a session won't begin, and everything after a failure.
"""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from time import monotonic

from openai.types.live import SessionConfigParam

from voice.calls.rehearsal.cues import Cue, Purpose, Spoken
from voice.calls.rehearsal.live import notes
from voice.calls.rehearsal.live.duet import Duet
from voice.calls.rehearsal.live.observer import SessionObserver
from voice.calls.rehearsal.live.performer import MOST_MISSED, Performer
from voice.calls.rehearsal.live.verdicts import Verdicts
from voice.calls.rehearsal.local_troupe import LocalTroupe
from voice.calls.rehearsal.scene import Role, Scene
from voice.calls.rehearsal.stage import MOST_CUES
from voice.calls.rehearsal.troupe import Judged, Report, TroupeEvent, VoiceFailed
from voice.engines.audio import amplified
from voice.engines.endpoints import Access, Endpoint
from voice.engines.interface import Began, EngineChanged, EngineEvent, SpeechEnded, SpeechStarted, Streamed
from voice.engines.live.engine import IDLE
from voice.engines.live.ledger import Accounts, Ledger
from voice.engines.live.notes import MESSAGES
from voice.engines.live.session import LiveSession
from voice.thread.voices.delivery import Delivery

MOST_STAND_INS = 1  # in a row. A voice that misses another line has failed
ALWAYS_LOCAL = frozenset({Purpose.RECITE, Purpose.VOICE_FAILED})
NOTICES = MESSAGES["notices"]


class LiveTroupe:
    def __init__(
        self,
        local: Callable[[Report], LocalTroupe],
        scene: Scene,
        access: Access,
        records: Accounts,
        report: Report,
        history: Iterable[Spoken] = (),
        *,
        delivery: Delivery | None = None,
        aloud: bool = True,
    ) -> None:
        self._scene, self._access, self._report = scene, access, report
        self._delivery = delivery or Delivery()
        self._history = deque(history, maxlen=MOST_MISSED)
        self._local = local(self._from_local)
        self._ledger, self._verdicts = Ledger(records), Verdicts(report)
        self._sessions: dict[Role, LiveSession] = {}
        self._duet = Duet(())
        self._cued, self._cued_at = Role.JUNO, monotonic()
        self._stand_ins = {Role.JUNO: 0, Role.DOCTOR: 0}
        self._why_given_up = ""
        if aloud:
            self._open()
        if not self._sessions:
            report(EngineChanged(None))

    def hear(self, pcm: bytes) -> None:
        self._local.hear(pcm)
        listener = self._duet.route_microphone(monotonic())
        for role, session in self._sessions.items():
            if session.id:  # muted or not, audio is its clock
                session.hear(pcm if role == listener else bytes(len(pcm)))

    def overhear(self, pcm: bytes) -> None:
        self._local.overhear(pcm)

    def judge(self, key: str, number: int, text: str, *, asked: str, final: bool) -> None:
        self._verdicts.asked(key, number, final=final, heard_whole=self._duet.heard_whole, now=monotonic())
        self._local.judge(key, number, text, asked=asked, final=final)

    def cue(self, utterance: str, cue: Cue, *, aloud: bool) -> None:
        self._cued, self._cued_at = cue.role, monotonic()
        if cue.purpose == Purpose.VOICE_FAILED and self._why_given_up:
            cue = replace(cue, purpose=Purpose.RECITE, fact=self._why_given_up)
        if not aloud:
            self._rest()
        elif cue.purpose not in ALWAYS_LOCAL:
            self._open()
        for_a_session = bool(self._sessions) and cue.purpose not in ALWAYS_LOCAL
        if for_a_session and cue.attempt < MOST_CUES:
            self._local.hush()
            self._duet.hand_over(utterance, cue, monotonic())
            return
        self._duet.clear(monotonic())
        self._local.cue(utterance, cue, aloud=aloud)
        if for_a_session:
            self._stand_ins[cue.role] += 1
            if self._stand_ins[cue.role] > MOST_STAND_INS:
                self._fail(cue.role, NOTICES["failed"])

    def note(self, line: Spoken) -> None:
        self._history.append(line)
        self._local.note(line)
        self._duet.note(line)
        if self._sessions and line.role != Role.PATIENT:
            self._local.asked(line.text)

    def hush(self) -> None:
        self._local.hush()
        self._duet.hush(monotonic())

    def permit(self, access: Access) -> None:
        """Called every few seconds, and at once when consent changes."""
        self._access = access
        if self._sessions and access.live is None:
            self._fail(self._cued, NOTICES["out_of_minutes" if access.live_seconds_left == 0 else "withdrawn"])
        elif monotonic() > self._cued_at + IDLE:
            self._rest()
        for role, performer in self._duet.performers.items():
            if performer.decides and access.openai is None:
                performer.decides = False
                self._sessions[role].send(notes.NO_TRIGGERS)

    async def finish_hearing(self) -> None:
        await self._local.finish_hearing()

    async def close(self) -> None:
        self._shut()
        await self._local.close()
        await self._ledger.closed()

    def _open(self) -> None:
        if self._sessions or self._why_given_up or not (endpoint := self._access.live):
            return
        self._sessions = {role: LiveSession(endpoint) for role in (Role.JUNO, Role.DOCTOR)}
        self._duet = Duet(map(self._performer, self._sessions), self._history)
        for role, session in self._sessions.items():
            self._ledger.spawn(self._run(session, self._duet.performers[role], endpoint))
        self._report(EngineChanged(endpoint.label))

    def _performer(self, role: Role) -> Performer:
        return Performer(
            role,
            send=self._sessions[role].send,
            emit=partial(self._from_model, role),
            out_of_role=partial(self._fail, role, notes.MESSAGES["out_of_role"]),
            decides=self._access.openai is not None,
        )

    async def _run(self, session: LiveSession, performer: Performer, endpoint: Endpoint) -> None:
        record = partial(self._ledger.record, endpoint)
        observer = SessionObserver(session, performer, self._verdicts, record)
        if fault := await self._ledger.run(session, self._config(performer.role, endpoint), observer):
            record(fault)
        if self._sessions.get(performer.role) is session:
            self._fail(performer.role, NOTICES["failed"])
        await self._ledger.settle(session)

    async def _config(self, role: Role, endpoint: Endpoint) -> SessionConfigParam:
        return notes.session_config(role, self._scene, endpoint, self._access, self._delivery)

    def _fail(self, role: Role, why: str) -> None:
        if self._sessions:
            self._why_given_up = why
            self._rest()
            self._report(VoiceFailed(role, goes_on=True))

    def _rest(self) -> None:
        """Silence is billed too. Short of a failure, the next cue that is spoken aloud starts both sessions again."""
        if self._sessions:
            self._shut()
            self._report(EngineChanged(None))

    def _shut(self) -> None:
        for session in self._sessions.values():
            session.finish()
        self._duet.hush(monotonic())
        self._sessions, self._duet = {}, Duet(())
        self._verdicts.stop_waiting(monotonic())

    def _from_local(self, event: TroupeEvent) -> None:
        now = monotonic()
        match event:
            case Judged():
                return self._verdicts.judged_locally(event, now)
            case SpeechStarted():
                self._duet.patient_speaks(True, now)
            case SpeechEnded(ago):
                self._duet.patient_speaks(False, now)
                self._verdicts.speech_ended(now - ago)
        return self._report(event)

    def _from_model(self, role: Role, event: EngineEvent) -> None:
        if isinstance(event, Began):
            self._stand_ins[role] = 0
        elif isinstance(event, Streamed):
            event = replace(event, pcm=amplified(event.pcm, self._delivery.volume))
        self._report(event)
