"""Juno's side of a call: one utterance at a time, from the first word planned to the last one played."""

from collections.abc import Callable

from voice.calls.effects import Answer, Caption, ClearAudio, Effect, Hush, Play, Remember, Say
from voice.calls.playback import Playback, Relay
from voice.engines.interface import Began, Briefing, Drafted, Finished, Reply, SpeakingEvent, Spelled, Streamed, Voiced
from voice.thread.utterances import JunoTurn

ECHO_TAIL = 0.3

# Sees each utterance as it closes, and whether it was played to its end. Gives the turn to remember.
Review = Callable[[Playback, JunoTurn, bool], JunoTurn]


class Mouth:
    def __init__(
        self, *, new_key: Callable[[], str], do: Callable[[Effect], None], review: Review, sound: bool
    ) -> None:
        self.sound = sound
        self.current: Playback | None = None
        self.last_said = ""
        self._speaker = "juno"
        self._previous: Playback | None = None
        self._new_key, self._do, self._review = new_key, do, review
        self._total_ms: float | None = None  # None until the page first reports

    @property
    def relaying(self) -> bool:
        return isinstance(self.current, Relay)

    @property
    def reciting(self) -> bool:
        return self.current is not None and self.current.fixed

    @property
    def is_about_to_sound(self) -> bool:
        return self.current is not None and self.current.aloud and not self.current.audible

    @property
    def has_asked(self) -> bool:
        return self.current.reached_question if self.current else "?" in self.last_said

    @property
    def latest(self) -> Playback | None:
        return self.current or self._previous

    def saying_at(self, moment: float) -> Playback | None:
        """What speech that began at that moment was spoken over."""
        for playback in (self.current, self._previous):
            if playback and playback.sounds_from < moment < playback.sounds_until + ECHO_TAIL:
                return playback
        return None

    def answer(self, briefing: Briefing, key: str = "") -> None:
        self.current = Playback(key or self._new_key(), aloud=self.sound)
        self._do(Answer(self.current.key, briefing, self.sound))

    def say(self, text: str) -> None:
        self.current = Playback(self._new_key(), aloud=self.sound, fixed=True)
        self._do(Say(self.current.key, text, self.sound))

    def lend(self, speaker: str, *, fixed: bool) -> Playback:
        """Opens an utterance whose words the caller will ask for. A rehearsal's two voices share one mouth."""
        self.current, self._speaker = Playback(self._new_key(), aloud=self.sound, fixed=fixed), speaker
        return self.current

    def awaits(self, began: Began) -> bool:
        """Whether this is the reply that the engine was asked for."""
        return self.current is not None and self.current.source == began.utterance

    def relay(self, began: Began) -> None:
        """Lets a full-duplex model speak, unless Juno is in the middle of other words."""
        if isinstance(self.current, Relay) and self.current.complete:
            self.current.source, self.current.complete = began.utterance, False  # the last one is still playing
        elif self.current is None or self.awaits(began):
            self.current = Relay(began.utterance, aloud=self.sound)
        else:
            return
        self.current.reply = Reply(self.current.reply.text, began.question, began.farewell)

    def receive(self, event: SpeakingEvent, now: float) -> None:
        playback = self.current
        if playback is None or event.utterance != playback.source:
            return  # late work on an utterance that was cut short, or one that was never let through
        match event:
            case Drafted(_, reply):
                playback.reply = reply
            case Voiced(_, text, pcm):
                playback.add(text, pcm)
            case Streamed(_, pcm, quiet) if isinstance(playback, Relay):
                playback.stream(pcm, quiet=quiet, now=now)
            case Spelled(_, fragment, ago) if isinstance(playback, Relay):
                playback.spell(fragment, ago)
            case Finished():
                playback.complete = True
        if isinstance(event, Drafted | Spelled) and playback.reply.text:
            self._do(Caption(playback.key, self._speaker, playback.reply.text, final=False))

    def played(self, total_ms: float) -> None:
        self._total_ms = max(total_ms, self._total_ms or 0)
        if self.current:
            self.current.report(self._total_ms)

    def pause(self) -> None:
        if self.current and self.current.aloud and not self.relaying:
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
        whole = not playback.audible or self._total_ms is None
        self._close(playback, now, whole=whole, keep_question=True, finished=True)
        return playback

    def cut(self, now: float, *, seen: bool = False) -> None:
        """`seen`: the patient acted on the page, so they know Juno's question even if it wasn't played yet."""
        if playback := self.current:
            self._do(Hush())
            self._do(ClearAudio())
            shown = not playback.aloud and bool(playback.reply.text)
            self._close(playback, now, whole=shown, keep_question=seen or playback.reached_question, finished=shown)

    def switch_sound(self, on: bool, now: float) -> None:
        """When it goes off, the patient reads the rest."""
        self.sound = on
        if not on and (playback := self.current):
            playback.aloud = False
            self.cut(now, seen=True)

    def _close(self, playback: Playback, now: float, *, whole: bool, keep_question: bool, finished: bool) -> None:
        self.current, self._previous = None, playback
        playback.sounds_until = min(playback.sounds_until, now)
        text = playback.reply.text if whole else playback.played_text()
        question = playback.reply.question if keep_question or whole else None
        if playback.reply.text or playback.audible:
            self._do(Caption(playback.key, self._speaker, text, final=True))
        said = self._review(playback, JunoTurn(key=playback.key, text=text, question=question), finished)
        if said.text or said.question:
            self.last_said = text
            self._do(Remember(said))
