"""Turns one session's events into an engine's."""

import uuid
from collections import deque
from collections.abc import Callable, Iterable
from time import monotonic

from openai.types.live import ClientEventParam

from voice.engines.audio import is_quiet
from voice.engines.endpoints import Fault
from voice.engines.interface import Began, Emit, EngineEvent
from voice.engines.live import notes
from voice.engines.live.delegations import Delegations
from voice.engines.live.fields import decoded, second_in, storable
from voice.engines.live.output import Output
from voice.engines.live.session import Event, LiveSession, fault_in
from voice.engines.live.styling import Styling
from voice.engines.live.thinning import Thinning
from voice.engines.live.transcript import Transcript

TIMING_ERROR = 0.3  # of a fragment's end
MOST_WAITING = 40
HANDED_OVER = "handed over"  # in place of a turn's facts
COMPACTION = 0.1  # a fall this great in the share of the context that is used; nothing else announces it


class Exchange:
    def __init__(
        self,
        session: LiveSession,
        *,
        styling: Styling,
        emit: Emit,
        begin: Callable[[], Began],
        on_start: Callable[[], None],
        on_compaction: Callable[[], None],
        on_fault: Callable[[Fault], None],
    ) -> None:
        self.session, self.started = session, on_start
        self.cue: ClientEventParam | None = None  # a reply that the model has yet to be given
        # Notes that can wait, since any note may cut the model's speech.
        self.aside: ClientEventParam | None = None  # only the latest matters
        self.backdrop: deque[ClientEventParam] = deque(maxlen=MOST_WAITING)
        self._emit, self._on_compaction, self._on_fault = emit, on_compaction, on_fault
        self._styling = styling
        self._context_used = 0.0
        self._transcript = Transcript(uuid.uuid4().hex, session.feed.level_since)
        self._thinning = Thinning()
        self._output = Output(begin)
        self._delegations = Delegations()

    @property
    def model_is_speaking(self) -> bool:
        return self._output.utterance is not None

    def received(self, event: Event, now: float) -> None:
        """An event that is unknown, or not of its documented shape, is ignored."""
        clock = self.session.feed.seconds_sent
        match event:
            case {"type": "session.output_audio.delta", "delta": str(audio)} if pcm := decoded(audio):
                self._emit_all(self._output.audio(pcm, now))
            case {"type": "session.output_transcript.delta", "delta": str(text)}:
                end = second_in(event, "end_ms", clock)
                self._emit_all(self._output.words(storable(text), end=end, clock=clock, now=now))
            case {"type": "session.input_transcript.delta", "delta": str(text)}:
                start, end = second_in(event, "start_ms", clock), second_in(event, "end_ms", clock)
                self._delegations.patient_spoke(now)
                self._emit_all(self._transcript.fragment(storable(text), start=start, end=end, clock=clock, now=now))
            case {"type": "session.delegation.created", "delegation": {"id": str(delegation), "target": "client"}}:
                self._delegations.created(delegation, now)
            case {"type": "session.usage.updated", "context_window": {"usage_ratio": int(used) | float(used)}}:
                before, self._context_used = self._context_used, used
                if used < before - COMPACTION:
                    self._styling.compacted()
                    self._on_compaction()
            case {"type": "error"}:
                self._on_fault(fault_in(event))  # one command or utterance has failed, and the session goes on

    def tick(self, now: float) -> None:
        self._emit_all(self._transcript.tick(now))
        self._emit_all(self._output.tick(clock=self.session.feed.seconds_sent, now=now))
        in_a_pause = not (self.model_is_speaking or self._transcript.patient_is_speaking)
        if in_a_pause and (manner := self._styling.news()):  # an instruction would cut the model's speech
            self.session.send(notes.instruction("manner", text=manner))
        if self.aside and not self.model_is_speaking:
            self.session.send(self.aside)
            self.aside = None
        for delegation, facts in self._delegations.due(now):
            self._answer(delegation, facts)
        while self.backdrop and not self.model_is_speaking:
            self.session.send(self.backdrop.popleft())
        # Any sooner, and the reply would run on from the words that were cut off, and be dropped with them.
        if self.cue and not self.model_is_speaking:
            self.session.send(self.cue)
            self.cue = None

    def handed_over(self) -> None:
        """The last turn went to the assistant, whose answer will come as a cue."""
        self._delegations.decided(HANDED_OVER, monotonic())
        if not self._delegations.waiting:
            self.backdrop.append(notes.thinking("handed_over"))

    def decided(self, facts: str) -> bool:
        """Whether the model has asked for them, and so will say them."""
        if owed := self._delegations.decided(facts, monotonic()):
            self.session.send(notes.commentary("answer", facts=facts))
        return owed or self._delegations.waiting

    def end(self) -> list[bytes]:
        """Closes what is open, and returns any speech that the service never transcribed."""
        self._emit_all([*self._transcript.end(), *self._output.end(self.session.feed.seconds_sent)])
        feed, heard_until = self.session.feed, self._transcript.heard_until
        return [] if all(map(is_quiet, feed.since(heard_until + TIMING_ERROR))) else feed.since(heard_until)

    def _answer(self, delegation: str, facts: str | None) -> None:
        if facts == HANDED_OVER:
            self.backdrop.append(notes.thinking("handed_over", delegation=delegation))  # it may be saying the answer
        else:
            key = "answer" if facts else "no_answer"
            self.session.send(notes.commentary(key, facts=facts or "", delegation=delegation))

    def _emit_all(self, events: Iterable[EngineEvent]) -> None:
        for event in self._thinning.thinned(events, monotonic()):
            self._emit(event)
