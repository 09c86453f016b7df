"""Passes one session's events to its performer, and to the verdicts."""

from collections.abc import Callable

from voice.calls.rehearsal.live.performer import Performer
from voice.calls.rehearsal.live.verdicts import Verdicts
from voice.engines.endpoints import Fault
from voice.engines.live.fields import decoded, second_in, storable
from voice.engines.live.session import Event, LiveSession, fault_in


class SessionObserver:
    def __init__(
        self, session: LiveSession, performer: Performer, verdicts: Verdicts, on_fault: Callable[[Fault], None]
    ) -> None:
        self._session, self._performer, self._verdicts, self._on_fault = session, performer, verdicts, on_fault

    def started(self) -> None:
        self._performer.started()

    def received(self, event: Event, now: float) -> None:
        """An event that is unknown, or not of its documented shape, is ignored."""
        clock, speech = self._session.feed.seconds_sent, self._performer.speech
        match event:
            case {"type": "session.output_audio.delta", "delta": str(audio)} if pcm := decoded(audio):
                speech.audio(pcm, now)
            case {"type": "session.output_transcript.delta", "delta": str(text)}:
                speech.words(storable(text), end=second_in(event, "end_ms", clock), clock=clock, now=now)
            case {"type": "session.input_transcript.delta", "event_id": str(fragment)} if self._performer.decides:
                start, end = (now - clock + second_in(event, field, clock) for field in ("start_ms", "end_ms"))
                self._verdicts.transcribed(self._name_of(fragment), start=start, end=end)
            case {
                "type": "decision.event",
                "source_event_id": str(fragment),
                "event": {"decision": {"answers": list(answers)}},
            }:
                shaped = [answer for answer in answers if isinstance(answer, dict)]
                self._verdicts.answered(self._name_of(fragment), shaped, now)
            case {"type": "session.delegation.created", "delegation": {"id": str(delegation), "target": "client"}}:
                self._performer.delegated(delegation, now)
            case {"type": "error"}:
                self._on_fault(fault_in(event))  # one command or utterance has failed, and the session goes on

    def tick(self, now: float) -> None:
        self._performer.tick(clock=self._session.feed.seconds_sent, now=now)
        self._verdicts.tick(now)

    def _name_of(self, fragment: str) -> str:
        """Two sessions may use the same ids."""
        return f"{self._session.id}:{fragment}"
