"""A rehearsal on this machine: one listener, two Piper voices, and the local judge."""

import asyncio
import logging
from collections import deque
from collections.abc import AsyncGenerator, Iterable, Sequence
from contextlib import aclosing
from dataclasses import replace
from typing import Protocol

from voice.calls.rehearsal.cues import Cue, Purpose, Spoken
from voice.calls.rehearsal.judging.local import judge
from voice.calls.rehearsal.scene import Role, Scene, Topic
from voice.calls.rehearsal.script.wording import Script
from voice.calls.rehearsal.troupe import Judged, Report, VoiceFailed
from voice.engines.interface import Drafted, Finished, Reply
from voice.engines.listener import Listener
from voice.engines.speaker import LocalSpeaker
from voice.engines.speech.models import SpeechModels
from voice.engines.speech.pronunciation import sentences
from voice.thread.voices.catalogue import Voice
from voice.thread.voices.delivery import Delivery

logger = logging.getLogger(__name__)

REMEMBERED_LINES = 40


class Doctor(Protocol):
    def lines_for(self, cue: Cue, history: Sequence[Spoken]) -> AsyncGenerator[str]:
        """The doctor's words in pieces, each ready to speak."""

    async def close(self) -> None: ...


class LocalTroupe:
    def __init__(
        self,
        models: SpeechModels,
        scene: Scene,
        script: Script,
        report: Report,
        *,
        doctor: Doctor | None = None,
        history: Iterable[Spoken] = (),
        voice: Voice | None = None,
        volume: float = 0.0,
    ) -> None:
        """Without a `doctor`, the script has both parts. `voice` is Juno's, and each part has its own pace."""
        self._scene, self._script, self._doctor, self._report = scene, script, doctor, report
        self._history = deque(history, maxlen=REMEMBERED_LINES)
        self._listener = Listener(models, report)
        self._listener.own_terms = _names_in(scene)
        voices = {
            Role.JUNO: replace(voice or Voice(), local=scene.juno.local_voice, pace=scene.juno.pace),
            Role.DOCTOR: Voice(local=scene.doctor.local_voice, pace=scene.doctor.pace),
        }
        delivery = Delivery(volume=volume)
        self._speakers = {role: LocalSpeaker(models, report, each, delivery) for role, each in voices.items()}
        self._speaking: asyncio.Task[None] | None = None
        self._judging: set[asyncio.Task[None]] = set()

    def hear(self, pcm: bytes) -> None:
        self._listener.hear(pcm)

    def overhear(self, pcm: bytes) -> None:
        self._listener.overhear(pcm)

    def judge(self, key: str, number: int, text: str, *, asked: str, final: bool) -> None:
        judging = asyncio.create_task(self._judge(key, number, text, asked, final))
        self._judging.add(judging)
        judging.add_done_callback(self._judging.discard)

    def cue(self, utterance: str, cue: Cue, *, aloud: bool) -> None:
        self.hush()
        self._speaking = asyncio.create_task(self._perform(utterance, cue, aloud))

    def note(self, line: Spoken) -> None:
        self._history.append(line)

    def asked(self, text: str) -> None:
        """A voice has said this. If it ends in a question, that helps to hear a short answer."""
        self._listener.juno_asked(sentences(text)[-1] if text.endswith("?") else "")

    def hush(self) -> None:
        if self._speaking:
            self._speaking.cancel()

    async def finish_hearing(self) -> None:
        await self._listener.finish()

    async def close(self) -> None:
        self.hush()
        self._listener.close()
        for judging in self._judging:
            judging.cancel()
        if self._doctor:
            await self._doctor.close()

    async def _judge(self, key: str, number: int, text: str, asked: str, final: bool) -> None:
        try:
            judgement = await asyncio.to_thread(judge, text, asked=asked, scene=self._scene, final=final)
        except Exception:
            logger.exception("Could not judge a line")  # the director stops waiting for it
        else:
            self._report(Judged(key, number, judgement))

    async def _perform(self, utterance: str, cue: Cue, aloud: bool) -> None:
        speaker, said = self._speakers[cue.role], ""
        if aloud and cue.purpose == Purpose.SET_SCENE:
            await speaker.wait_for_the_voice()
        try:
            async with aclosing(self._pieces(cue)) as pieces:
                async for piece in pieces:
                    before, said = said, f"{said} {piece}".strip()
                    self.asked(said)
                    self._report(Drafted(utterance, Reply(said)))
                    aloud = aloud and await speaker.speak(utterance, piece, after=before)
        except Exception:
            logger.exception("Could not compose a line")
            self._report(VoiceFailed(cue.role, goes_on=False))
        else:
            self._report(Finished(utterance))

    async def _pieces(self, cue: Cue) -> AsyncGenerator[str]:
        if cue.purpose == Purpose.RECITE:
            yield cue.fact
        elif cue.role == Role.DOCTOR and self._doctor:
            async with aclosing(self._doctor.lines_for(cue, tuple(self._history))) as pieces:
                async for piece in pieces:
                    yield piece
        else:
            yield self._script.line_for(cue)


def _names_in(scene: Scene) -> list[str]:
    """The patient's medicines, then symptoms."""
    topics = (Topic.MEDICINES, Topic.PROBLEM)
    return [term for topic in topics for beat in scene.beats if beat.topic == topic for term in beat.terms]
