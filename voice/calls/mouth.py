"""Juno's side of a call: one utterance at a time, from the first word planned to the last one played."""

from collections.abc import Callable

from voice.calls.effects import Answer, Caption, ClearAudio, Effect, Hush, Play, Remember, Say
from voice.calls.playback import Playback
from voice.engines.interface import Briefing, Drafted, Finished, Voiced
from voice.thread.utterances import JunoTurn


class Mouth:
    def __init__(self, *, new_key: Callable[[], str], do: Callable[[Effect], None], sound: bool) -> None:
        self.sound = sound
        self.current: Playback | None = None
        self.last_said = ""
        self.fell_silent_at = float("-inf")
        self._new_key, self._do = new_key, do
        self._total_ms: float | None = None  # None until the page first reports

    def answer(self, briefing: Briefing) -> None:
        self.current = Playback(self._new_key(), aloud=self.sound)
        self._do(Answer(self.current.key, briefing, self.sound))

    def say(self, text: str) -> None:
        self.current = Playback(self._new_key(), aloud=self.sound)
        self._do(Say(self.current.key, text, self.sound))

    def receive(self, event: Drafted | Voiced | Finished) -> None:
        if self.current is None or event.utterance != self.current.key:
            return  # late work on an utterance that was cut short
        match event:
            case Drafted(_, reply):
                self.current.reply = reply
                if reply.text:
                    self._do(Caption(self.current.key, "juno", reply.text, final=False))
            case Voiced(_, text, pcm):
                self.current.add(text, pcm)
            case Finished():
                self.current.complete = True

    def played(self, total_ms: float) -> None:
        self._total_ms = max(total_ms, self._total_ms or 0)
        if self.current:
            self.current.report(self._total_ms)

    def pause(self) -> None:
        if self.current and self.current.aloud:
            if self.current.audible:
                self._do(ClearAudio())
            self.current.pause()

    def resume(self) -> None:
        if self.current:
            self.current.paused = False

    def advance(self, now: float) -> Playback | None:
        """Sends the audio that is due, and returns the utterance if it has just been played to its end."""
        if not (playback := self.current):
            return None
        for frame in playback.frames_due(now, self._total_ms or 0):
            self._do(Play(frame))
        if not playback.is_over(now):
            return None
        # A program that never reports what it plays is taken to have played everything.
        self._close(playback, now, whole=not playback.audible or self._total_ms is None, keep_question=True)
        return playback

    def cut(self, now: float, *, seen: bool = False) -> None:
        """`seen`: the patient acted on the page, so they know Juno's question even if it wasn't played yet."""
        if playback := self.current:
            self._do(Hush())
            self._do(ClearAudio())
            self._close(playback, now, whole=not playback.aloud, keep_question=seen or playback.reached_question)

    def show_instead(self, now: float) -> None:
        """The sound was switched off, and the patient reads the rest."""
        if playback := self.current:
            playback.aloud = False
            self.cut(now, seen=True)

    def _close(self, playback: Playback, now: float, *, whole: bool, keep_question: bool) -> None:
        self.current = None
        text = playback.reply.text if whole else playback.played_text()
        question = playback.reply.question if keep_question or whole else None
        if playback.reply.text:
            self._do(Caption(playback.key, "juno", text, final=True))
        if text or question:
            self.last_said = text
            self._do(Remember(JunoTurn(key=playback.key, text=text, question=question)))
        if playback.seconds_played:
            self.fell_silent_at = now
