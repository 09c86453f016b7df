"""Whatever the patient does, and however late, twice or never the answers come."""

import random

import pytest

from tests.voice.calls.rehearsal.directing.run_through import EMERGENCY, RunThrough
from voice.calls import effects as page
from voice.calls import events
from voice.calls.rehearsal import effects
from voice.calls.rehearsal.judgement import Judgement
from voice.calls.rehearsal.scene import Role
from voice.calls.rehearsal.troupe import Judged, VoiceFailed
from voice.engines import interface as engine

SEEDS = range(16)
ACTS = 60
WORDS = ["I get headaches.", "It has been about a", "Juno, what now?", "Stop.", "Mm-hm.", "Um", "No.", "No."]
ALARMS = ["I fainted in the kitchen.", EMERGENCY]
ODDS = {"to_juno": 0.2, "to_the_room": 0.15, "stop": 0.1, "distress": 0.05, "wants_to_go_on": 0.4, "wants_to_end": 0.01}
TAIL = 0.25  # seconds of a finished line that the page may still hold, and plays first
LONGEST_HOLD = 90


class Muddle(RunThrough):
    """Checks at every effect that only the voice with the floor is at work, or is heard."""

    def __init__(self, seed):
        self.chance, self.in_the_post, self.at_work = random.Random(seed), [], None
        super().__init__(live=seed % 2 == 1, sound=seed % 5 != 0)

    def answer(self, *answers):
        at = self.now
        for answer in answers:
            at += self.chance.choice([0] * 8 + [0.3, 1, 4])
            copies = self.chance.choice([1] * 10 + [0, 2])
            self.in_the_post += [(at + copy, answer) for copy in range(copies)]

    def react(self, event):
        if event == engine.Finished(self.at_work):
            self.at_work = None
        return super().react(event)

    def perform(self, effect):
        assert self.ending is None, "an effect came after the end"
        match effect:
            case page.Play(pcm):
                assert pcm[0] == pcm[-1] == self.mark, "a voice was heard without the floor"
            case page.Hush():
                self.at_work = None
            case effects.GiveCue(utterance):
                assert self.at_work is None, "one voice was cued before the other was stopped"
                assert self.unplayed <= TAIL, "one voice was cued while the other could be heard"
                self.at_work = utterance
            case effects.Judge():
                yeses = {name: self.chance.random() < odds for name, odds in ODDS.items()}
                self.verdict = Judgement(**yeses, covers={self.chance.choice(["problem", "duration", *"abcdef"])})
        super().perform(effect)

    @property
    def ending(self):
        last = self.effects[-1] if self.effects else None
        return last.ending if isinstance(last, effects.EndScene) else None

    def waits(self, seconds, step=0.25):
        for _ in range(round(seconds / step)):
            self.pauses(step, step)
            due = [answer for at, answer in self.in_the_post if at <= self.now]
            self.in_the_post = [(at, answer) for at, answer in self.in_the_post if at > self.now]
            for answer in due:
                self.happens(answer)

    def acts(self):
        chance = self.chance
        words = chance.choice(ALARMS if chance.random() < 0.02 else WORDS)
        weights = {
            engine.SpeechStarted(): 10,
            engine.SpeechSustained(): 4,
            engine.Heard(self.new_key(), words, clear=chance.random() < 0.9): 12,
            engine.SpeechEnded(): 16,
            events.Typed(f"typed{chance.randrange(40)}", words): 10,
            events.StopPressed(): 2,
            events.FloorHeld(chance.random() < 0.3): 3,
            events.SoundSwitched(chance.random() < 0.7): 2,
            engine.Began("unasked"): 1,
            engine.Streamed("unasked", b"\xff" * 1920, quiet=False): 1,
            VoiceFailed(Role.DOCTOR, goes_on=chance.random() < 0.9): 1,
            events.HungUp(): 0.1,
        }
        self.happens(chance.choices(list(weights), list(weights.values()))[0])
        self.waits(chance.choice([0, 0, 0.25, 0.5, 1, 3]))


@pytest.mark.parametrize("seed", SEEDS)
def test_two_voices_are_never_audible_together_and_the_floor_never_sticks(seed):
    patient = Muddle(seed)
    for _ in range(ACTS):
        patient.acts()

    left_alone_at = patient.now
    while patient.machine.busy:
        patient.waits(0.5)
        assert patient.now < left_alone_at + LONGEST_HOLD, "the floor stuck"
    assert patient.ending or patient.floor[0] == Role.PATIENT

    while not patient.ending:
        step = 0.5 if patient.machine.busy else 10
        patient.waits(step, step)
        assert patient.now < left_alone_at + 1200, "the scene never ended"
    noted = [each.line.key for each in patient.of(effects.NoteLine)]
    assert len(noted) == len(set(noted))
    assert {line.key for line in patient.lines} <= set(noted)


class Haunted(Muddle):
    """After each event, gets the most disruptive answer to a question that is out of date."""

    def __init__(self, seed):
        self.ghosts, self.out_of_date, self.asked = random.Random(seed), [], []
        super().__init__(seed)

    def react(self, event):
        effects_now = super().react(event)
        if isinstance(event, Judged):
            self.out_of_date += [(key, n) for key, n in self.asked if key == event.key and n <= event.number]
        for effect in effects_now:
            if isinstance(effect, effects.Judge):
                self.asked.append((effect.key, effect.number))
                if effect.final:  # which outdates every earlier question about the turn
                    self.out_of_date += [(key, n) for key, n in self.asked[:-1] if key == effect.key]
        stale = self.ghosts.choice(self.out_of_date or [("unknown", 0)])
        verdict = Judgement(**{self.ghosts.choice(list(ODDS)): True})
        return [*effects_now, *self.machine.handle(Judged(*stale, verdict), self.now)]


class Unhaunted(Muddle):
    def react(self, event):
        return [*super().react(event), *self.machine.handle(events.Tick(), self.now)]


@pytest.mark.parametrize("seed", [*SEEDS[:4], 18])
def test_late_or_reordered_judgements_never_move_the_floor(seed):
    haunted, plain = Haunted(seed), Unhaunted(seed)
    for _ in range(ACTS):
        haunted.acts()
        plain.acts()
    assert haunted.effects == plain.effects
