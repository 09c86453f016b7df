"""What GPT-Live is told of the patient and of the call."""

from datetime import timedelta

import pytest
from asgiref.sync import sync_to_async
from django.utils import timezone

from tests.loopback.live import eventually
from tests.voice.calls.hosted import listening, stored, told
from tests.voice.conversation import Conversation
from voice.calls import engines, lookout
from voice.memory.conductor import steering
from voice.memory.forgetting import forget_fact
from voice.thread.notify import nudge

SOON = 100  # ms


@pytest.fixture
def larkfield(hosted_call, patient, live):
    earlier = Conversation(patient, sound=False, start=timezone.now() - timedelta(hours=1))
    earlier.types("My cardiologist is at the Larkfield clinic.")
    return patient.facts.get()


async def test_it_is_reminded_at_the_start_and_after_compaction_until_a_fact_is_forgotten(
    larkfield, dial, live, hosted_call
):
    phone = await dial()
    session = await listening(live)
    await told(session, "Larkfield", "thinking")
    await phone.types("My headache is a nine.")
    await told(session, 'latest first: "headache"', "thinking")
    session.compacts()
    await eventually(lambda: [session.text("thinking").count(note) for note in ("Background", "bad day")] == [2, 2])
    assert "Larkfield" not in session.text("instructions") + session.config["instructions"]
    assert "Larkfield" in str(session.history)

    await sync_to_async(forget_fact)(fact=larkfield)
    await sync_to_async(nudge)(hosted_call)
    fresh = await live.session(2)
    await told(fresh, "bad day", "thinking")
    await eventually(lambda: session.ended == "close_requested")
    assert "Larkfield" not in str(fresh.commands)


async def test_a_question_is_searched_for_early_and_answered_and_forgetting_is_confirmed(larkfield, dial, live):
    await dial()
    session = await listening(live)
    session.patient_says("What did I tell you my cardiologist's clinic is called?", late=SOON)
    await told(session, "Larkfield", "commentary")
    early = next(note for note in session.appended() if "may answer" in note["content"])
    assert "Larkfield" in early["content"]
    assert session.text().index("may answer") < session.text().index("Journal note")

    session.patient_says("Forget that.", late=SOON, after=1200)
    fresh = await live.session(2)
    await told(fresh, "I've forgotten that", "commentary")
    assert "Larkfield" not in str(fresh.commands)


async def test_a_delegated_question_with_no_answer_is_told_so(session):
    session.patient_says("What did I say my dentist is called?", late=SOON, delegating="d1")
    await told(session, "you don't have that", "commentary")
    assert len(session.answers_to("d1")) == 1


async def test_an_offer_is_cued_and_kept_in_the_picture(dial, live, hosted_call, log, monkeypatch):
    monkeypatch.setattr(steering, "SILENCE", 0.3)
    for days in (2, 3, 4):
        await sync_to_async(log)("dizziness", at=timezone.now() - timedelta(days=days))
    await dial()
    session = await live.session()
    await told(session, "Any dizziness today?", "commentary")
    await stored(hosted_call.owner.calls.filter(working_memory_json__asked=["usual_symptom:dizziness"]))


async def test_the_call_goes_on_when_memory_fails(dial, live, monkeypatch, caplog):
    def fail(*args, **kwargs):
        raise RuntimeError

    for module, name in ((engines, "background"), (engines, "anticipate"), (lookout, "open_thread")):
        monkeypatch.setattr(module, name, fail)
    phone = await dial(greeted=True)
    session = await listening(live)
    await eventually(lambda: session.appended("commentary"))
    session.patient_says("My headache is a six.", late=SOON)
    assert (await phone.logs("headache"))["severity"] == 6
    assert {"voice.calls.lookout", "voice.engines.live.reminders"} <= {record.name for record in caplog.records}
    caplog.clear()
