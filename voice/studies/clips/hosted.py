"""GPT-Live has no text-to-speech request, so a line is recorded from a short session of its own."""

import base64
import json
from collections.abc import Callable
from contextlib import suppress

from openai.types.live import SessionConfigParam

from voice.engines.audio import BYTES_PER_SECOND, is_quiet
from voice.engines.endpoints import Endpoint, fault_for
from voice.engines.live.manner import character_of, manner_of
from voice.engines.live.session import Event, LiveError, LiveSession, fault_in
from voice.studies.clips.orders import LONGEST_CLIP
from voice.thread.voices.catalogue import Voice
from voice.thread.voices.delivery import Delivery

# Seconds of output, which runs on through silence.
FIRST_SOUND_WITHIN = 10.0
FINISHED_AFTER = 2.0  # longer than a pause between sentences, and than the transcript's delay
MOST_SECONDS = FIRST_SOUND_WITHIN + LONGEST_CLIP + FINISHED_AFTER

ROLE = "You are recording one line for Juno, a voice journal. Say only the line that you are given, once."
CUE = "Say exactly this now, word for word, and nothing before or after it: {line}"


async def read_aloud(endpoint: Endpoint, voice: Voice, line: str, bill: Callable[[float], None]) -> tuple[bytes, str]:
    """The audio, and the service's transcript of it."""
    session = LiveSession(endpoint)
    recorder = _Recorder(session, line)
    try:
        await session.run(_config(endpoint.model, voice), recorder)
    finally:
        if session.seconds:
            bill(session.seconds)
    if recorder.error:
        raise LiveError(fault_in(recorder.error))
    if not recorder.finished:
        raise LiveError(fault_for(session.close_reason))
    return bytes(recorder.pcm), recorder.transcript


def _config(model: str, voice: Voice) -> SessionConfigParam:
    return {
        "model": model,
        "instructions": f"{ROLE}\n\n{character_of(voice)} {manner_of(voice, Delivery())}",  # as in a call
        "store": False,
        "audio": {
            "format": {"type": "audio/pcm", "rate": 24000},
            "output": {"voice": {"id": voice.created_id} if voice.created_id else voice.built_in},
        },
        "delegation": {"type": "client"},
    }


class _Recorder:
    def __init__(self, session: LiveSession, line: str) -> None:
        self.pcm, self.transcript, self.finished = bytearray(), "", False
        self.error: Event | None = None
        self._session, self._line = session, line
        self._quiet_after = FIRST_SOUND_WITHIN

    def started(self) -> None:
        cue = CUE.format(line=json.dumps(self._line, ensure_ascii=False))
        self._session.send({"type": "session.instructions.append", "content": cue, "delegation_id": None})

    def received(self, event: Event, now: float) -> None:
        match event:
            case {"type": "session.output_audio.delta", "delta": str(audio)}:
                with suppress(ValueError):  # a frame that is lost shows when the clip is checked
                    self._keep(base64.b64decode(audio))
            case {"type": "session.output_transcript.delta", "delta": str(text)}:
                self.transcript += text
            case {"type": "error"}:
                self.error = event
                self._session.finish()

    def tick(self, now: float) -> None:
        recorded = len(self.pcm) / BYTES_PER_SECOND
        if recorded >= self._quiet_after or self._session.seconds >= MOST_SECONDS:
            self.finished = True
            self._session.finish()

    def _keep(self, pcm: bytes) -> None:
        quiet = is_quiet(pcm)
        self.pcm += pcm
        if not quiet:
            self._quiet_after = min(MOST_SECONDS, len(self.pcm) / BYTES_PER_SECOND + FINISHED_AFTER)
