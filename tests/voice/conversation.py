"""A patient on a call, on a clock that the test controls.

The state machine, the dialogue, the decider, the assistant and the database are real. Only sound is not: words arrive
as text, and Juno's voice is silence of a plausible length.
"""

import random
from collections import deque
from datetime import datetime, timedelta
from itertools import count
from uuid import UUID
from zoneinfo import ZoneInfo

from voice.assistant.jobs.queue import run_in_order
from voice.calls import effects, events, lookout
from voice.calls.machine import CallMachine, Setup
from voice.calls.manner.adaptation import Adaptation
from voice.calls.manner.casting import casting_of
from voice.calls.news.desk import Desk
from voice.calls.news.follower import Follower
from voice.calls.news.records import keep_told
from voice.calls.standing import records as standing
from voice.decisions.services import decide_in_order
from voice.engines import interface as engine
from voice.engines.audio import BYTES_PER_SECOND, seconds_of
from voice.engines.dialogue.policy import PhrasebookReplier
from voice.engines.speech.pronunciation import sentences
from voice.memory.conductor.threads import close_thread
from voice.memory.conductor.topics import outlook_for
from voice.memory.selectors import outcome_of
from voice.thread import services
from voice.thread.call_settings import CallSettings
from voice.thread.picture import Picture

START = datetime(2026, 3, 11, 15, 0, tzinfo=ZoneInfo("America/New_York"))
STEP = 0.02
SECONDS_A_WORD = 0.3
RECOGNITION = 0.4  # from the last sound to its words


class Conversation:
    def __init__(self, user, *, greet=False, sound=True, seed=0, start=START, adaptation=None, voice=None, cast=False):
        """With `cast`, its voice and settings come from the database and the hook, as a real call's do."""
        self._first_adaptation, self.voice = adaptation or Adaptation(), voice
        self._cast, self._settings = cast, CallSettings()
        self.user, self.now, self._start = user, 0.0, start
        self.effects = []
        self.decider_is_up = self.assistant_is_up = self.database_is_up = self.speaker_works = True
        self.call = services.start_call(owner=user)
        self._keys, self._phrases = count(), count()
        self._sound, self._chance = sound, random.Random(seed)
        self._connect(greet=greet)

    # What the patient does

    def reconnects(self):
        """As after a restart: only the database is left."""
        self.happens(events.Disconnected())
        self._connect(greet=False)

    def says(self, text, *, seconds=None, clear=True, level=-22):
        seconds = seconds or SECONDS_A_WORD * max(1, len(text.split()))
        self.happens(engine.SpeechStarted())
        self.pauses(min(seconds, 0.64))
        if seconds > 0.64:
            self.happens(engine.SpeechSustained())
            self.pauses(seconds - 0.64)
        self.pauses(RECOGNITION)
        self.happens(engine.Heard(next(self._phrases), text, clear, engine.Sound(seconds, level)))
        self.happens(engine.SpeechEnded(RECOGNITION))

    def types(self, text, key=None):
        self.happens(events.Typed(key or f"typed{next(self._keys)}", text))

    def pauses(self, seconds):
        for _ in range(round(seconds / STEP)):
            self.now += STEP
            if self._unplayed and self.speaker_works:
                step = min(STEP, self._unplayed)
                self._unplayed, self._played = self._unplayed - step, self._played + step
                self.happens(events.Played(int(self._played * 1000)))
            else:
                self.happens(events.Tick())

    def listens(self):
        """Until Juno has nothing more to say. Returns what it said."""
        before = len(self.heard)
        self.pauses(0.1)
        while self._machine.busy and not self.ended:
            self.pauses(0.1)
            assert self.now < 3600, "Juno never stopped"
        return " ".join(self.heard[before:])

    def tells(self, text):
        self.says(text)
        return self.listens()

    # What came of it

    @property
    def heard(self):
        return [c.text for c in self.of(effects.Caption) if c.speaker == "juno" and c.final and c.text]

    @property
    def planned(self):
        return [c.text for c in self.of(effects.Caption) if c.speaker == "juno" and not c.final]

    @property
    def journal(self):
        entries = self.user.entries.order_by("created_at")
        return [(e.name, e.value if e.severity is None else e.severity) for e in entries]

    @property
    def history(self):
        return [(turn.speaker, turn.text) for turn in self.call.turns.all()]

    @property
    def alerts(self):
        return [shown.assessment.level for shown in self.of(effects.ShowSafety)]

    @property
    def ended(self):
        return bool(self.of(effects.EndCall))

    @property
    def picture(self):
        return self.user.calls.get(pk=self.call.pk).working_memory_json

    def of(self, kind):
        return [effect for effect in self.effects if isinstance(effect, kind)]

    # The world around the machine

    def happens(self, event):
        self._inbox.append(event)
        while self._inbox:
            for effect in self._machine.handle(self._inbox.popleft(), self.now):
                self._perform(effect)

    def decider_catches_up(self):
        self.decider_is_up = True
        self._decide()
        self.happens(events.Tick())

    def assistant_catches_up(self):
        self.assistant_is_up = True
        self._work()
        self.happens(events.Tick())

    def is_nudged(self):
        """Or polls. Returns what the engine is told silently."""
        backdrop = self._look()
        self.happens(events.Tick())
        return backdrop

    def _connect(self, *, greet):
        self.call = services.take_microphone(owner=self.user, call_id=self.call.pk)
        if self.call.epoch == 1:
            lookout.take_over_the_safety_question(self.call)
        picture = Picture.from_json(self.call.working_memory_json)
        stored = self.call.adaptation_json
        adaptation = Adaptation.from_json(stored) if stored else self._first_adaptation
        if self._cast:
            adaptation = self._take_casting()
        self._machine = CallMachine(
            Setup(
                new_key=lambda: str(UUID(int=next(self._keys))),
                country="US",
                patience=self.user.patience,
                sound=self._sound,
                picture=picture,
                adaptation=adaptation,
                settings=self._settings,
            )
        )
        self._replier = PhrasebookReplier(
            clock=self._clock, first_call=False, chance=self._chance, picture=picture, voice=self.voice
        )
        self._deliver(adaptation.delivery)
        self._inbox, self._follower = deque(), Follower(self.call)
        self._unplayed = self._played = 0.0
        self.happens(lookout.joined(self.call, greet=greet, now=self._clock()))

    def _take_casting(self):
        casting = casting_of(self.call)
        services.keep_voice(call=self.call, profile_id=casting.profile_id, voice=casting.voice)
        services.keep_adaptation(call=self.call, adaptation=casting.adaptation.as_json())
        self.voice, self._settings = casting.voice, casting.settings
        return casting.adaptation

    def _deliver(self, delivery):
        self.delivery = delivery
        self._replier.be_brief(delivery.brief)

    def _clock(self):
        return self._start + timedelta(seconds=self.now)

    def _perform(self, effect):
        if isinstance(effect, effects.Play):
            self._unplayed += seconds_of(effect.pcm)
            return
        self.effects.append(effect)
        match effect:
            case effects.ClearAudio():
                self._unplayed = 0
            case effects.Answer(utterance, briefing, aloud):
                self._voice(utterance, self._replier.reply(briefing), aloud)
            case effects.Say(utterance, text, aloud):
                self._voice(utterance, engine.Reply(text), aloud)
            case effects.Deliver(delivery):
                self._deliver(delivery)
            case effects.KeepAdaptation(adaptation):
                services.keep_adaptation(call=self.call, adaptation=adaptation)
            case effects.KeepTold(announcement_id, sentences, told):
                keep_told(call=self.call, announcement_id=announcement_id, sentences=sentences, told=told)
            case _:
                self._write(effect)

    def _write(self, effect):
        match effect:
            case effects.LookAhead():
                self._inbox.append(events.LookedAhead(outlook_for(owner=self.user, now=self._clock())))
            case effects.KeepPicture(picture):
                services.keep_picture(call=self.call, picture=picture)
            case effects.CloseThread(question):
                close_thread(owner=self.user, question=question)
            case effects.KeepStandTest(progress):
                standing.keep(self.call, progress)
            case effects.Remember(turn):
                services.record_reply(call=self.call, said=turn, spoken_at=self._clock())
            case effects.Commit(turn) if not self.database_is_up:
                self._inbox.append(events.CommitFailed(turn.key, "Not saved."))
            case effects.Commit(turn):
                services.commit_turn(call=self.call, said=turn, spoken_at=self._clock())
                self._inbox.append(events.Committed(turn.key))
                self._decide()

    def _decide(self):
        if self.decider_is_up:
            for turn in decide_in_order(owner=self.user):
                turn.refresh_from_db()
                self._inbox.append(events.Decided(turn.key, turn.revision, outcome_of(turn)))
            self._work()

    def _work(self):
        if not self.user.jobs.exists() and not self.user.announcements.exists():
            self._inbox.append(events.DeskRead(Desk()))  # which spares most tests the queries
            return
        if self.assistant_is_up:
            run_in_order(owner=self.user)
        self._look()

    def _look(self):
        sighting = self._follower.look(self._clock())
        self._replier.edited_on_screen(sighting.backdrop.edited)
        self._inbox.append(events.DeskRead(sighting.desk))
        return sighting.backdrop

    def _voice(self, utterance, reply, aloud):
        self._inbox.append(engine.Drafted(utterance, reply))
        for sentence in sentences(reply.text) if aloud else []:
            length = int(SECONDS_A_WORD * BYTES_PER_SECOND) * len(sentence.split())
            self._inbox.append(engine.Voiced(utterance, sentence, bytes(length)))
        self._inbox.append(engine.Finished(utterance))
