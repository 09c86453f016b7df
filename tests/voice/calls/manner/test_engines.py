"""What reaches the speaker, and GPT-Live on loopback."""

import asyncio
import threading

import pytest
from asgiref.sync import sync_to_async

from tests.loopback.live import eventually
from tests.voice.calls.hosted import listening, passes, stored, told
from tests.voice.sound import frames, silence, spoken
from tests.voice.studies.experiments.bandit.builders import new_voice, running
from voice.calls.manner.casting import load_promoted_voices
from voice.calls.manner.services import choose_voice
from voice.engines.audio import speech_level, to_samples
from voice.engines.cascade import CascadeEngine
from voice.engines.interface import Briefing, Finished, Heard, Reply, Sound, StoodIn, Voiced
from voice.engines.listener import Listener
from voice.engines.live.manner import manner_of
from voice.engines.live.styling import Styling
from voice.engines.live.transcript import Transcript
from voice.engines.speech import voices
from voice.engines.speech.models import speech_models
from voice.thread.models import Call
from voice.thread.voices.catalogue import Voice
from voice.thread.voices.delivery import Delivery
from voice.thread.voices.models import VoiceProfile
from voice.thread.voices.services import promote


class Greeter:
    async def reply(self, utterance, briefing):
        yield Reply("Good morning.")

    def hush(self):
        pass

    async def close(self):
        pass


class Speaker:
    def __init__(self, voice):
        self.events = []
        self.engine = CascadeEngine(speech_models(), Greeter(), self.events.append, voice)

    async def says(self):
        self.events.clear()
        self.engine.say("u", Reply("Call your emergency number."), aloud=True)
        return await self.heard()

    async def heard(self):
        await eventually(lambda: Finished("u") in self.events)
        return b"".join(event.pcm for event in self.events if isinstance(event, Voiced))


def peak(pcm):
    return abs(to_samples(pcm)).max()


async def chooses(patient, *, speed=100, volume=0, **values):
    profile = await VoiceProfile.objects.acreate(name="Mine", **values)
    await sync_to_async(choose_voice)(patient=patient, profile=profile, speed=speed, volume=volume, adapts=True)
    return profile


async def test_the_local_voice_is_slower_and_softer_when_told_to_be():
    speaker = Speaker(Voice(expression=0, rhythm=0))
    usual = await speaker.says()
    speaker.engine.deliver(Delivery(speed=0.88, volume=-4))
    changed = await speaker.says()
    await speaker.engine.close()
    assert len(changed) / len(usual) == pytest.approx(1 / 0.88, abs=0.06)
    assert speech_level(to_samples(changed)) - speech_level(to_samples(usual)) == pytest.approx(-4, abs=1.5)


@pytest.fixture
def arrived(monkeypatch):
    """Until this is set, any new voice is still loading."""
    arrived = threading.Event()

    class SlowToArrive:
        def __init__(self, name):
            arrived.wait(30)

        def speak(self, text, voice):
            return b"late"

    speech_models()
    monkeypatch.setattr(voices, "Synthesiser", SlowToArrive)
    yield arrived
    arrived.set()


async def test_the_greeting_waits_for_a_voice_that_is_about_to_load(arrived, monkeypatch):
    monkeypatch.setattr("voice.engines.speaker.VOICE_WAIT", 30)
    speaker = Speaker(Voice(local="en_US-soon-medium"))
    speaker.engine.answer("u", Briefing(greeting=True), aloud=True)
    await asyncio.sleep(0.05)
    arrived.set()
    assert await speaker.heard() == b"late"
    assert StoodIn() not in speaker.events
    await speaker.engine.close()


@pytest.mark.parametrize(("greeting", "wait"), [(True, 0.01), (False, 600)])
async def test_the_greeting_waits_only_so_long_and_a_reply_not_at_all(arrived, monkeypatch, greeting, wait):
    monkeypatch.setattr("voice.engines.speaker.VOICE_WAIT", wait)
    speaker = Speaker(Voice(local=f"en_US-stalled{wait}-medium"))
    speaker.engine.answer("u", Briefing(greeting=greeting), aloud=True)
    await speaker.heard()
    assert StoodIn() in speaker.events
    await speaker.engine.close()


def test_the_promoted_voices_and_those_on_trial_load_as_the_server_starts(transactional_db, monkeypatch):
    loaded = []
    monkeypatch.setattr(voices.LocalVoices, "load", lambda self, name: loaded.append(name))
    for occasion, name in ("default", "en_US-john-medium"), ("exhausted", "en_US-kristin-medium"):
        promote(profile=VoiceProfile.objects.create(name=name, local_voice=name), occasion=occasion, by=None)
    running(new_voice(local_voice="en_US-norman-medium"))
    load_promoted_voices().join()
    assert loaded == ["en_US-john-medium", "en_US-kristin-medium", "en_US-norman-medium"]


async def test_fixed_words_never_wait_for_a_voice_and_it_takes_over_once_it_has_loaded(arrived):
    speaker = Speaker(Voice(local="en_US-slow-medium"))
    assert len(await speaker.says()) > 20_000
    assert StoodIn() in speaker.events

    arrived.set()
    await asyncio.wrap_future(speech_models().voices.load("en_US-slow-medium"))
    assert await speaker.says() == b"late"
    assert StoodIn() not in speaker.events
    await speaker.engine.close()


async def test_the_listener_measures_how_long_and_how_loudly_they_spoke():
    events, speech = [], spoken("I walked to the shop this morning.") * 0.1
    listener = Listener(speech_models(), events.append)
    for frame in frames(silence(0.3), speech, silence(0.4)):
        listener.hear(frame)
    await listener.finish()
    listener.close()
    sound = [event for event in events if isinstance(event, Heard)][-1].sound
    assert sound.seconds == pytest.approx(len(speech) / 24_000, abs=0.5)
    assert sound.level == pytest.approx(speech_level(speech), abs=3)


def test_speech_is_measured_from_gpt_lives_fragments_too():
    transcript = Transcript("s", level_since=lambda second: -40 - second)
    transcript.fragment("I have", start=3, end=4, clock=5, now=0)
    assert transcript.fragment(" a headache", start=4, end=6, clock=7, now=1)[-1].sound == Sound(3, -43)


def test_after_a_compaction_the_model_is_told_again_what_had_changed():
    styling = Styling(Voice(), Delivery())
    styling.deliver(Delivery(brief=True))
    brief = styling.news()
    assert ("as few words" in brief, styling.news()) == (True, "")
    styling.compacted()
    assert styling.news() == brief


def test_each_step_of_speed_is_other_words_for_the_model():
    assert len({manner_of(Voice(), Delivery(speed=speed)) for speed in (0.7, 0.76, 0.88, 1, 1.12, 1.24, 1.35)}) == 7


async def test_gpt_live_gets_the_profile_and_is_told_to_slow_down_only_in_a_pause(dial, live, patient):
    profile = await chooses(
        patient, volume=-8, created_id="voice_1", description="Low, {unhurried}.", warmth="tender", backchannels="never"
    )
    phone = await dial()
    session = await listening(live)
    assert session.config["audio"]["output"]["voice"] == {"id": "voice_1"}
    for words in ("Low, {unhurried}.", "Be gentle", "Stay silent while", "very soft", "ordinary pace"):
        assert words in session.config["instructions"]

    session.patient_says("Slow down please.", late=100)
    session.model_says("Of course, I will go a little slower.", seconds=2.5, late=100, after=300)
    [call] = await stored(Call.objects.filter(adaptation_json__asked_speed=0.88))
    assert "slower than usual" not in session.text("instructions")
    await told(session, "slower than usual", "instructions")
    await passes(session, 200)
    assert session.text("instructions").count("From now on") == 1
    assert phone.saw("entry") == []
    sent = b"".join(pcm for _, pcm in session.voiced)
    assert peak(b"".join(pcm for _, pcm in phone.received)) / peak(sent) == pytest.approx(0.4, abs=0.01)
    assert call.voice_profile_id == profile.pk


async def test_a_created_voice_that_is_refused_gives_way_to_the_built_in_one(dial, live, patient):
    await chooses(patient, created_id="voice_deleted", built_in_voice="cedar")
    live.unknown_voices = [{"id": "voice_deleted"}]
    phone = await dial()
    assert (await live.session()).config["audio"]["output"]["voice"] == "cedar"
    await stored(Call.objects.filter(adaptation_json__stood_in=True))
    assert phone.engines == ["live"]
