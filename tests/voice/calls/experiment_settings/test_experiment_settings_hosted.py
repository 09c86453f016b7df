"""Settings through the real socket, with GPT-Live on loopback."""

from datetime import timedelta

import pytest
from asgiref.sync import sync_to_async
from django.utils import timezone

from tests.voice.calls.hosted import listening, told
from voice.engines.live.manner import WORDS, habits_under
from voice.thread.call_settings import CallSettings
from voice.thread.voices.models import VoiceProfile


@pytest.fixture
def yesterday(hosted_call, log):
    log("headache", at=timezone.now() - timedelta(days=1), severity=8)


async def note_on_a_headache(session):
    session.patient_says("My headache is a six.", late=100)
    await told(session, "Journal note", "thinking")
    return session.text("thinking")


@pytest.mark.usefixtures("yesterday")
async def test_gpt_live_gets_every_setting_and_again_after_a_reconnect(hook, dial, live):
    profile = await VoiceProfile.objects.acreate(name="Cedar", built_in_voice="cedar")
    manner = {"style": "plain", "pace": 0.8, "brief": True, "backchannels": "often"}
    hook.gives(voice_profile=profile.pk, patience=2, follow_ups="none", tools=(), **manner)
    phone = await dial()
    session = await listening(live)
    assert session.config["audio"]["output"]["voice"] == "cedar"
    asked = ("matter-of-fact", "very slowly", "as few words", "Often, and", "longer silence", "Ask no questions")
    for words in (*asked, "Don't compare", "Don't ask how", "tell them to call their emergency number"):
        assert words in session.config["instructions"]
    assert "Earlier entry" not in await note_on_a_headache(session)
    assert (await phone.logs("headache"))["severity"] == 6

    await phone.leave()
    await dial()
    again = await live.session(2)
    assert (again.config["instructions"], again.config["audio"]) == (
        session.config["instructions"],
        session.config["audio"],
    )


@pytest.mark.usefixtures("yesterday")
async def test_a_call_whose_hook_fails_is_an_ordinary_one(hook, dial, live, caplog):
    hook.answer = RuntimeError()
    await dial()
    session = await listening(live)
    assert "ordinary pace" in session.config["instructions"]
    assert "Earlier entry" in await note_on_a_headache(session)
    assert "Could not read the settings" in caplog.text
    caplog.clear()


@pytest.mark.parametrize(("adaptation", "volume"), [(True, "Keep your voice soft"), (False, "ordinary volume")])
async def test_gpt_live_is_softer_on_a_crash_day_only_with_adaptation(hook, dial, live, log, adaptation, volume):
    await sync_to_async(log)("crash", crash=True, at=timezone.now())
    hook.gives(adaptation=adaptation)
    await dial()
    assert volume in (await live.session()).config["instructions"]


@pytest.mark.parametrize(
    ("values", "words"),
    [
        ({}, ""),
        ({"patience": 1, "follow_ups": "usual", "tools": ["comparisons", "open_threads"]}, ""),
        ({"patience": 0.8}, WORDS["patience"]["less"]),
        ({"follow_ups": "fewer"}, WORDS["follow_ups"]["fewer"]),
    ],
)
def test_the_model_is_told_only_what_differs_from_the_usual(values, words):
    assert habits_under(CallSettings(**values)) == words
