"""A few seconds of a real session, to see whether the service behaves as Juno expects."""

import asyncio
from collections import Counter

from voice.engines.endpoints import Endpoint, fault_for
from voice.engines.live import notes
from voice.engines.live.session import Event, LiveError, LiveSession, fault_in
from voice.thread.utterances import PastTurn

LONGEST = 10.0
HISTORY = [PastTurn(text="I have a mild headache.", by_patient=True), PastTurn(text="Noted.", by_patient=False)]
EXPECTED = {
    "session.thinking.appended",
    "session.commentary.appended",
    "session.output_audio.delta",
    "session.output_transcript.delta",
}


class _Probe:
    def __init__(self, session: LiveSession) -> None:
        self.seen: Counter[str] = Counter()
        self.errors: list[Event] = []
        self._session = session

    def started(self) -> None:
        self._session.send(notes.thinking("journal", facts='Saved: "headache".'))
        self._session.send(notes.commentary("reply", quoted="Hello. This is a test."))
        asyncio.get_running_loop().call_later(LONGEST, self._session.finish)

    def received(self, event: Event, now: float) -> None:
        self.seen[str(event.get("type"))] += 1
        if event.get("type") == "error":
            self.errors.append(event)

    def tick(self, now: float) -> None:
        if self.errors or self.seen.keys() >= EXPECTED:
            self._session.finish()


async def probe_live(endpoint: Endpoint) -> str:
    session = LiveSession(endpoint)
    probe = _Probe(session)
    await session.run(notes.session_config(endpoint.model, HISTORY, "juno-doctor"), probe)
    if probe.errors:
        # Only invented words were sent, so the service's own account is safe to show, and the most useful.
        raise LiveError(fault_in(probe.errors[0]), f"it refused a command: {probe.errors[0].get('error')!r:.300}")
    missing = sorted(EXPECTED - probe.seen.keys()) + ([] if session.close_reason else ["session.closed"])
    if missing:
        raise LiveError(fault_for("malformed_response"), f"it never sent {', '.join(missing)}")
    return f"a session started, took both notes, spoke, and closed after {session.seconds:.0f} s"
