"""A call as a state machine: events and the time go in, effects come out. It does no I/O and reads no clock.

This part settles whose turn it is. `Floor` holds the patient's speech, `Mouth` holds Juno's, and `Responder` chooses
what answers a turn.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace

from voice.calls import effects, events, limits
from voice.calls.effects import Activity, Effect
from voice.calls.floor import USUAL_PATIENCE, Draft, Floor
from voice.calls.initiative import Initiative
from voice.calls.keyboard import Keyboard
from voice.calls.manner.adaptation import Adaptation
from voice.calls.manner.tuner import Tuner
from voice.calls.mouth import Mouth
from voice.calls.news.herald import Herald
from voice.calls.playback import Playback
from voice.calls.responder import Responder
from voice.calls.safety_watch import SafetyWatch
from voice.calls.standing.conduct import StandTests
from voice.decisions.safety import Level, assess
from voice.engines import interface as engine
from voice.thread.call_settings import CallSettings
from voice.thread.picture import Picture
from voice.thread.utterances import PatientTurn

BARELY_BEGUN = 1.0  # speech that starts before this many seconds of a reply have played is the same turn going on
HANG_UP_WAIT = 2.0  # seconds, for the last turn's entries to show
SHORT_ANSWER_WORDS = 4
NOT_SAVED = "I couldn't save that. Please tell me again in a moment."


@dataclass(frozen=True, kw_only=True)
class Setup:
    new_key: Callable[[], str]
    country: str = ""
    patience: float = USUAL_PATIENCE
    sound: bool = True
    clock_offset: float = 0.0  # from the machine's time to seconds since 1970
    typed_keys: Iterable[str] = ()  # of turns that earlier connections committed
    picture: Picture = field(default_factory=Picture)
    adaptation: Adaptation = field(default_factory=Adaptation)
    settings: CallSettings = field(default_factory=CallSettings)  # the voice's share of them is the engine's to apply


class CallMachine:
    def __init__(self, setup: Setup) -> None:
        self._effects: list[Effect] = []
        self._do = self._effects.append
        self._floor = Floor(new_key=setup.new_key, patience=setup.patience, stretch=setup.settings.patience or 1)
        self._keyboard = Keyboard(setup.typed_keys)
        herald = Herald(new_key=setup.new_key, do=self._do)
        self._mouth = Mouth(new_key=setup.new_key, do=self._do, review=herald.juno_spoke, sound=setup.sound)
        self._safety = SafetyWatch(setup.country)
        self._stand = StandTests(new_key=setup.new_key, do=self._do, clock_offset=setup.clock_offset)
        self._initiative = Initiative(setup.picture, setup.settings, self._do)
        self._tuner = Tuner(setup.adaptation, setup.picture, setup.settings)
        self._responder = Responder(
            self._mouth, self._safety, self._stand, self._initiative, self._tuner, herald, self._do
        )
        self._agenda = self._responder.agenda
        self._activity: Activity | None = None
        self._now = self._quiet_since = 0.0
        self._ends_by: float | None = None
        self._over = False

    @property
    def busy(self) -> bool:
        """Whether it needs frequent ticks."""
        return self._activity != Activity.LISTENING or self._ends_by is not None

    def handle(self, event: events.Event, now: float) -> list[Effect]:
        """The first event is `Joined`."""
        self._now = now
        if not self._over:
            self._react(event)
        if not self._over:
            self._advance()
        self._initiative.review(list(self._effects))
        tuning = self._tuner.review(urgent=self._responder.must_be_heard)
        done, self._effects[:] = [*tuning, *self._effects], []
        return done

    def _react(self, event: events.Event) -> None:  # noqa: C901 (the table of events)
        match event:
            case events.Joined():
                self._quiet_since = self._now
                self._responder.joined(event, self._now)
            case engine.Stirred():
                self._floor.stirred(self._now)
            case engine.SpeechStarted(ago, duplex):
                self._speech_started(self._now - ago, duplex)
            case engine.SpeechSustained():
                self._mouth.pause()
            case engine.Heard():
                self._heard(event)
            case engine.SpeechEnded(ago) if self._floor.draft:
                self._speech_ended(self._floor.draft, self._now - ago)
            case events.FloorHeld(on):
                self._hold_floor(on)
            case events.StandTestWanted(method):
                self._responder.start_stand_test(method, self._now)
            case events.Typed(key, text):
                self._typed(key, text)
            case events.Committed(key):
                self._do(effects.Acknowledge(key))
                self._agenda.committed(key, self._now)
            case events.CommitFailed(key, message):
                self._not_saved(key, message)
            case events.Decided():
                self._responder.decided(replace(event, outcome=self._initiative.usable(event.outcome)), self._now)
            case events.DeskRead(desk):
                self._responder.sees(desk, self._now)
            case events.LookedAhead(outlook):
                self._initiative.sees(outlook)
            case engine.Began() if self._mouth.awaits(event) or self._model_may_speak():
                self._mouth.relay(event)
                self._responder.model_spoke(self._now)
            case engine.Drafted() | engine.Voiced() | engine.Streamed() | engine.Spelled() | engine.Finished():
                self._mouth.receive(event, self._now)
            case engine.EngineChanged(provider, notice):
                self._do(effects.ShowEngine(provider))
                self._agenda.notice = notice or self._agenda.notice
            case engine.StoodIn():
                self._tuner.stood_in()
            case engine.EngineFailed(message):
                self._do(effects.ShowError(message))
            case events.Played(ms):
                self._mouth.played(ms)
            case events.StopPressed():
                self._responder.stop(self._now)
            case events.SoundSwitched(on):
                self._mouth.switch_sound(on, self._now)
            case events.HungUp():
                self._hang_up()
            case events.Disconnected():
                self._mouth.cut(self._now, seen=True)
                self._end_spoken_turn()
                self._over = True

    def _advance(self) -> None:
        """Does whatever the time now calls for."""
        guarded = self._responder.must_be_heard or self._stand.running
        if self._floor.is_over(self._now, model_is_replying=self._mouth.relaying, guarded=guarded):
            self._end_spoken_turn()
        holds_back = self._mouth.is_about_to_sound and self._floor.may_be_breathing(self._now)
        if not holds_back and (finished := self._mouth.advance(self._now)):
            self._said(finished)
        if self._mouth.current and self._mouth.current.seconds_played > BARELY_BEGUN:
            self._floor.answered()
        if self._floor.draft or self._mouth.current or (self._floor.held and not self._stand.running):
            self._quiet_since = self._now
        elif self._ends_by is None:
            self._responder.use_the_quiet(self._now - self._quiet_since, self._now)
            if self._responder.is_done_after(self._now - self._quiet_since):
                self._hang_up()
        if self._ends_by is not None and (self._now >= self._ends_by or not self._agenda.undecided):
            self._do(effects.EndCall())
            self._over = True
        if (activity := self._current_activity()) != self._activity:
            self._activity = activity
            self._do(effects.ShowActivity(activity))

    def _current_activity(self) -> Activity:
        if self._mouth.current and self._mouth.current.audible:
            return Activity.SPEAKING
        if self._floor.draft:
            return Activity.HEARING
        thinking = self._mouth.current or self._responder.owes_a_reply(self._now)
        return Activity.THINKING if thinking else Activity.LISTENING

    # Juno speaks

    def _model_may_speak(self) -> bool:
        urgent = self._floor.draft and self._floor.draft.urgent_since is not None
        return self._responder.lets_the_model_speak and not (urgent or self._floor.held or self._ends_by)

    def _said(self, playback: Playback) -> None:
        self._stand.juno_finished_speaking()
        self._floor.answered()
        if playback.reply.text.endswith("?") or not playback.aloud:
            self._floor.start_afresh()
        if playback.reply.farewell and not self._floor.draft:
            self._hang_up()

    # The patient speaks

    def _speech_started(self, began: float, duplex: bool) -> None:
        self._responder.patient_began_at(began)
        draft = self._floor.speech_started(began, duplex=duplex, spoken_over=self._mouth.saying_at(began))
        playback = self._mouth.current
        if playback and playback.seconds_played < BARELY_BEGUN and draft.may_resume and not duplex:
            self._mouth.pause()

    def _heard(self, phrase: engine.Heard) -> None:
        if not phrase.clear and phrase.text and assess(phrase.text).level != Level.NONE:
            phrase = replace(phrase, clear=True)  # someone in trouble may not speak clearly
        self._consider(self._floor.heard(phrase, self._now))

    def _speech_ended(self, draft: Draft, at: float) -> None:
        draft.silent_since = at
        if draft.duplex and not draft.has_floor:
            self._consider(draft)

    def _consider(self, draft: Draft) -> None:
        if not draft.has_floor and draft.means_something(answers_a_question=self._mouth.has_asked):
            self._give_way(draft)
        if not draft.has_floor:
            return
        self._do(effects.Caption(draft.key, "patient", draft.text, final=False))
        draft.alarming = self._floor.stretched and self._responder.is_alarming(draft, self._now)
        if self._stand.reason_to_stop(draft.text):
            self._end_spoken_turn()
        elif not self._responder.is_urgent(draft, self._now):
            draft.urgent_since = None
        elif draft.urgent_since is None:
            draft.urgent_since = self._now
            if self._mouth.relaying:
                self._mouth.cut(self._now)
                self._responder.model_spoke(None)

    def _give_way(self, draft: Draft) -> None:
        draft.has_floor = True
        # After a safety question, speech is the answer, unless the patient simply talked on over it.
        talked_on = self._mouth.current is not None and len(draft.text.split()) > SHORT_ANSWER_WORDS
        resumed = self._floor.resumes(draft, plausible=talked_on or not self._safety.open_question)
        if resumed:
            self._safety.open_question = ""  # the whole turn is assessed again
        # A full-duplex model gives way by itself. What it reports may be late words or echo, so fixed text plays on.
        if not (draft.duplex and (resumed or self._mouth.relaying or self._mouth.reciting)):
            self._mouth.cut(self._now)

    def _end_spoken_turn(self) -> None:
        if not (draft := self._floor.draft):
            return
        self._mouth.resume()
        self._agenda.missed |= draft.missed
        if self._floor.close(self._now):
            turn = PatientTurn(key=draft.key, text=draft.text, revision=draft.revision)
            self._take_turn(turn, duplex=draft.duplex, sound=draft.sound)
        elif draft.has_floor:
            self._do(effects.Caption(draft.key, "patient", "", final=True))

    def _hold_floor(self, on: bool) -> None:
        self._floor.held = on
        if on:
            self._mouth.cut(self._now, seen=True)
        else:
            self._end_spoken_turn()
            self._floor.start_afresh()

    # The patient types

    def _typed(self, key: str, text: str) -> None:
        turn = PatientTurn(key=key, text=text, typed=True)
        if self._keyboard.is_resent(key):
            self._do(effects.Commit(turn))  # to be acknowledged again
        elif refusal := self._keyboard.refusal(key, text, self._now):
            self._responder.refused(key, text[: 2 * limits.MAX_TYPED_CHARACTERS], self._now)
            self._do(effects.ShowError(refusal, key))
        else:
            self._mouth.cut(self._now, seen=True)
            if self._floor.draft and self._floor.draft.has_floor:
                self._end_spoken_turn()
            self._floor.previous = None
            self._take_turn(turn, duplex=False)

    # Either way

    def _take_turn(self, turn: PatientTurn, *, duplex: bool, sound: engine.Sound | None = None) -> None:
        self._quiet_since = self._now
        self._do(effects.Caption(turn.key, "patient", turn.text, final=True))
        if not duplex:
            self._do(effects.Quote(turn.text))
        self._do(effects.Commit(self._responder.take(turn, self._now, duplex=duplex, sound=sound)))
        if self._stand.running:
            self._floor.start_afresh()

    def _not_saved(self, key: str, message: str) -> None:
        self._agenda.drop(key)
        self._do(effects.ShowError(message, key))
        if self._keyboard.is_resent(key):
            self._keyboard.forget(key)
        else:
            self._agenda.notice = NOT_SAVED  # their eyes may be closed
            self._floor.start_afresh()

    def _hang_up(self) -> None:
        self._mouth.cut(self._now)
        self._end_spoken_turn()
        self._responder.leave(self._now)
        self._ends_by = self._ends_by or self._now + HANG_UP_WAIT
