"""A patient rehearsing with the real machine, on a clock that the test controls.

The test says how each line is judged. A voice's line is its purpose, and its sound is one byte, repeated, that tells
which utterance it belongs to.
"""

from collections import deque
from itertools import count

from voice.calls import effects as page
from voice.calls import events
from voice.calls.rehearsal import effects
from voice.calls.rehearsal.cues import Purpose
from voice.calls.rehearsal.events import FactFound
from voice.calls.rehearsal.judgement import Judgement
from voice.calls.rehearsal.machine import RehearsalMachine, Setup
from voice.calls.rehearsal.scene import Beat, Manner, Part, Role, Scene, Topic
from voice.calls.rehearsal.troupe import Judged
from voice.engines import interface as engine
from voice.engines.audio import BYTES_PER_SECOND, seconds_of

PART = Part(prompt="", description="", local_voice="", live_voice="")
SCENE = Scene(
    manner=Manner.KIND,
    juno=PART,
    doctor=PART,
    beats=(
        Beat(key="problem", topic=Topic.PROBLEM, owner=Role.PATIENT, label="The main problem"),
        Beat(key="duration", topic=Topic.DURATION, owner=Role.PATIENT, label="How long"),
        Beat(key="next_step", topic=Topic.NEXT_STEP, owner=Role.DOCTOR, label="A next step"),
    ),
)
STEP = 0.1
LINE_SECONDS = 2
EMERGENCY = "My throat is swelling and I can't breathe."
FACT = "It began on the third of March."


class RunThrough:
    def __init__(self, *, joined=None, live=False, **setup):
        self.now = self.unplayed = self.played = 0.0
        self.effects, self.cues = [], []
        self.silent = set()  # roles whose voices ignore their cues
        self.judge_is_up = self.journal_is_up = self.database_is_up = True
        self.live, self.verdict = live, Judgement()
        self._keys, self._inbox = count(), deque()
        self.machine = RehearsalMachine(Setup(new_key=self.new_key, scene=SCENE, country="US", **setup))
        self.happens(joined or events.Joined(greet=True))

    def new_key(self):
        return f"key{next(self._keys)}"

    # What the patient does

    def begins(self, text, *, clear=True, **verdict):
        """Says a phrase, and hasn't finished."""
        self.verdict = Judgement(**verdict)
        self.happens(engine.SpeechStarted())
        self.pauses(0.3)
        self.happens(engine.Heard(self.new_key(), text, clear))

    def says(self, text, **verdict):
        self.begins(text, **verdict)
        self.happens(engine.SpeechEnded())

    def types(self, text, key=None, **verdict):
        self.verdict = Judgement(**verdict)
        self.happens(events.Typed(key or self.new_key(), text))

    def tells(self, text, **verdict):
        """Returns the purposes of the cues that came of it."""
        before = len(self.cues)
        self.says(text, **verdict)
        self.listens()
        return self.purposes[before:]

    def listens(self):
        deadline = self.now + 120
        while self.machine.busy:
            self.pauses(STEP)
            assert self.now < deadline, "the floor stuck"

    def pauses(self, seconds, step=STEP):
        for _ in range(round(seconds / step)):
            self.now += step
            if playing := min(step, self.unplayed):
                self.unplayed, self.played = self.unplayed - playing, self.played + playing
            self.happens(events.Played(round(self.played * 1000)) if playing else events.Tick())

    # What came of it

    def of(self, kind):
        return [effect for effect in self.effects if isinstance(effect, kind)]

    @property
    def purposes(self):
        return [given.cue.purpose for given in self.cues]

    @property
    def cue(self):
        return self.cues[-1].cue

    @property
    def floor(self):
        shown = self.of(effects.ShowFloor)[-1]
        return shown.role, shown.paused

    @property
    def covered(self):
        return {key for kept in self.of(effects.KeepProgress)[-1:] for key in kept.covered}

    @property
    def lines(self):
        return list({kept.line.key: kept.line for kept in self.of(effects.KeepLine)}.values())

    @property
    def alerts(self):
        return [shown.assessment.level for shown in self.of(page.ShowSafety)]

    @property
    def ending(self):
        return next((end.ending for end in self.of(effects.EndScene)), None)

    # The world around the machine

    def happens(self, event):
        self._inbox.append(event)
        while self._inbox:
            for effect in self.react(self._inbox.popleft()):
                self.perform(effect)

    def react(self, event):
        return self.machine.handle(event, self.now)

    def answer(self, *answers):
        self._inbox.extend(answers)

    def perform(self, effect):
        if isinstance(effect, page.Play):
            self.unplayed += seconds_of(effect.pcm)
            return
        self.effects.append(effect)
        match effect:
            case page.ClearAudio():
                self.unplayed = 0
            case effects.GiveCue():
                self.cues.append(effect)
                if effect.cue.role not in self.silent:
                    self.answer(*self.voicing(effect))
            case effects.Judge(key, number) if self.judge_is_up:
                self.answer(Judged(key, number, self.verdict))
            case effects.LookUp(key) if self.journal_is_up:
                self.answer(FactFound(key, FACT))
            case effects.KeepLine(line) if line.role == Role.PATIENT:
                failure = events.CommitFailed(line.key, "Not saved.")
                self.answer(events.Committed(line.key) if self.database_is_up else failure)

    @property
    def mark(self):
        """The byte that the latest cue's sound is made of."""
        return len(self.cues) % 256

    def voicing(self, given):
        key, cue = given.utterance, given.cue
        text = cue.fact or f"This is my {cue.purpose} line."
        pcm = bytes([self.mark]) * (LINE_SECONDS * BYTES_PER_SECOND)
        if self.live and cue.purpose != Purpose.RECITE:
            parts = [engine.Began(key), engine.Streamed(key, pcm, quiet=False), engine.Spelled(key, text, 1)]
        else:
            sound = [engine.Voiced(key, text, pcm)] if given.aloud else []
            parts = [engine.Drafted(key, engine.Reply(text, farewell=True)), *sound]
        return [*parts, engine.Finished(key)]
