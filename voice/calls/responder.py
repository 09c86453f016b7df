"""What answers a turn. The safety rules come first, then a stand test, then the engine, and then the assistant."""

from collections.abc import Callable
from dataclasses import replace

from symptoms.language.reports import Intent
from symptoms.standing.protocol import Ending, Method
from voice.assistant.declining import refusal_for
from voice.calls import cues, effects, events
from voice.calls.agenda import Agenda, Tell
from voice.calls.floor import Draft
from voice.calls.initiative import Initiative
from voice.calls.manner.requests import Asked
from voice.calls.manner.tuner import Tuner
from voice.calls.mouth import Mouth
from voice.calls.news.desk import Desk
from voice.calls.news.herald import Herald
from voice.calls.safety_watch import ANSWER_SPOKEN, ANSWER_TYPED, Intervention, SafetyWatch
from voice.calls.standing.conduct import StandTests
from voice.decisions.overlaps import memory_may_answer
from voice.decisions.safety import Assessment, Level
from voice.engines.interface import Briefing, Sound
from voice.thread.utterances import PatientTurn

# Seconds of quiet.
MODEL_REPLY = 4.0  # before the local voice gives the reply that a full-duplex model hasn't
MODEL_FAREWELL = 3.0  # after a goodbye that a full-duplex model answers by itself
DECISION = 5.0  # before the assistant speaks although a turn is undecided
IDLE = 600.0


class Responder:
    def __init__(
        self,
        mouth: Mouth,
        safety: SafetyWatch,
        stand: StandTests,
        initiative: Initiative,
        tuner: Tuner,
        herald: Herald,
        do: Callable[[effects.Effect], None],
    ) -> None:
        self.agenda, self.safety, self.stand = Agenda(), safety, stand
        self._mouth, self._initiative, self._do = mouth, initiative, do
        self._intervened: tuple[str, Intervention | None] = ("", None)  # in the last turn
        self._tuner, self._herald = tuner, herald
        self._typing = True
        self._silenced_at: float | None = None
        self._patient_began_at = 0.0
        self._model_spoke_at: float | None = None
        self._model_must_not_reply = False
        self._left_to_the_model: events.Decided | None = None
        self._ends_after_quiet = IDLE

    def owes_a_reply(self, now: float) -> bool:
        from_the_assistant = self._herald.is_thinking(now) and not (self.safety.emergency or self.stand.running)
        return (self.agenda.waiting or from_the_assistant) and not self.safety.open_question

    @property
    def lets_the_model_speak(self) -> bool:
        return self._silenced_at is None and not (
            self.safety.open_question or self.safety.emergency or self.stand.running
        )

    @property
    def must_be_heard(self) -> bool:
        return bool(self.safety.open_question or self.safety.emergency or self.stand.has_urgent_words)

    def joined(self, event: events.Joined, now: float) -> None:
        self.agenda.greeting, self.agenda.thread = event.greet, self._initiative.joined(event)
        self.safety.resume(event.safety)
        self._herald.sees(event.desk)
        if not event.greet:
            self._herald.resumes_after(event.last_question)
        elif from_the_chat := self.safety.ask_again():
            self.agenda.greeting = False
            self._intervene(from_the_chat, now)
        self._recite(self.stand.resume(event.stand_test, now), now)

    def sees(self, desk: Desk, now: float) -> None:
        """A question that has been answered on the screen isn't finished aloud."""
        self._herald.sees(desk)
        if (playback := self._mouth.current) and desk.settles(self._herald.question_in(playback)):
            self._mouth.cut(now)

    def patient_began_at(self, moment: float) -> None:
        """A model that was silenced may speak again, but not for late words, nor for talk over the fixed text."""
        self._patient_began_at = moment
        if self._silenced_at is not None and moment > self._silenced_at:
            self._model_must_not_reply = self._mouth.reciting
            self._silenced_at = self._silenced_at if self._mouth.reciting else None

    def model_spoke(self, at: float | None) -> None:
        """None when what it said was dropped."""
        self._model_spoke_at = at

    def is_urgent(self, draft: Draft, now: float) -> bool:
        if draft.duplex and refusal_for(draft.text):
            return True  # the model may be about to give the advice
        return self.safety.cannot_wait(draft.key, draft.text, juno_said=self._mouth.last_said, now=now)

    def is_alarming(self, draft: Draft, now: float) -> bool:
        return self._assess(draft.key, draft.text, now).level != Level.NONE

    def take(self, turn: PatientTurn, now: float, *, duplex: bool, sound: Sound | None = None) -> PatientTurn:
        """Returns the turn as it should be committed."""
        self.agenda.greeting, self._typing, self._ends_after_quiet = False, turn.typed, IDLE
        self._left_to_the_model = None
        self._herald.patient_spoke()
        found = self._assess(turn.key, turn.text, now)
        if found == Assessment(Level.CHECK, "self_harm") and self.stand.reason_to_stop(turn.text):
            found = Assessment()  # "I can't go on" is about the standing
        asked = self._tuner.take(turn, sound, after=self._mouth.latest, alarming=found.level != Level.NONE)
        self._follow_emergency(turn.key, found, now)
        if duplex and not self.safety.emergency and refusal_for(turn.text) and memory_may_answer(turn.text):
            self._mouth.cut(now)  # the model might advise, where Juno only reads back
            self._silenced_at, self._model_must_not_reply = now, True
        by_itself = duplex and not (self._model_must_not_reply or self.safety.emergency)
        self.agenda.locally, self._model_must_not_reply = duplex and not by_itself, False
        giving_guidance = self._mouth.reciting and self.safety.emergency
        fixed = self.safety.respond(turn.key, turn.text, found, now)
        self._acknowledge(asked, turn, now, answered=bool(fixed) or by_itself)
        if asked.only and not self.stand.has_urgent_words:
            turn = replace(turn, for_the_journal=False, about_the_voice=True)
            self.agenda.drop(turn.key)
        elif step := self.stand.take(turn.text, now, alarming=found.level != Level.NONE):
            # In a test, entries appear on the page without being talked about.
            turn = replace(turn, for_the_journal=step.for_the_journal)
            fixed = (fixed or Intervention("", "")).after(step.words)
        else:
            self.agenda.add(
                turn.key, turn.revision, Tell.IF_SAVED if fixed else Tell.THE_MODEL if by_itself else Tell.ALWAYS
            )
        if fixed and duplex and giving_guidance:
            self.agenda.drop(turn.key)  # perhaps its own echo, and nothing is more urgent
            self.safety.open_question = ""
        elif fixed and duplex and self._intervened == (turn.key, fixed):
            self.agenda.drop(turn.key)  # late words, of a turn that has had this answer
            self._silenced_at = now
        elif fixed:
            self._intervene(fixed, now)
        self._intervened = (turn.key, fixed)
        return replace(turn, safety_level=found.level, safety_concern=found.concern)

    def refused(self, key: str, text: str, now: float) -> None:
        """A turn that can't be taken may still be an emergency."""
        if (found := self._assess(key, text, now)).level == Level.EMERGENCY:
            self._do(effects.ShowSafety(found))

    def decided(self, event: events.Decided, now: float) -> None:
        outcome = event.outcome
        self._initiative.decided(outcome)
        self._herald.decided(outcome, now)
        if self.agenda.decided(event.key, event.revision, outcome) == Tell.THE_MODEL:
            latest = event.key == self._intervened[0]
            self._do(effects.Inform(outcome, latest))
            asked = outcome.intent == Intent.QUESTION and not outcome.job_id
            if latest and (outcome.changes or outcome.memory.act or asked):
                self._left_to_the_model = event
            if outcome.intent == Intent.GOODBYE:
                self._ends_after_quiet = MODEL_FAREWELL
        by_a_model = Assessment(Level(outcome.safety_level), outcome.safety_concern)
        if by_a_model.level != Level.NONE and (fixed := self.safety.raised(by_a_model)):
            self._intervene(fixed.after(self.stand.stop(Ending.WARNING_SIGN)), now)

    def start_stand_test(self, method: Method, now: float) -> None:
        if not self.safety.open_question:
            self.agenda.clear()
            self._recite(self.stand.start(method, now), now)

    def stop(self, now: float) -> None:
        self._mouth.cut(now, seen=True)
        self.agenda.clear()
        self._herald.stopped()
        self._silenced_at, self._left_to_the_model = now, None
        self._initiative.conductor.hold()
        self._recite(self.stand.stop(Ending.STOPPED), now)

    def use_the_quiet(self, seconds: float, now: float) -> None:
        if self.safety.open_question:
            mumbled, self.agenda.missed = self.agenda.missed, False
            if mumbled and (again := self.safety.ask_again()):
                self._intervene(again, now)
            elif seconds > (ANSWER_TYPED if self._typing else ANSWER_SPOKEN):
                self._intervene(self.safety.no_answer(), now)
        elif self.stand.running:
            self._recite(self.stand.tick(now, seconds), now)
        elif notice := self.agenda.take_notice():
            self._mouth.say(notice)
        elif briefing := self.agenda.take(now) or self._owed_by_the_model(seconds):
            self._reply(briefing, now)
        elif not self.safety.emergency:
            self._speak_unprompted(seconds)

    def is_done_after(self, seconds_of_quiet: float) -> bool:
        return seconds_of_quiet > self._ends_after_quiet and self._mouth.current is None

    def leave(self, now: float) -> None:
        """The call is ending. What the patient must know stays on the page."""
        self.stand.stop(Ending.STOPPED)
        if self.safety.open_question:
            self._intervene(self.safety.no_answer(), now)
        self._mouth.cut(now)

    def _speak_unprompted(self, quiet: float) -> None:
        """An undecided turn may cancel the news, or answer it. But a decider that is down holds up nothing for long."""
        if (not self.agenda.undecided or quiet > DECISION) and (news := self._herald.due(quiet)):
            self._mouth.answer(news.briefing, news.key)
        elif not self.agenda.undecided and (offer := self._initiative.offer(quiet)):
            self._mouth.answer(Briefing(offer=offer))

    def _assess(self, key: str, text: str, now: float) -> Assessment:
        return self.safety.assess(key, text, juno_said=self._mouth.last_said, now=now)

    def _acknowledge(self, asked: Asked, turn: PatientTurn, now: float, *, answered: bool) -> None:
        for_the_assistant = cues.sounds_like_a_request(turn.text) or self._herald.has_asked
        self.agenda.words_heard = 0 if turn.typed else len(turn.text.split())
        self.agenda.adjustment, self.agenda.asked = None, for_the_assistant
        if answered or not asked.requests:
            return
        adjustment = self._tuner.adjustment(asked, after=self._mouth.latest, now=now)
        if not self.stand.running:
            self.agenda.adjustment = adjustment
        elif asked.only:
            self._recite(adjustment.again.text or "Okay.", now)

    def _owed_by_the_model(self, quiet: float) -> Briefing | None:
        """After a moderation cut or a drop, or when its reply was dropped here."""
        if quiet < MODEL_REPLY or self._left_to_the_model is None:
            return None
        decided, self._left_to_the_model = self._left_to_the_model, None
        replied = self._model_spoke_at is not None and self._model_spoke_at > self._patient_began_at
        stopped = self._silenced_at is not None
        return None if replied or stopped else Briefing(outcomes=(decided.outcome,), locally=True)

    def _follow_emergency(self, key: str, found: Assessment, now: float) -> None:
        if concern := self.safety.taken_back(key, found):
            self._model_must_not_reply = True
            self._mouth.cut(now)
            self._do(effects.ShowSafety(found))
            self._do(effects.RetractAlert(concern))

    def _reply(self, briefing: Briefing, now: float) -> None:
        if reminder := self.safety.instead_of(briefing):
            self.agenda.answered_in_fixed_words()
            self._intervene(reminder, now)
        elif briefing.greeting and (news := self._herald.with_the_greeting(briefing)):
            self._mouth.answer(news.briefing, news.key)
        else:
            self._mouth.answer(replace(briefing, follow_ups=self._initiative.follow_ups))

    def _recite(self, words: str, now: float) -> None:
        self._intervene(Intervention(words, words), now)

    def _intervene(self, fixed: Intervention, now: float) -> None:
        if not fixed.spoken:
            return
        self._mouth.cut(now)
        self._silenced_at, self._ends_after_quiet = now, IDLE
        if fixed.notice:
            self._do(effects.ShowSafety(fixed.notice))
            if fixed.notice.level == Level.EMERGENCY:
                self.agenda.clear()  # the entries still appear, but this is no time to chat about them
                self._initiative.conductor.stop_offering()
        self._mouth.say(fixed.spoken if self._mouth.sound else fixed.written)
