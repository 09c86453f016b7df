"""The troupe and the real SDK against the loopback server, with the test as director and local troupe."""

import asyncio
from unittest.mock import AsyncMock, create_autospec

import pytest

from tests.loopback.live import eventually
from tests.loopback.server import KEY
from tests.voice.calls.rehearsal.live.studio import DOCTOR, JUNO, SCENE, SOUND
from voice.calls.rehearsal.cues import Cue, Purpose, Spoken
from voice.calls.rehearsal.judgement import Judgement
from voice.calls.rehearsal.live.troupe import LiveTroupe
from voice.calls.rehearsal.local_troupe import LocalTroupe
from voice.calls.rehearsal.scene import Role
from voice.calls.rehearsal.stage import MOST_CUES
from voice.calls.rehearsal.troupe import Judged, VoiceFailed
from voice.engines.endpoints import Access, Endpoint
from voice.engines.interface import EngineChanged, SpeechEnded, SpeechStarted, Spelled


class Run:
    def __init__(self, url):
        self.endpoint = Endpoint("openai", "OpenAI", url, KEY, "gpt-live-1.2")
        self.events, self.records, self.local = [], AsyncMock(), create_autospec(LocalTroupe, instance=True)
        access = Access(live=self.endpoint, openai=self.endpoint)
        self.troupe = LiveTroupe(self._local, SCENE, access, self.records, self.events.append)

    def _local(self, report):
        self.local_reports = report
        return self.local

    def cue(self, utterance, role, purpose=Purpose.ANSWER, *, aloud=True, **fields):
        self.troupe.cue(utterance, Cue(role=role, purpose=purpose, **fields), aloud=aloud)

    async def reports(self, kind):
        return (await eventually(lambda: [event for event in self.events if isinstance(event, kind)]))[0]

    async def microphone(self):
        while True:
            self.troupe.hear(SOUND)
            await asyncio.sleep(0.1)

    @property
    def said_locally(self):
        return {call.args[0]: call.args[1] for call in self.local.cue.call_args_list}


@pytest.fixture
async def run(live, settings):
    run = Run(settings.OPENAI_BASE_URL)
    microphone = asyncio.create_task(run.microphone())
    await eventually(lambda: sum(session.muted for session in live.sessions) == 2)
    yield run
    microphone.cancel()
    await run.troupe.close()
    assert all(session.ended for session in live.sessions)


def has_heard(session):
    return any(any(pcm) for _, pcm in session.heard)


async def test_only_the_floors_session_hears_the_patient_and_its_trigger_judges_the_turn(run, live):
    juno, doctor = await live.voice("juno"), await live.voice("doctor")
    run.cue("d1", DOCTOR)
    await eventually(lambda: has_heard(doctor))
    assert not any(doctor.heard[0][1])
    assert (juno.now > 0, has_heard(juno), run.local.hear.called) == (True, False, True)

    run.local_reports(SpeechStarted())
    doctor.patient_says([" I", " can't", " cope"], late=0, answers={"distress": 0.99})
    run.troupe.judge("p1", 1, "I can't cope", asked="", final=False)
    run.local_reports(Judged("p1", 1, Judgement()))
    assert await run.reports(Judged) == Judged("p1", 1, Judgement(distress=True))
    run.local_reports(SpeechEnded())
    assert run.events[-1] == SpeechEnded()

    run.troupe.permit(Access(live=run.endpoint))
    await eventually(lambda: juno.resource["triggers"] == doctor.resource["triggers"] == [])


@pytest.mark.parametrize(
    ("cause", "notice"),
    [
        ("dropped", "isn't available"),
        ("withdrawn", "stopped using"),
        ("dose", "out of its part"),
        ("mute", "available"),
    ],
)
async def test_after_a_failure_both_sessions_close_and_juno_says_why_locally(run, live, cause, notice):
    match cause:
        case "dropped":
            (await live.voice("doctor")).drops()
        case "withdrawn":
            run.troupe.permit(Access())
        case "dose":
            live.lines["doctor"] = [" You should take 40 mg of propranolol."]
            run.cue("d1", DOCTOR)
        case "mute":
            run.cue("d0", DOCTOR, attempt=MOST_CUES)
            assert ("d0" in run.said_locally, run.events) == (True, [EngineChanged("OpenAI")])
            run.cue("d1", DOCTOR, attempt=MOST_CUES)
    assert (await run.reports(VoiceFailed)).goes_on
    await eventually(lambda: all(session.ended for session in live.sessions))

    run.cue("j1", JUNO, Purpose.VOICE_FAILED)
    run.cue("d2", DOCTOR)
    await run.troupe.close()
    assert notice in run.said_locally["j1"].fact
    assert ("d2" in run.said_locally, live.handshakes) == (True, 2)
    assert run.events[-2] == EngineChanged(None)
    assert not [event for event in run.events if isinstance(event, Spelled)]
    assert {call.args[0] for call in run.records.usage.call_args_list} == {"live_1", "live_2"}
    assert run.records.fault.called == (cause == "dropped")


async def test_guidance_is_spoken_locally_with_both_sessions_muted(run, live):
    doctor = await live.voice("doctor")
    run.cue("d1", DOCTOR)
    await eventually(lambda: not doctor.muted)
    run.cue("j1", JUNO, Purpose.RECITE, fact="Call 999 now.")
    await eventually(lambda: doctor.muted)
    assert list(run.said_locally) == ["j1"]


async def test_the_sessions_close_while_the_sound_is_off_and_then_catch_up(run, live):
    run.cue("d1", DOCTOR, aloud=False)
    run.troupe.note(Spoken("p1", Role.PATIENT, "I get dizzy."))
    await eventually(lambda: all(session.ended for session in live.sessions))

    run.cue("d2", DOCTOR)
    doctor = await live.voice("doctor", 2)
    await eventually(lambda: "I get dizzy." in doctor.text("thinking"))
    assert list(run.said_locally) == ["d1"]
