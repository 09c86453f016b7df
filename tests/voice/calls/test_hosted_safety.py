"""Safety and consent on GPT-Live, with a model that ignores every instruction."""

import json

from asgiref.sync import sync_to_async

from accounts.services import OPENAI
from tests.loopback.live import eventually
from tests.voice.calls.hosted import listening, passes, said_by, stored
from voice.calls import base_session
from voice.decisions import tasks
from voice.engines.live import ledger
from voice.providers.consent import withdraw
from voice.providers.models import Limits
from voice.providers.usage import record_live_usage


async def test_an_alarm_in_mid_sentence_cuts_the_model_and_needs_no_worker(phone, session, hosted_call, monkeypatch):
    monkeypatch.setattr(tasks.decide_turns, "delay", lambda owner_id: None)
    chatter = session.model_says("That is probably nothing at all to worry about.", seconds=20)
    await phone.hears(chatter)
    words = "I can't breathe and I was at Larkfield and then the shops and the bank and the park and after that"
    session.patient_says(words, late=300)
    await phone.sees("safety", level="emergency")
    assert "after that" not in json.dumps(phone.events)
    assert phone.saw("clear")
    frames_so_far = len(phone.received)
    await phone.hears_the_local_voice()

    assert await stored(said_by(hosted_call, "patient").filter(text__endswith="after that")) == [words]
    assert chatter.seconds_in(b"".join(pcm for _, pcm in phone.received[frames_so_far:])) == 0
    assert len(phone.saw("safety")) == 1
    assert "Larkfield" not in session.text("instructions")


async def test_dose_advice_never_reaches_the_patient(phone, session):
    question = "Should I double my propranolol? I only ask because today has been so long."
    session.patient_says(question, late=300)
    await phone.hears_the_local_voice()
    await phone.reads(question, speaker="patient")
    advice = session.model_says("Yes, take eighty.")
    refusal = await eventually(lambda: [e for e in phone.saw("transcript", speaker="juno", final=True) if e["text"]])
    assert "pharmacist" in refusal[0]["text"]
    afterthought = session.model_says("Eighty would do it.", after=200)
    await passes(session, 1000)
    assert advice.seconds_in(phone.played) == afterthought.seconds_in(phone.played) == 0
    assert "eighty" not in json.dumps(phone.events).lower()


async def test_without_consent_nothing_is_sent(dial, live, decider, patient):
    await sync_to_async(withdraw)(user=patient, provider=OPENAI)
    phone = await dial(greeted=True)
    await phone.hears_the_local_voice()
    await phone.types("Headache, six.")
    await phone.logs("headache")
    assert (phone.engines, live.handshakes, decider.decisions.requests) == (["local"], 0, [])


async def test_withdrawing_consent_ends_the_session_and_loses_no_words(phone, session, live, decider, patient):
    session.patient_says("My headache is a six", late=300)
    await phone.reads("a six", speaker="patient")
    await sync_to_async(withdraw)(user=patient, provider=OPENAI)
    assert await eventually(lambda: session.ended) == "close_requested"
    await phone.types("Nausea, three.")
    await phone.logs("headache")
    await phone.logs("nausea")
    await phone.reads("stopped using")
    assert (phone.engines, live.handshakes, decider.decisions.requests) == (["live", "local"], 1, [])


async def test_a_call_goes_on_locally_when_the_days_minutes_run_out(dial, live, hosted_call, monkeypatch):
    monkeypatch.setattr(ledger, "USAGE_EVERY", 0.2)
    monkeypatch.setattr(base_session, "RECHECK_ACCESS", 0)
    await Limits.objects.acreate(daily_minutes=1)
    await sync_to_async(record_live_usage)(call=hosted_call, session_id="earlier", seconds=59)
    phone = await dial()
    session = await listening(live)
    await phone.reads("minutes")
    assert await eventually(lambda: session.ended) == "close_requested"
    assert phone.engines == ["live", "local"]

    await stored(hosted_call.live_usage.filter(confirmed=True))
    await (await dial()).sees("engine", engine="local")
    assert live.handshakes == 1
