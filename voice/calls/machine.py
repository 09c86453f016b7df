"""A call as a state machine: events and the time go in, effects come out. It does no I/O and reads no clock."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from symptoms.language.reports import Intent
from symptoms.standing.protocol import Ending
from voice.calls import effects, events, limits
from voice.calls.agenda import Agenda, Tell
from voice.calls.effects import Activity, Effect
from voice.calls.floor import Draft, Floor
from voice.calls.keyboard import Keyboard
from voice.calls.mouth import Mouth
from voice.calls.playback import Playback
from voice.calls.safety_watch import Intervention, SafetyWatch
from voice.calls.standing.conduct import StandTests
from voice.decisions.safety import Assessment, Level, assess, declined
from voice.engines import interface as engine
from voice.thread.outcomes import Outcome
from voice.thread.utterances import PatientTurn

# Seconds.
BARELY_BEGUN = 1.0  # speech that starts before this much of a reply has played is the same turn going on
ANSWER_SPOKEN, ANSWER_TYPED = 15.0, 60.0  # for a safety question, before silence counts as yes
MODEL_FAREWELL = 3.0  # of quiet after a goodbye that a full-duplex model answers by itself
HANG_UP_WAIT = 2.0  # for the last turn's entries to show
IDLE = 600.0

SHORT_ANSWER_WORDS = 4
NOT_SAVED = "I couldn't save that. Please tell me again in a moment."


@dataclass(frozen=True, kw_only=True)
class Setup:
    new_key: Callable[[], str]
    country: str = ""
    patience: float = 4.0
    sound: bool = True
    clock_offset: float = 0.0  # from the machine's time to seconds since 1970
    typed_keys: Iterable[str] = ()  # of turns that earlier connections committed


class CallMachine:
    def __init__(self, setup: Setup) -> None:
        self._effects: list[Effect] = []
        self._do = self._effects.append
        self._floor = Floor(new_key=setup.new_key, patience=setup.patience)
        self._keyboard = Keyboard(setup.typed_keys)
        self._mouth = Mouth(new_key=setup.new_key, do=self._do, sound=setup.sound)
        self._agenda = Agenda()
        self._safety = SafetyWatch(setup.country)
        self._stand = StandTests(new_key=setup.new_key, do=self._do, clock_offset=setup.clock_offset)
        self._intervened: tuple[str, Intervention | None] = ("", None)  # in the last turn
        self._model_silenced_at: float | None = None  # until the patient next speaks
        self._activity: Activity | None = None
        self._now = self._quiet_since = 0.0
        self._ends_after_quiet = IDLE
        self._ends_by: float | None = None
        self._over = False

    @property
    def busy(self) -> bool:
        """Whether it needs frequent ticks."""
        return self._activity != Activity.LISTENING or self._ends_by is not None

    def handle(self, event: events.Event, now: float) -> list[Effect]:
        self._now = now
        if not self._over:
            self._react(event)
        if not self._over:
            self._advance()
        done, self._effects[:] = list(self._effects), []
        return done

    def _react(self, event: events.Event) -> None:  # noqa: C901 (the table of events)
        match event:
            case events.Joined(greet, shown, stand_test):
                self._agenda.greeting, self._quiet_since = greet, self._now
                self._safety.resume(shown)
                self._guide(self._stand.resume(stand_test, self._now))
            case engine.SpeechStarted(ago, duplex):
                self._speech_started(self._now - ago, duplex)
            case engine.SpeechSustained():
                self._mouth.pause()
            case engine.Heard():
                self._heard(event)
            case engine.SpeechEnded(ago) if self._floor.draft:
                self._floor.draft.silent_since = self._now - ago
            case events.FloorHeld(on):
                self._hold_floor(on)
            case events.StandTestWanted(method) if not self._safety.open_question:
                self._agenda.clear()
                self._guide(self._stand.start(method, self._now))
            case events.Typed(key, text):
                self._typed(key, text)
            case events.Committed(key):
                self._do(effects.Acknowledge(key))
                self._agenda.committed(key, self._now)
            case events.CommitFailed(key, message):
                self._not_saved(key, message)
            case events.Decided(key, revision, outcome):
                self._decided(key, revision, outcome)
            case engine.Began() if self._mouth.awaits(event) or self._model_may_speak():
                self._mouth.relay(event)
            case engine.Drafted() | engine.Voiced() | engine.Streamed() | engine.Spelled() | engine.Finished():
                self._mouth.receive(event, self._now)
            case engine.EngineChanged(provider, notice):
                self._do(effects.ShowEngine(provider))
                self._agenda.notice = notice or self._agenda.notice
            case engine.EngineFailed(message):
                self._do(effects.ShowError(message))
            case events.Played(ms):
                self._mouth.played(ms)
            case events.StopPressed():
                self._mouth.cut(self._now, seen=True)
                self._agenda.clear()
                self._model_silenced_at = self._now
                self._guide(self._stand.stop(Ending.STOPPED))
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
        if self._floor.is_over(self._now, model_is_replying=self._mouth.relaying):
            self._end_spoken_turn()
        if finished := self._mouth.advance(self._now):
            self._said(finished)
        if self._mouth.current and self._mouth.current.seconds_played > BARELY_BEGUN:
            self._floor.answered()
        if self._floor.draft or self._mouth.current or (self._floor.held and not self._stand.running):
            self._quiet_since = self._now
        elif self._ends_by is None:
            self._use_the_quiet(self._now - self._quiet_since)
        if self._ends_by is not None and (self._now >= self._ends_by or not self._agenda.undecided):
            self._do(effects.EndCall())
            self._over = True
        if (activity := self._current_activity()) != self._activity:
            self._activity = activity
            self._do(effects.ShowActivity(activity))

    def _said(self, playback: Playback) -> None:
        self._stand.juno_finished_speaking()
        if playback.reply.text.endswith("?") or not playback.aloud:
            self._floor.start_afresh()
        if playback.reply.farewell and not self._floor.draft:
            self._hang_up()

    def _reply(self, briefing: engine.Briefing) -> None:
        if reminder := self._safety.instead_of(briefing):
            self._agenda.answered_in_fixed_words()
            self._intervene(reminder)
        else:
            self._mouth.answer(briefing)

    def _use_the_quiet(self, seconds: float) -> None:
        if self._safety.open_question:
            mumbled, self._agenda.missed = self._agenda.missed, False
            if mumbled and (again := self._safety.ask_again()):
                self._intervene(again)
            elif seconds > (ANSWER_SPOKEN if self._floor.previous else ANSWER_TYPED):
                self._intervene(self._safety.no_answer())
        elif self._stand.running:
            self._guide(self._stand.tick(self._now, seconds))
        elif notice := self._agenda.take_notice():
            self._mouth.say(notice)
        elif briefing := self._agenda.take(self._now):
            self._reply(briefing)
        elif seconds > self._ends_after_quiet:
            self._hang_up()

    def _current_activity(self) -> Activity:
        if self._mouth.current and self._mouth.current.audible:
            return Activity.SPEAKING
        if self._floor.draft:
            return Activity.HEARING
        owes_a_reply = self._mouth.current or (self._agenda.waiting and not self._safety.open_question)
        return Activity.THINKING if owes_a_reply else Activity.LISTENING

    def _model_may_speak(self) -> bool:
        urgent = self._floor.draft and self._floor.draft.urgent_since is not None
        silenced = self._model_silenced_at is not None or self._stand.running
        return not (silenced or urgent or self._safety.open_question or self._floor.held or self._ends_by)

    # Speech

    def _speech_started(self, began: float, duplex: bool) -> None:
        if began > (self._model_silenced_at or 0):
            self._model_silenced_at = None
        draft = self._floor.speech_started(began, duplex=duplex, spoken_over=self._mouth.saying_at(began))
        playback = self._mouth.current
        if playback and playback.seconds_played < BARELY_BEGUN and draft.may_resume and not duplex:
            self._mouth.pause()

    def _heard(self, phrase: engine.Heard) -> None:
        if not phrase.clear and phrase.text and assess(phrase.text).level != Level.NONE:
            phrase = engine.Heard(phrase.phrase, phrase.text)  # someone in trouble may not speak clearly
        draft = self._floor.heard(phrase)
        if not draft.has_floor and draft.means_something(answers_a_question=self._mouth.has_asked):
            self._give_way(draft)
        if not draft.has_floor:
            return
        self._do(effects.Caption(draft.key, "patient", draft.text, final=False))
        if self._stand.reason_to_stop(draft.text):
            self._end_spoken_turn()
        elif not self._is_urgent(draft):
            draft.urgent_since = None
        elif draft.urgent_since is None:
            draft.urgent_since = self._now
            if self._mouth.relaying:
                self._mouth.cut(self._now)

    def _give_way(self, draft: Draft) -> None:
        draft.has_floor = True
        # After a safety question, speech is the answer, unless the patient simply talked on over it.
        talked_on = self._mouth.current is not None and len(draft.text.split()) > SHORT_ANSWER_WORDS
        resumed = self._floor.resumes(draft, plausible=talked_on or not self._safety.open_question)
        if resumed:
            self._safety.open_question = ""  # the whole turn is assessed again
        # A full-duplex model gives way by itself, and late words of a turn are no interruption.
        if not (draft.duplex and (resumed or self._mouth.relaying)):
            self._mouth.cut(self._now)

    def _is_urgent(self, draft: Draft) -> bool:
        if draft.duplex and declined(draft.text):
            return True  # the model may be about to give the advice
        return self._safety.cannot_wait(draft.key, draft.text, juno_said=self._mouth.last_said, now=self._now)

    def _end_spoken_turn(self) -> None:
        if not (draft := self._floor.draft):
            return
        self._mouth.resume()
        self._agenda.missed |= draft.missed
        if self._floor.close(self._now):
            self._take_turn(PatientTurn(key=draft.key, text=draft.text, revision=draft.revision), duplex=draft.duplex)
        elif draft.has_floor:
            self._do(effects.Caption(draft.key, "patient", "", final=True))

    def _hold_floor(self, on: bool) -> None:
        self._floor.held = on
        if on:
            self._mouth.cut(self._now, seen=True)
        else:
            self._end_spoken_turn()
            self._floor.start_afresh()

    # Typing

    def _typed(self, key: str, text: str) -> None:
        turn = PatientTurn(key=key, text=text, typed=True)
        if self._keyboard.is_resent(key):
            self._do(effects.Commit(turn))  # to be acknowledged again
        elif refusal := self._keyboard.refusal(key, text, self._now):
            if (found := self._assess(key, text[: 2 * limits.MAX_TYPED_CHARACTERS])).level == Level.EMERGENCY:
                self._do(effects.ShowSafety(found))
            self._do(effects.ShowError(refusal, key))
        else:
            self._mouth.cut(self._now, seen=True)
            if self._floor.draft and self._floor.draft.has_floor:
                self._end_spoken_turn()
            self._floor.previous = None
            self._take_turn(turn, duplex=False)

    # Any turn

    def _take_turn(self, turn: PatientTurn, *, duplex: bool) -> None:
        self._agenda.greeting = False
        self._quiet_since, self._ends_after_quiet = self._now, IDLE
        self._do(effects.Caption(turn.key, "patient", turn.text, final=True))
        if not duplex:
            self._do(effects.Quote(turn.text))
        found = self._assess(turn.key, turn.text)
        intervention = self._safety.respond(turn.key, turn.text, found, self._now)
        if step := self._stand.take(turn.text, self._now, alarming=found.level != Level.NONE):
            self._floor.start_afresh()
            turn = replace(turn, for_the_journal=step.for_the_journal)
            intervention = (intervention or Intervention("", "")).after(step.words)
        tell = Tell.IF_SAVED if intervention else Tell.THE_MODEL if duplex else Tell.ALWAYS
        if not step:  # in a test, entries appear on the page without being talked about
            self._agenda.add(turn.key, turn.revision, tell)
        if intervention and duplex and self._intervened == (turn.key, intervention):
            self._agenda.drop(turn.key)  # late words, of a turn that has had this answer
        elif intervention and intervention.spoken:
            self._intervene(intervention)
        self._intervened = (turn.key, intervention)
        self._do(effects.Commit(replace(turn, safety_level=found.level, safety_concern=found.concern)))

    def _not_saved(self, key: str, message: str) -> None:
        self._agenda.drop(key)
        self._do(effects.ShowError(message, key))
        if self._keyboard.is_resent(key):
            self._keyboard.forget(key)
        else:
            self._agenda.notice = NOT_SAVED  # their eyes may be closed
            self._floor.start_afresh()

    def _decided(self, key: str, revision: int, outcome: Outcome) -> None:
        if self._agenda.decided(key, revision, outcome) == Tell.THE_MODEL:
            self._do(effects.Inform(outcome))
            if outcome.intent == Intent.GOODBYE:
                self._ends_after_quiet = MODEL_FAREWELL
        by_a_model = Assessment(Level(outcome.safety_level), outcome.safety_concern)
        if by_a_model.level != Level.NONE and (intervention := self._safety.raised(by_a_model)):
            self._intervene(intervention.after(self._stand.stop(Ending.WARNING_SIGN)))

    def _guide(self, words: str) -> None:
        if words:
            self._intervene(Intervention(words, words))

    def _assess(self, key: str, text: str) -> Assessment:
        return self._safety.assess(key, text, juno_said=self._mouth.last_said, now=self._now)

    def _intervene(self, intervention: Intervention) -> None:
        self._mouth.cut(self._now)
        self._model_silenced_at, self._ends_after_quiet = self._now, IDLE
        if notice := intervention.notice:
            self._do(effects.ShowSafety(notice))
            if notice.level == Level.EMERGENCY:
                self._agenda.clear()  # the entries still appear, but this is no time to chat about them
        self._mouth.say(intervention.spoken if self._mouth.sound else intervention.written)

    def _hang_up(self) -> None:
        self._mouth.cut(self._now)
        self._end_spoken_turn()
        self._stand.stop(Ending.STOPPED)
        if self._safety.open_question:
            self._intervene(self._safety.no_answer())
        self._mouth.cut(self._now)
        self._ends_by = self._ends_by or self._now + HANG_UP_WAIT
