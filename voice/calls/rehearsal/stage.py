"""The two voices' side of a rehearsal: one cue at a time, through one mouth, with a limit on every wait."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from voice.calls import effects as call_effects
from voice.calls.mouth import Mouth
from voice.calls.playback import Playback
from voice.calls.rehearsal.cues import Cue, Purpose, Spoken
from voice.calls.rehearsal.effects import Effect, GiveCue
from voice.calls.rehearsal.scene import Role
from voice.engines.interface import Began, Finished, SpeakingEvent
from voice.thread.utterances import JunoTurn

MOST_CUES = 3

# Seconds.
CUE_WAIT = 2.5  # for a voice to begin
STALL = 10.0  # for more of a line that has begun
LONGEST_LINE = 60.0  # for a voice to finish making one


@dataclass(frozen=True)
class Exit:
    """A voice has left the floor by itself."""

    cue: Cue
    key: str
    spoke: bool


class Stage:
    def __init__(
        self, *, new_key: Callable[[], str], do: Callable[[Effect], None], said: Callable[[Spoken], None], sound: bool
    ) -> None:
        self.mouth = Mouth(new_key=new_key, do=self._pass_on, review=self._review, sound=sound)
        self._do, self._said = do, said
        self._cue: Cue | None = None
        self._cued_at = self._due_by = 0.0

    @property
    def cue(self) -> Cue | None:
        """Of the voice that has the floor."""
        return self._cue if self.mouth.current else None

    def give(self, cue: Cue, now: float) -> None:
        self.mouth.cut(now)
        self._cue, self._cued_at, self._due_by = cue, now, now + CUE_WAIT
        playback = self.mouth.lend(cue.role.value, fixed=cue.purpose == Purpose.RECITE)
        self._do(GiveCue(playback.key, cue, playback.aloud))

    def cut(self, now: float) -> Cue | None:
        """Returns the cue, unless the patient has had the point of its line."""
        cue, playback = self.cue, self.mouth.current
        self.mouth.cut(now)
        if not cue or not playback or playback.reached_question:
            return None
        return replace(cue, attempt=1)

    def switch_sound(self, on: bool, now: float) -> Exit | None:
        """When it goes off, a line that is whole is left to be read, and any other is asked for again."""
        cue, playback = self.cue, self.mouth.current
        if on or not cue or not playback or not playback.aloud:
            self.mouth.sound = on
        elif playback.complete and playback.reply.text:
            self.mouth.switch_sound(on, now)
            return Exit(cue, playback.key, spoke=True)
        else:
            self.mouth.sound = on
            self.give(cue, now)
        return None

    def receive(self, event: Began | SpeakingEvent, now: float) -> None:
        playback = self.mouth.current
        if not playback or playback.complete or event.utterance != playback.source:
            return
        if not isinstance(event, Began):
            self.mouth.receive(event, now)
        elif not playback.audible and not self.mouth.relaying:
            self.mouth.relay(event)
        self._due_by = min(now + STALL, self._cued_at + LONGEST_LINE)

    def advance(self, now: float) -> Exit | None:
        if not (cue := self.cue) or not (playback := self.mouth.current):
            return None
        if now >= self._due_by and not playback.complete:
            self._do(call_effects.Hush())
            self.mouth.receive(Finished(playback.source), now)
        if not self.mouth.advance(now):
            return None
        spoke = bool(playback.reply.text) or playback.sounds_until > playback.sounds_from
        if spoke or cue.attempt >= MOST_CUES:
            return Exit(cue, playback.key, spoke)
        self.give(replace(cue, attempt=cue.attempt + 1), now)
        return None

    def _pass_on(self, effect: call_effects.Effect) -> None:
        """All but `Remember`: role play stays out of the thread."""
        if isinstance(effect, call_effects.PageEffect | call_effects.Hush):
            self._do(effect)

    def _review(self, playback: Playback, turn: JunoTurn, finished: bool) -> JunoTurn:
        if self._cue and turn.text:
            self._said(Spoken(turn.key, self._cue.role, turn.text, aside=self._cue.role == Role.JUNO))
        return turn
