"""Runs a script against the real state machine and phrasebook, on a clock of its own, and counts as for a real call."""

import random
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from itertools import count

from symptoms.language.reports import OwnTerm
from voice.calls import effects, events
from voice.calls.machine import CallMachine, Setup
from voice.calls.manner.adaptation import Adaptation
from voice.calls.manner.casting import voice_under
from voice.calls.news.desk import Desk
from voice.calls.tracing.tracer import Tracer
from voice.engines import interface as engine
from voice.engines.audio import RATE, seconds_of
from voice.engines.dialogue.policy import PhrasebookReplier
from voice.engines.speech.pronunciation import sentences
from voice.studies.review.replay.notebook import Notebook
from voice.studies.review.replay.script import Cue, Speech
from voice.studies.scoring.counting import Said, measure
from voice.studies.scoring.measures import Measures
from voice.thread.call_settings import CallSettings
from voice.thread.picture import Picture
from voice.thread.voices.catalogue import Voice

# Seconds. No sound is made or recognised, so these stand in for the speech models.
STEP = 0.04
A_WORD = 0.35  # at the usual pace
SUSTAINED = 0.64
RECOGNITION = 0.4
LONGEST_REPLY = 120.0


@dataclass(frozen=True, kw_only=True)
class Recording:
    script: list[Cue]
    started_at: datetime  # in the patient's zone
    country: str = ""
    patience: float = 4.0
    first_call: bool = False
    voice: Voice = field(default_factory=Voice)
    adaptation: Adaptation = field(default_factory=Adaptation)  # as the call began
    own_terms: tuple[OwnTerm, ...] = ()


def replay(recording: Recording, settings: CallSettings) -> Measures:
    """The same input always gives the same measures."""
    return _Player(recording, settings).play()


class _Player:
    def __init__(self, recording: Recording, settings: CallSettings) -> None:
        self._recording, self._now, self._over = recording, 0.0, False
        keys, picture = count(), Picture(crashed=recording.adaptation.crash_day)
        self._machine = CallMachine(
            Setup(
                new_key=lambda: f"replay{next(keys)}",
                country=recording.country,
                patience=recording.patience,
                picture=picture,
                adaptation=recording.adaptation,
                settings=settings,
            )
        )
        self._voice = voice_under(recording.voice, settings)
        self._delivery = recording.adaptation.under(settings).delivery
        self._replier = PhrasebookReplier(
            clock=self._clock,
            first_call=recording.first_call,
            chance=random.Random(0),
            picture=picture,
            voice=self._voice,
        )
        self._replier.be_brief(self._delivery.brief)
        self._notebook, self._tracer = Notebook(recording.own_terms), Tracer()
        self._inbox: deque[events.Event] = deque()
        self._said: dict[str, Said] = {}
        self._unplayed = self._played = 0.0
        self._unrecognised: Speech | None = None
        self._paused_at = 0.0

    def play(self) -> Measures:
        self._happens(events.Joined(greet=True))
        for cue in self._recording.script:
            if cue.waited:
                self._wait(LONGEST_REPLY, while_=lambda: self._machine.busy)
            self._wait(cue.gap)
            if isinstance(cue.deed, Speech):
                self._speak(cue.deed)
            else:
                self._recognise(silent=True)
                self._happens(cue.deed)
        harvest, said = self._notebook.harvest, list(self._said.values())
        return measure(self._tracer.take(), said, entries_saved=harvest.saved, entries_corrected=harvest.corrected)

    # The patient

    def _speak(self, speech: Speech) -> None:
        self._recognise(silent=False)
        self._happens(engine.SpeechStarted())
        self._wait(min(speech.seconds, SUSTAINED))
        if speech.seconds > SUSTAINED:
            self._happens(engine.SpeechSustained())
            self._wait(speech.seconds - SUSTAINED)
        self._unrecognised, self._paused_at = speech, self._now

    def _recognise(self, *, silent: bool) -> None:
        speech, self._unrecognised = self._unrecognised, None
        if speech:
            self._happens(engine.Heard(speech.turn, speech.words_so_far))
            if silent:
                self._happens(engine.SpeechEnded(self._now - self._paused_at))

    def _wait(self, seconds: float, *, while_: Callable[[], bool] = lambda: True) -> None:
        for _ in range(round(seconds / STEP)):
            if self._over or not while_():
                return
            self._now += STEP
            if self._now >= self._paused_at + RECOGNITION:
                self._recognise(silent=True)
            step = min(STEP, self._unplayed)
            self._unplayed, self._played = self._unplayed - step, self._played + step
            self._happens(events.Played(self._played * 1000) if step else events.Tick())

    # The world around the machine

    def _clock(self) -> datetime:
        return self._recording.started_at + timedelta(seconds=self._now)

    def _happens(self, event: events.Event) -> None:
        self._inbox.append(event)
        while self._inbox and not self._over:
            event = self._inbox.popleft()
            done = self._machine.handle(event, self._now)
            self._tracer.observe(event, done, self._now)
            for effect in done:
                self._perform(effect)

    def _perform(self, effect: effects.Effect) -> None:
        match effect:
            case effects.Play(pcm):
                self._unplayed += seconds_of(pcm)
            case effects.ClearAudio():
                self._unplayed = 0
            case effects.Answer(utterance, briefing):
                self._utter(utterance, self._replier.reply(briefing))
            case effects.Say(utterance, text):
                self._utter(utterance, engine.Reply(text))
            case effects.Deliver(delivery):
                self._delivery = delivery
                self._replier.be_brief(delivery.brief)
            case effects.Remember(reply):
                self._said[reply.key] = Said(False, reply.text)
                self._notebook.juno_said(reply)
            case effects.Commit(turn):
                self._said[turn.key] = Said(True, turn.text)
                self._inbox.append(events.Committed(turn.key))
                if turn.for_the_journal:
                    outcome = self._notebook.decide(turn, self._clock())
                    self._inbox += [events.Decided(turn.key, turn.revision, outcome), events.DeskRead(Desk())]
            case effects.EndCall():
                self._over = True

    def _utter(self, utterance: str, reply: engine.Reply) -> None:
        samples_a_word = round(RATE * A_WORD / self._delivery.of(self._voice).pace)
        self._inbox.append(engine.Drafted(utterance, reply))
        for sentence in sentences(reply.text):
            self._inbox.append(engine.Voiced(utterance, sentence, bytes(2 * samples_a_word * len(sentence.split()))))
        self._inbox.append(engine.Finished(utterance))
