"""What comes of a turn, a finished line or a silence. The safety rules come first, and then the director."""

from collections.abc import Callable

from voice.assistant.declining import refusal_for
from voice.calls import events
from voice.calls.effects import RetractAlert, ShowError, ShowSafety
from voice.calls.rehearsal.cues import Cue, Ending, Purpose, Spoken
from voice.calls.rehearsal.director import URGENT, Director, Happening, Phase
from voice.calls.rehearsal.docket import ANYTHING, Docket, Turn, guess
from voice.calls.rehearsal.effects import Effect, LookUp
from voice.calls.rehearsal.judgement import Judgement
from voice.calls.rehearsal.scene import Role
from voice.calls.rehearsal.stage import Exit, Stage
from voice.calls.rehearsal.transcript import Transcript
from voice.calls.rehearsal.troupe import Judged
from voice.calls.rehearsal.wings import Wings
from voice.calls.safety_watch import ANSWER_SPOKEN, ANSWER_TYPED, Intervention, SafetyWatch
from voice.decisions.overlaps import memory_may_answer
from voice.decisions.safety import Assessment, Level

# Seconds of quiet.
NUDGE_SPOKEN, NUDGE_TYPED = 25.0, 90.0
LONGEST_PAUSE = 600.0

CANNOT_GO_ON = "One of the voices has stopped working, so let's finish here. You can still see what you covered."
NOT_CAUGHT = "Sorry, I didn't catch that. Take your time."


def _recital(words: str) -> Cue:
    return Cue(role=Role.JUNO, purpose=Purpose.RECITE, fact=words)


class Conduct:
    def __init__(
        self,
        director: Director,
        stage: Stage,
        transcript: Transcript,
        safety: SafetyWatch,
        do: Callable[[Effect], None],
    ) -> None:
        self.docket, self.wings = Docket(do), Wings()
        self._director, self._stage, self._transcript, self._safety, self._do = director, stage, transcript, safety, do
        self._typing = not stage.mouth.sound

    @property
    def interruptible(self) -> bool:
        """The last words, and above all guidance, play on while the patient talks."""
        return not self._director.ending or bool(self._safety.open_question)

    @property
    def is_done(self) -> bool:
        owed = self._stage.cue or self.wings.next_role or self.docket.waiting or self._safety.open_question
        return bool(self._director.ending) and not owed

    @property
    def _safety_has_the_floor(self) -> bool:
        return bool(self._safety.open_question or self._safety.emergency)

    def joined(self, event: events.Joined, last: Spoken | None, now: float) -> None:
        self._safety.resume(event.safety)
        self._stage.mouth.last_said = last.text if last and last.role != Role.PATIENT else ""
        if self._safety.emergency:
            self._intervene(self._safety.raised(event.safety), now)
        elif event.greet or last is None:
            self._direct(Happening.STARTED, now)
        elif self._director.paused:
            pass
        elif last.role == Role.PATIENT and not last.aside:
            self._line_up(self._director.direct(Happening.TO_THE_DOCTOR, last.text), now)
        elif last.role != Role.DOCTOR or not last.text.endswith("?"):
            self._hold_over(self._director.direct(Happening.WANTS_TO_GO_ON))
        self._intervene(self._safety.ask_again(), now)

    # The patient

    def give_way(self, now: float) -> None:
        if self.interruptible and (cue := self._stage.cut(now)):
            self._hold_over(self._director.after(cue, "") if cue.purpose == Purpose.SET_SCENE else cue)

    def take(self, key: str, text: str, now: float, *, typed: bool, answered: bool = False) -> None:
        """`answered`: the floor has already moved for the start of this turn."""
        self._typing, asked = typed, self._stage.mouth.last_said
        an_answer = bool(self._safety.open_question)
        self._screen(key, text, now)
        if self._director.ending not in (None, Ending.FAILURE):  # a voice can fail while the patient is in mid-line
            self._transcript.patient_said(key, text, aside=True)
            self._transcript.settle(key, aside=True)
            return
        aside = an_answer or answered
        self._transcript.patient_said(key, text, aside=aside or guess(text) != Judgement())
        heeded = frozenset({Happening.WANTS_TO_END}) if answered else URGENT if an_answer else ANYTHING
        self.docket.ask(key, text, now, asked=asked, heeded=heeded, aside=aside)

    def refused(self, key: str, text: str, now: float) -> None:
        """A turn that can't be taken may still be an emergency."""
        if (found := self._assess(key, text, now)).level == Level.EMERGENCY and not self._safety.emergency:
            self._intervene(self._safety.raised(found), now)

    def missed(self, now: float) -> None:
        if self._safety.open_question:
            self._intervene(self._safety.ask_again(), now)
        elif not (self._stage.cue or self.wings.next_role or self.docket.waiting or self._director.ending):
            self.wings.notice = _recital(NOT_CAUGHT)

    def break_in(self, happening: Happening, now: float, words: str = "") -> None:
        """Stop or distress, which outranks whatever was said before it."""
        self.docket.overrule()
        self.wings.clear()
        cue = self._director.direct(happening, words)
        if cue and self._safety_has_the_floor:
            self.wings.line_up(cue)
        elif cue:
            self._stage.give(cue, now)

    def judged(self, judged: Judged, now: float) -> None:
        """An answer that comes after the wait for it can still tick beats off, or pause the scene."""
        self.docket.file(judged)
        if not self.docket.is_overdue(judged):
            return
        verdict = judged.judgement
        if verdict == Judgement(covers=verdict.covers):
            self._director.cover(verdict.covers, judged.key, by=Role.PATIENT)
        elif (verdict.distress or verdict.stop) and self._director.phase == Phase.PLAYING:
            plea = Happening.DISTRESS if verdict.distress else Happening.STOP
            if self.docket.still_heeds(judged, plea, now):
                self._transcript.settle(judged.key, aside=True)
                self.break_in(plea, now)

    def settle(self, now: float) -> None:
        for turn, judgement in self.docket.settled(now):
            self._settle(turn, judgement, now)

    def leave(self, now: float) -> None:
        """What the patient must know stays on the page."""
        if self._safety.open_question:
            self._intervene(self._safety.no_answer(), now)
        self._end(Ending.PATIENT, now)

    # The voices

    def exited(self, left: Exit, now: float) -> None:
        if left.spoke:
            self._line_up(self._director.after(left.cue, left.key), now)
        elif left.cue.purpose != Purpose.RECITE:  # safety's words are on the page too
            self.voice_failed(now, goes_on=False)

    def voice_failed(self, now: float, *, goes_on: bool) -> None:
        cue = self._stage.cue
        if cue and cue.purpose == Purpose.VOICE_FAILED and goes_on:
            return  # both voices can fail together
        unsaid = None if self._stage.mouth.reciting else self._stage.cut(now)
        if self._director.ending:
            return
        if goes_on:
            self.wings.notice = Cue(role=Role.JUNO, purpose=Purpose.VOICE_FAILED)
            if unsaid:
                self.wings.put_back(unsaid)
        else:
            self._director.end(Ending.FAILURE)
            self.wings.clear()
            self.wings.notice = _recital(CANNOT_GO_ON)
            self._do(ShowError(CANNOT_GO_ON))

    def use_the_quiet(self, seconds: float, now: float) -> None:
        if self._safety.open_question:
            if seconds > (ANSWER_TYPED if self._typing else ANSWER_SPOKEN):
                self._intervene(self._safety.no_answer(), now)
            return
        if seconds > (LONGEST_PAUSE if self._director.paused else NUDGE_TYPED if self._typing else NUDGE_SPOKEN):
            self._direct(Happening.SILENCE, now)
        if cue := self.wings.take(now, seconds):
            self._stage.give(cue, now)

    def _settle(self, turn: Turn, judgement: Judgement, now: float) -> None:
        happening = self._director.read(judgement, turn.text)
        in_the_scene = happening == Happening.TO_THE_DOCTOR and not turn.aside
        self._transcript.settle(turn.key, aside=not in_the_scene)
        covered = self._director.cover(judgement.covers, turn.key, by=Role.PATIENT) if in_the_scene else ()
        if happening not in turn.heeded:
            return
        if happening in URGENT:
            self.wings.clear()
        cue = self._director.direct(happening, turn.text, covered)
        self._line_up(cue, now)
        if not cue or cue.purpose != Purpose.COACH:
            return
        if (refusal := refusal_for(turn.text)) and not memory_may_answer(turn.text):
            self.wings.line_up(_recital(refusal))  # the doctor may be asked about a dose, but Juno is no role play
        else:
            self.wings.await_fact(turn.key, now)
            self._do(LookUp(turn.key, turn.text))

    def _direct(self, happening: Happening, now: float) -> None:
        self._line_up(self._director.direct(happening), now)

    def _line_up(self, cue: Cue | None, now: float) -> None:
        if cue:
            self.wings.line_up(cue)
            if not self._stage.mouth.reciting:
                self._stage.cut(now)

    def _hold_over(self, cue: Cue | None) -> None:
        if cue and cue.role == Role.DOCTOR:
            self.wings.hold_over(cue)

    def _end(self, ending: Ending, now: float) -> None:
        self._director.end(ending)
        self.wings.clear()
        self._stage.cut(now)

    # Safety

    def _assess(self, key: str, text: str, now: float) -> Assessment:
        return self._safety.assess(key, text, juno_said=self._stage.mouth.last_said, now=now)

    def _screen(self, key: str, text: str, now: float) -> None:
        found, an_answer = self._assess(key, text, now), bool(self._safety.open_question)
        if concern := self._safety.taken_back(key, found):
            self._stage.cut(now)
            self._director.reopen()
            self._do(ShowSafety(found))
            self._do(RetractAlert(concern))
        if self._safety.emergency and (found.level != Level.EMERGENCY or found.concern == self._safety.emergency):
            return  # nothing but another emergency breaks into guidance
        fixed = self._safety.respond(key, text, found, now)
        if an_answer or found.level != Level.NONE:
            self._intervene(fixed, now)

    def _intervene(self, fixed: Intervention | None, now: float) -> None:
        if not fixed:
            return
        if self._safety.emergency:
            self._end(Ending.EMERGENCY, now)
        else:
            self.give_way(now)
        if fixed.notice:
            self._do(ShowSafety(fixed.notice))
        self._stage.give(_recital(fixed.spoken if self._stage.mouth.sound else fixed.written), now)
