"""A whole rehearsal through the real consumer, director and SDK, with GPT-Live on loopback."""

from unittest.mock import Mock

import pytest
from asgiref.sync import sync_to_async

from tests.loopback.live import eventually
from tests.voice.calls.hosted import stored
from voice.calls.rehearsal import company, docket, stage
from voice.calls.rehearsal.judging.local import warm_up
from voice.calls.rehearsal.services import start_rehearsal
from voice.engines.live import output
from voice.providers.models import LiveUsage

STORY = (
    "My main problem is dizziness when I stand up. It started six months ago. I had to stop working because of it. "
    "I have tried propranolol and salt tablets, and they didn't help."
)


@pytest.fixture
def hosted_call(hosted_call):
    return start_rehearsal(owner=hosted_call.owner).call


@pytest.fixture(autouse=True)
def unhurried(monkeypatch):
    """No local voice is loaded, and on a slow machine no wait runs out."""
    warm_up()
    monkeypatch.setattr(company, "speech_models", lambda: Mock(detecting=None))
    monkeypatch.setattr(stage, "CUE_WAIT", 30)
    monkeypatch.setattr(docket, "JUDGEMENT_WAIT", 30)
    monkeypatch.setattr(output, "GAP", 0.5)


async def test_a_whole_rehearsal(live, dial, hosted_call):
    phone = await dial(greeted=True)
    juno, doctor = await live.voice("juno"), await live.voice("doctor")

    async def answers(session, purpose):
        """Its voice reaches the speaker, and the floor comes back."""
        await eventually(lambda: purpose in session.text("commentary") and session.spoken)
        await eventually(lambda: phone.saw("floor")[-1]["speaker"] == "patient")
        assert any(utterance.seconds_in(phone.played) for utterance in session.spoken)

    await answers(doctor, "Greet the patient")
    await phone.types("Juno, what should I say next?")
    await answers(juno, "Suggest that they bring up the main problem")
    await phone.types(STORY)
    await answers(doctor, "any question that they have brought")
    await phone.types("Doctor, could you refer me to a specialist?")

    assert (await phone.sees("scene_ended"))["ending"] == "covered"
    await eventually(lambda: juno.ended == doctor.ended == "close_requested")
    speakers = [event["speaker"] for event in phone.saw("floor") if event["speaker"] != "patient"]
    assert speakers == ["juno", "doctor", "juno", "doctor", "doctor", "juno"]
    assert "six months" in doctor.text("thinking")
    assert "what should I say" not in doctor.text()
    assert "six months" not in juno.text("instructions") + doctor.text("instructions")
    for session in (juno, doctor):
        assert await stored(LiveUsage.objects.filter(call=hosted_call, session_id=session.name, confirmed=True))
    assert await sync_to_async(hosted_call.owner.turns.count)() == 0
