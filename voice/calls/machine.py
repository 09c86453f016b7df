"""A call as a state machine: events and the time go in, effects come out. It does no I/O and reads no clock."""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from voice.calls import cues, effects, events, limits
from voice.calls.agenda import Agenda, Tell
from voice.calls.effects import Activity, Effect
from voice.calls.floor import AFTER_A_SENTENCE, Draft
from voice.calls.mouth import Mouth
from voice.calls.safety_watch import Intervention, SafetyWatch
from voice.decisions.safety import Assessment, Level
from voice.engines import interface as engine
from voice.thread.utterances import PatientTurn

# Seconds.
BARELY_BEGUN = 1.0  # speech that starts before this much of a reply has played is the same turn going on
RESUME_FINISHED = 3.0
RESUME_UNFINISHED = 20.0
ECHO_TAIL = 0.3
ANSWER_SPOKEN, ANSWER_TYPED = 15.0, 60.0  # for a safety question, before silence counts as yes
HANG_UP_WAIT = 2.0  # for the last turn's entries to show
IDLE = 600.0

SHORT_ANSWER_WORDS = 4
REMEMBERED_KEYS = 200


@dataclass(frozen=True, kw_only=True)
class Setup:
    new_key: Callable[[], str]
    country: str = ""
    patience: float = 4.0
    sound: bool = True
    typed_keys: Iterable[str] = ()  # of turns that earlier connections committed


class CallMachine:
    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._effects: list[Effect] = []
        self._do = self._effects.append
        self._mouth = Mouth(new_key=setup.new_key, do=self._do, sound=setup.sound)
        self._agenda = Agenda()
        self._safety = SafetyWatch(setup.country)
        self._typing_allowance = limits.typed_turns()
        self._typed_keys = deque(setup.typed_keys, maxlen=REMEMBERED_KEYS)
        self._draft: Draft | None = None
        self._previous: Draft | None = None  # the last turn, if it was spoken
        self._resumable_until = 0.0
        self._floor_held = False
        self._activity: Activity | None = None
        self._now = self._quiet_since = self._last_turn_at = 0.0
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
            self._advance()
        done, self._effects[:] = list(self._effects), []
        return done

    def _react(self, event: events.Event) -> None:  # noqa: C901 (the table of events)
        match event:
            case events.Joined(greet, safety_question):
                self._agenda.greeting, self._safety.open_question = greet, safety_question
                self._quiet_since = self._last_turn_at = self._now
            case engine.SpeechStarted(ago):
                self._speech_started(self._now - ago)
            case engine.SpeechSustained():
                self._mouth.pause()
            case engine.Heard():
                self._heard(event)
            case engine.SpeechEnded(ago) if self._draft:
                self._draft.silent_since = self._now - ago
            case events.FloorHeld(on):
                self._hold_floor(on)
            case events.Typed(key, text):
                self._typed(key, text)
            case events.Committed(key):
                self._do(effects.Acknowledge(key))
                self._agenda.committed(key, self._now)
            case events.CommitFailed(key, message):
                self._refuse(key, message)
            case events.Decided(key, revision, outcome):
                self._agenda.decided(key, revision, outcome)
            case engine.Drafted() | engine.Voiced() | engine.Finished():
                self._mouth.receive(event)
            case engine.EngineFailed(message):
                self._do(effects.ShowError(message))
            case events.Played(ms):
                self._mouth.played(ms)
            case events.StopPressed():
                self._mouth.cut(self._now, seen=True)
                self._agenda.clear()
            case events.SoundSwitched(on):
                self._mouth.sound = on
                if not on:
                    self._mouth.show_instead(self._now)
            case events.HungUp():
                self._hang_up()
            case events.Disconnected():
                self._mouth.cut(self._now, seen=True)
                self._end_spoken_turn()
                self._over = True

    def _advance(self) -> None:
        """Does whatever the time now calls for."""
        if self._over:
            return
        if self._draft and self._turn_is_over(self._draft):
            self._end_spoken_turn()
        if (finished := self._mouth.advance(self._now)) and finished.reply.farewell and not self._draft:
            self._hang_up()
        well_under_way = self._mouth.current and self._mouth.current.seconds_played > BARELY_BEGUN
        if well_under_way and self._previous and self._previous.finished:
            self._resumable_until = 0
        if self._draft or self._mouth.current or self._floor_held:
            self._quiet_since = self._now
        elif self._ends_by is None:
            self._use_the_floor()
        if self._ends_by is not None and (self._now >= self._ends_by or not self._agenda.waiting):
            self._do(effects.EndCall())
            self._over = True
        self._show_activity()

    def _use_the_floor(self) -> None:
        if self._safety.open_question:
            if self._now - self._quiet_since > (ANSWER_SPOKEN if self._previous else ANSWER_TYPED):
                self._intervene(self._safety.no_answer())
        elif briefing := self._agenda.take(self._now):
            self._mouth.answer(briefing)
        elif self._now - self._last_turn_at > IDLE:
            self._hang_up()

    # Speech

    def _speech_started(self, began: float) -> None:
        playback = self._mouth.current
        if self._draft is None:
            just_said = self._mouth.last_said if began < self._mouth.fell_silent_at + ECHO_TAIL else ""
            self._draft = Draft(
                self._setup.new_key(),
                spoken_over=playback.reply.text if playback and playback.seconds_played else just_said,
                may_resume=began < self._resumable_until,
            )
        self._draft.silent_since = None
        if playback and playback.seconds_played < BARELY_BEGUN and self._draft.may_resume:
            self._mouth.pause()

    def _heard(self, phrase: engine.Heard) -> None:
        draft = self._draft = self._draft or Draft(self._setup.new_key())
        if not phrase.clear and self._assess(draft.key, phrase.text).level != Level.NONE:
            phrase = engine.Heard(phrase.phrase, phrase.text)  # someone in trouble may not speak clearly
        draft.phrases[phrase.phrase] = phrase
        playback = self._mouth.current
        asked = playback.reached_question if playback else self._mouth.last_said.endswith("?")
        if not draft.has_floor and draft.means_something(answers_a_question=asked):
            draft.has_floor = True
            if self._previous and self._goes_on_from(self._previous, draft):
                draft.resume(self._previous)
                self._safety.open_question = ""  # the whole turn is assessed again
            self._mouth.cut(self._now)
        if draft.has_floor:
            draft.alarming = (
                not self._safety.open_question and self._assess(draft.key, draft.text).level == Level.EMERGENCY
            )
            self._do(effects.Caption(draft.key, "patient", draft.text, final=False))

    def _goes_on_from(self, previous: Draft, draft: Draft) -> bool:
        if previous.phrases.keys() & draft.phrases.keys():
            return True  # the engine has heard the same phrase again, with more to it
        if previous.too_long or cues.is_command(draft.text):
            return False
        if self._safety.open_question:
            talked_over = self._mouth.current is not None and draft.may_resume
            return talked_over and len(draft.text.split()) > SHORT_ANSWER_WORDS
        return draft.may_resume

    def _turn_is_over(self, draft: Draft) -> bool:
        if draft.silent_since is None:
            return False
        if not draft.has_floor and (draft.spoken_over or not draft.unclear):
            return True
        silence = self._now - draft.silent_since
        if silence >= AFTER_A_SENTENCE and draft.alarming:
            return True
        return (draft.too_long or not self._floor_held) and silence >= draft.patience(self._setup.patience)

    def _end_spoken_turn(self) -> None:
        draft, self._draft = self._draft, None
        if draft is None:
            return
        self._mouth.resume()
        self._agenda.missed |= bool(draft.unclear) and (draft.has_floor or not draft.spoken_over)
        if not draft.has_floor:
            return
        if cues.is_only_filler(draft.text) and not draft.revision:
            self._do(effects.Caption(draft.key, "patient", "", final=True))
            return
        draft.revision += 1
        self._previous = draft
        self._resumable_until = self._now + (RESUME_FINISHED if draft.finished else RESUME_UNFINISHED)
        self._take_turn(draft.key, draft.text, revision=draft.revision, typed=False)

    def _hold_floor(self, on: bool) -> None:
        self._floor_held = on
        if on:
            self._mouth.cut(self._now, seen=True)
        else:
            self._end_spoken_turn()
            self._resumable_until = 0

    # Typing

    def _typed(self, key: str, text: str) -> None:
        if key in self._typed_keys:
            self._do(effects.Commit(PatientTurn(key=key, text=text, typed=True)))  # to be acknowledged again
        elif len(text) > limits.MAX_TYPED_CHARACTERS:
            most = limits.MAX_TYPED_CHARACTERS
            self._refuse_typed(
                key, text, f"That is {len(text):,} characters, and one message holds {most:,}. Send it in parts."
            )
        elif not self._typing_allowance.spend(self._now):
            self._refuse_typed(key, text, "That is too many messages at once. Wait a moment, then send it again.")
        else:
            self._typed_keys.append(key)
            self._mouth.cut(self._now, seen=True)
            if self._draft and self._draft.has_floor:
                self._end_spoken_turn()
            self._previous = None
            self._take_turn(key, text, revision=1, typed=True)

    def _refuse_typed(self, key: str, text: str, message: str) -> None:
        found = self._assess(key, text[: 2 * limits.MAX_TYPED_CHARACTERS])
        if found.level == Level.EMERGENCY:
            self._do(effects.ShowSafety(found))
        self._do(effects.ShowError(message, key))

    def _refuse(self, key: str, message: str) -> None:
        self._agenda.drop(key)
        if key in self._typed_keys:
            self._typed_keys.remove(key)
        self._do(effects.ShowError(message, key))

    # Any turn

    def _take_turn(self, key: str, text: str, *, revision: int, typed: bool) -> None:
        self._last_turn_at = self._now
        self._agenda.greeting = False
        self._do(effects.Caption(key, "patient", text, final=True))
        found = self._assess(key, text)
        intervention = self._safety.respond(key, text, found, self._now)
        self._agenda.add(key, revision, Tell.IF_SAVED if intervention else Tell.ALWAYS)
        if intervention:
            self._intervene(intervention)
        turn = PatientTurn(
            key=key, text=text, revision=revision, typed=typed, safety_level=found.level, safety_concern=found.concern
        )
        self._do(effects.Commit(turn))

    def _assess(self, key: str, text: str) -> Assessment:
        return self._safety.assess(key, text, juno_said=self._mouth.last_said, now=self._now)

    def _intervene(self, intervention: Intervention) -> None:
        self._mouth.cut(self._now)
        if notice := intervention.notice:
            self._do(effects.ShowSafety(notice))
            if notice.level == Level.EMERGENCY:
                self._agenda.clear()  # the entries still appear, but this is no time to chat about them
        self._mouth.say(intervention.spoken if self._mouth.sound else intervention.written)

    def _hang_up(self) -> None:
        self._mouth.cut(self._now)
        self._end_spoken_turn()
        if self._safety.open_question:
            self._intervene(self._safety.no_answer())
        self._mouth.cut(self._now)
        self._ends_by = self._ends_by or self._now + HANG_UP_WAIT

    def _show_activity(self) -> None:
        playback = self._mouth.current
        if playback and playback.audible:
            activity = Activity.SPEAKING
        elif self._draft:
            activity = Activity.HEARING
        else:
            activity = (
                Activity.THINKING
                if playback or (self._agenda.waiting and not self._safety.open_question)
                else Activity.LISTENING
            )
        if activity != self._activity:
            self._activity = activity
            self._do(effects.ShowActivity(activity))
