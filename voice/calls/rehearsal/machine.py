"""A rehearsal as a state machine: events and the time go in, effects come out. It does no I/O and reads no clock.

This part settles when the patient's turn begins and ends. `Conduct` chooses what comes of it, by the `Director`'s
rules, and `Stage` holds the voice that is speaking.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace

from voice.calls import events, limits
from voice.calls.effects import Activity, Caption, ShowActivity, ShowEngine, ShowError
from voice.calls.floor import USUAL_PATIENCE, Draft, Floor
from voice.calls.keyboard import Keyboard
from voice.calls.rehearsal.conduct import Conduct
from voice.calls.rehearsal.cues import Ending, Spoken
from voice.calls.rehearsal.director import Director, Happening
from voice.calls.rehearsal.effects import Effect, EndScene, KeepProgress, ShowFloor
from voice.calls.rehearsal.events import Event, FactFound
from voice.calls.rehearsal.safety import SceneSafety
from voice.calls.rehearsal.scene import Role, Scene
from voice.calls.rehearsal.stage import Exit, Stage
from voice.calls.rehearsal.transcript import Transcript
from voice.calls.rehearsal.troupe import Judged, VoiceFailed
from voice.decisions.safety import Level, assess
from voice.engines import interface as engine

# Seconds.
BARELY_BEGUN = 1.0  # speech that starts before this much of a line has played is the same turn going on
DEAD_MICROPHONE = 45.0  # with nothing heard, a turn whose end was never reported is over
SAVE_WAIT = 2.0  # at the end, for the last line to be acknowledged


@dataclass(frozen=True, kw_only=True)
class Setup:
    new_key: Callable[[], str]
    scene: Scene
    country: str = ""
    patience: float = USUAL_PATIENCE
    sound: bool = True
    # What earlier connections left
    typed_keys: Iterable[str] = ()
    covered: Mapping[str, str] = field(default_factory=dict)
    paused: bool = False
    last_line: Spoken | None = None


class RehearsalMachine:
    def __init__(self, setup: Setup) -> None:
        self._effects: list[Effect] = []
        self._do = self._effects.append
        self._floor = Floor(new_key=setup.new_key, patience=setup.patience)
        self._keyboard = Keyboard(setup.typed_keys)
        self._safety = SceneSafety(setup.country)
        self._transcript = Transcript(self._do)
        self._stage = Stage(new_key=setup.new_key, do=self._do, said=self._transcript.voice_said, sound=setup.sound)
        self._mouth = self._stage.mouth
        self._director = Director(setup.scene, setup.covered, paused=setup.paused)
        self._conduct = Conduct(self._director, self._stage, self._transcript, self._safety, self._do)
        self._last_line = setup.last_line
        self._progress = KeepProgress(dict(setup.covered), setup.paused)
        self._shown: ShowFloor | None = None
        self._activity: Activity | None = None
        self._now = self._quiet_since = self._heard_at = 0.0
        self._leaving = self._over = False

    @property
    def busy(self) -> bool:
        """Whether it needs frequent ticks."""
        return not self._over and (self._activity != Activity.LISTENING or self._director.ending is not None)

    def handle(self, event: Event, now: float) -> list[Effect]:
        """The first event is `Joined`."""
        self._now = now
        if not self._over:
            self._react(event)
        if not self._over:
            self._advance()
        done, self._effects[:] = list(self._effects), []
        return done

    def _react(self, event: Event) -> None:  # noqa: C901 (the table of events)
        match event:
            case events.Joined():
                self._quiet_since = self._now
                self._conduct.joined(event, self._last_line, self._now)
            case events.Committed(key):
                self._transcript.committed(key)
            case events.CommitFailed(key, message):
                self._transcript.failed(key, message)
            case Judged():
                self._judged(event)
            case events.Disconnected():
                self._disconnected()
            case _ if self._leaving:
                pass
            case engine.SpeechStarted() | engine.SpeechSustained() | engine.Heard() | engine.SpeechEnded():
                self._hear(event)
            case events.FloorHeld(on):
                self._hold_floor(on)
            case events.Typed(key, text):
                self._typed(key, text)
            case FactFound(key, text):
                self._conduct.wings.found(key, text)
            case _ if isinstance(event, engine.Began | engine.SpeakingEvent):
                self._stage.receive(event, self._now)
            case VoiceFailed(_, goes_on):
                self._conduct.voice_failed(self._now, goes_on=goes_on)
            case engine.EngineChanged(provider):
                self._do(ShowEngine(provider))
            case engine.EngineFailed(message):
                self._do(ShowError(message))
            case events.StandTestWanted():
                self._do(ShowError("A stand test can't be done during a rehearsal. Finish the rehearsal first."))
            case events.Played(ms):
                self._mouth.played(ms)
            case events.SoundSwitched(on):
                self._exited(self._stage.switch_sound(on, self._now))
            case events.StopPressed():
                self._stop()
            case events.HungUp():
                self._end_spoken_turn()
                self._conduct.leave(self._now)
                self._leaving, self._floor.held = True, False

    def _advance(self) -> None:
        """Does whatever the time now calls for."""
        if self._now - self._heard_at > DEAD_MICROPHONE:
            self._floor.held = False
            self._end_spoken_turn()
        if self._floor.is_over(self._now, model_is_replying=False):
            self._end_spoken_turn()
        self._conduct.settle(self._now)
        self._exited(self._stage.advance(self._now))
        if self._mouth.current and self._mouth.current.seconds_played > BARELY_BEGUN:
            self._floor.answered()
        patient_has_it = self._floor.draft or self._floor.held
        if patient_has_it or self._stage.cue or self._conduct.docket.waiting:
            self._quiet_since = self._now
        else:
            self._conduct.use_the_quiet(self._now - self._quiet_since, self._now)
        self._publish()
        saved = not self._transcript.saving or self._now - self._quiet_since > SAVE_WAIT
        if self._director.ending and self._conduct.is_done and saved and not patient_has_it:
            self._do(EndScene(self._director.ending))
            self._over = True

    def _publish(self) -> None:
        self._keep_progress()
        if cue := self._stage.cue:
            role = cue.role
        elif self._floor.draft or self._floor.held or self._safety.open_question or self._conduct.docket.waiting:
            role = Role.PATIENT
        else:
            role = self._conduct.wings.next_role or Role.PATIENT
        if (shown := ShowFloor(role, self._director.paused)) != self._shown:
            self._shown = shown
            self._do(shown)
        if (activity := self._current_activity(role)) != self._activity:
            self._activity = activity
            self._do(ShowActivity(activity))

    def _keep_progress(self) -> None:
        if (progress := KeepProgress(dict(self._director.covered), self._director.paused)) != self._progress:
            self._progress = progress
            self._do(progress)

    def _current_activity(self, role: Role) -> Activity:
        if self._mouth.current and self._mouth.current.audible:
            return Activity.SPEAKING
        if self._floor.draft:
            return Activity.HEARING
        return Activity.THINKING if role != Role.PATIENT or self._conduct.docket.waiting else Activity.LISTENING

    def _exited(self, left: Exit | None) -> None:
        if not left:
            return
        self._quiet_since = self._now
        self._floor.answered()
        if self._mouth.last_said.endswith("?") or not self._mouth.sound:
            self._floor.start_afresh()
        self._conduct.exited(left, self._now)

    # The patient speaks

    def _hear(self, event: engine.HearingEvent) -> None:
        self._heard_at = self._now
        match event:
            case engine.SpeechStarted(ago):
                began = self._now - ago
                draft = self._floor.speech_started(began, duplex=False, spoken_over=self._mouth.saying_at(began))
                if draft.may_resume and self._mouth.current and self._mouth.current.seconds_played < BARELY_BEGUN:
                    self._pause_the_voice()
            case engine.SpeechSustained() if self._floor.draft:
                self._pause_the_voice()
            case engine.Heard(_, text, clear):
                in_trouble = not clear and bool(text) and assess(text).level != Level.NONE  # and may not speak clearly
                self._consider(self._floor.heard(replace(event, clear=clear or in_trouble), self._now))
            case engine.SpeechEnded(ago) if self._floor.draft:
                self._floor.draft.silent_since = self._now - ago

    def _pause_the_voice(self) -> None:
        if self._conduct.interruptible:
            self._mouth.pause()

    def _consider(self, draft: Draft) -> None:
        if not draft.has_floor and draft.means_something(answers_a_question=self._mouth.has_asked):
            draft.has_floor = True
            self._floor.resumes(draft, plausible=not self._safety.open_question)
            self._conduct.give_way(self._now)
        if not draft.has_floor:
            return
        self._do(Caption(draft.key, Role.PATIENT.value, draft.text, final=False))
        asked = self._mouth.last_said
        urgent = self._safety.cannot_wait(draft.key, draft.text, juno_said=asked, now=self._now)
        draft.urgent_since = self._now if urgent else None
        if not (urgent or self._safety.open_question or self._director.ending):
            self._conduct.docket.ask_early(draft.key, draft.text, asked=asked)

    def _judged(self, judged: Judged) -> None:
        draft, verdict = self._floor.draft, judged.judgement
        if not (self._conduct.docket.is_news_of_the_open_turn(judged) and draft):
            self._conduct.judged(judged, self._now)
        elif draft.urgent_since is None and (verdict.distress or (verdict.stop and not self._director.paused)):
            self._conduct.break_in(Happening.DISTRESS if verdict.distress else Happening.STOP, self._now, draft.text)
            self._end_spoken_turn(answered=True)

    def _end_spoken_turn(self, *, answered: bool = False) -> None:
        if not (draft := self._floor.draft):
            return
        self._mouth.resume()
        self._conduct.docket.turn_closed()
        if self._floor.close(self._now):
            self._conduct.take(draft.key, draft.text, self._now, typed=False, answered=answered)
        elif draft.has_floor:
            self._do(Caption(draft.key, Role.PATIENT.value, "", final=True))
        elif draft.missed:
            self._conduct.missed(self._now)

    def _hold_floor(self, on: bool) -> None:
        self._floor.held, self._heard_at = on, self._now
        if on:
            self._conduct.give_way(self._now)
        else:
            self._end_spoken_turn()
            self._floor.start_afresh()

    # The patient acts on the page

    def _typed(self, key: str, text: str) -> None:
        if self._keyboard.is_resent(key):
            self._transcript.resent(key)
        elif refusal := self._keyboard.refusal(key, text, self._now):
            self._conduct.refused(key, text[: 2 * limits.MAX_TYPED_CHARACTERS], self._now)
            self._do(ShowError(refusal, key))
        else:
            self._end_spoken_turn()
            self._conduct.give_way(self._now)
            self._floor.previous, self._quiet_since = None, self._now
            self._conduct.take(key, text, self._now, typed=True)

    def _stop(self) -> None:
        self._stage.cut(self._now)
        self._end_spoken_turn()
        self._floor.start_afresh()
        self._conduct.break_in(Happening.STOP, self._now)

    def _disconnected(self) -> None:
        """After an emergency the scene is left open, so that the next connection gives the guidance."""
        self._end_spoken_turn()
        self._stage.cut(self._now)
        self._keep_progress()
        ending = self._director.ending
        if ending and (self._leaving or (ending != Ending.EMERGENCY and not self._safety.open_question)):
            self._do(EndScene(ending))
        self._over = True
