"""The two performers on a controlled clock, with the test as both sessions."""

from functools import partial

from tests.loopback import live_contract as contract
from tests.loopback.live_script import Utterance
from voice.calls.rehearsal.cues import Cue, Purpose
from voice.calls.rehearsal.live import notes
from voice.calls.rehearsal.live.duet import Duet
from voice.calls.rehearsal.live.performer import Performer
from voice.calls.rehearsal.scene import Beat, Manner, Part, Role, Scene, Topic
from voice.engines.interface import Spelled, Streamed

JUNO, DOCTOR, PATIENT = Role.JUNO, Role.DOCTOR, Role.PATIENT
SOUND = Utterance("", seconds=0.1).pcm
SILENCE = bytes(len(SOUND))
PROBLEM = Beat(key="problem", topic=Topic.PROBLEM, owner=PATIENT, label="Dizziness", hint="It was a 7 on Monday.")
SCENE = Scene(
    manner=Manner.KIND,
    juno=Part(prompt="You coach.", description="Warm.", local_voice="a", live_voice="voice_123"),
    doctor=Part(prompt="You are a GP.", description="Dry.", local_voice="b", live_voice="cedar"),
    beats=(PROBLEM, Beat(key="next_step", topic=Topic.NEXT_STEP, owner=DOCTOR, label="A next step")),
)


def name_of(command):
    for key in ("quiet", "lift"):
        if command == notes.instruction(key):
            return key
    kind = command["type"].removeprefix("session.").removeprefix("input_audio.")
    return kind.removesuffix(".append").removesuffix(".create")


class Studio:
    def __init__(self, *, history=(), decides=True, started=True):
        self.now = 0.0
        self.sent, self.reported, self.slips = {JUNO: [], DOCTOR: []}, [], []
        self.talking = set()
        self.duet = Duet([self._performer(role, decides) for role in self.sent], history)
        if started:
            self.start()
            self.forget()

    def _performer(self, role, decides):
        slip = partial(self.slips.append, role)
        return Performer(
            role, send=self.sent[role].append, emit=self.reported.append, out_of_role=slip, decides=decides
        )

    def start(self):
        for performer in self.duet.performers.values():
            performer.started()

    def forget(self):
        for commands in (*self.sent.values(), self.reported):
            commands.clear()

    def cue(self, utterance, role, purpose=None, **fields):
        purpose = purpose or (Purpose.ANSWER if role == DOCTOR else Purpose.COACH)
        self.duet.hand_over(utterance, Cue(role=role, purpose=purpose, **fields), self.now)

    def passes(self, seconds):
        for _ in range(round(seconds * 10)):
            self.now += 0.1
            for role, performer in self.duet.performers.items():
                performer.speech.audio(SOUND if role in self.talking else SILENCE, self.now)
                performer.tick(clock=self.now, now=self.now)

    def spells(self, role, words, ago=0):
        self.duet.performers[role].speech.words(words, end=self.now - ago, clock=self.now, now=self.now)

    def says(self, role, words):
        self.talking.add(role)
        self.passes(0.5)
        self.spells(role, words)
        self.talking.discard(role)
        self.passes(1.8)

    def patient_speaks(self, seconds=1):
        self.duet.patient_speaks(True, self.now)
        self.passes(seconds)
        self.duet.route_microphone(self.now)
        self.duet.patient_speaks(False, self.now)

    @property
    def listener(self):
        return self.duet.route_microphone(self.now)

    @property
    def audible(self):
        return {event.utterance for event in self.reported if isinstance(event, Streamed)}

    @property
    def captions(self):
        return "".join(event.fragment for event in self.reported if isinstance(event, Spelled))

    def commands(self, role):
        return [name_of(command) for command in self.sent[role]]

    def told(self, role, *names):
        return " ".join(str(command) for command in self.sent[role] if not names or name_of(command) in names)


def check(command):
    """As the service would."""
    contract.check_shape(command)
    contract.check_tokens("content", command.get("content", ""), 500)
