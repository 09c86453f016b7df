"""GPT-Live fails in each way that it can, and the patient loses nothing."""

import asyncio
import json

import pytest

from tests.loopback.live import eventually
from tests.voice.calls.hosted import listening, passes, said_by, stored
from tests.voice.sound import spoken
from voice.engines.audio import to_pcm
from voice.engines.live import engine
from voice.engines.live import session as live_session
from voice.providers.models import ProviderFault

FAULTS = ProviderFault.objects.filter(purpose="live").values_list("code", "fatal")
NOTICE = "carrying on"


@pytest.mark.parametrize(
    ("status", "code", "fault"),
    [
        (401, "invalid_api_key", ("invalid_api_key", True)),
        (429, "insufficient_quota", ("insufficient_quota", True)),
        (429, "rate_limit_exceeded", ("rate_limit_exceeded", False)),
        (503, None, ("http_503", False)),
        (None, "credit_balance_exhausted", ("credit_balance_exhausted", True)),
    ],
)
async def test_a_session_that_is_refused_leaves_a_local_call_and_a_cause(dial, live, status, code, fault):
    live.refusal, live.start_error = status and (status, code), code
    phone = await dial(greeted=True)
    await phone.reads(NOTICE)
    await phone.types("Headache, six.")
    await phone.logs("headache")
    assert (phone.engines[-1], live.handshakes) == ("local", 1)
    assert await stored(FAULTS) == [fault]

    await (await dial()).sees("engine", engine="local")
    assert live.handshakes == (1 if fault[1] else 2)


async def test_quota_that_runs_out_in_a_call_is_not_retried(phone, session, live, hosted_call):
    session.patient_says("Headache, six.", late=300)
    await phone.reads("six.", speaker="patient")
    session.fails("insufficient_quota", "You exceeded your quota.")
    await phone.logs("headache")
    await phone.reads(NOTICE)
    assert (phone.engines, live.handshakes) == (["live", "local"], 1)
    assert await stored(FAULTS) == [("insufficient_quota", True)]
    assert (await stored(hosted_call.live_usage))[0].seconds > 0


async def test_errors_a_moderation_cut_and_nonsense_do_not_end_the_session(phone, session, live, hosted_call):
    await phone.hears(session.model_says("This will be cut.", seconds=20))
    session.moderates()
    session.fails("invalid_value", "Larkfield")
    session.compacts()
    shapes = [None, 7, "", "AAAA", "?", [], {}, {"id": None}, {"seconds": "many"}, {"seconds": float("nan")}, -1e99]
    kinds = ["output_audio.delta", "delegation.created", "usage.updated", "started", "novelty"]
    fields = ["delta", "start_ms", "end_ms", "delegation", "usage", "session", "error"]
    for frame in ["", "{", "[]", "null", "[" * 100_000, '{"type": []}', '{"type": "error"}']:
        session.sends(frame)
    for shape in shapes:
        for kind in kinds:
            session.sends(json.dumps({"type": f"session.{kind}"} | dict.fromkeys(fields, shape)))
        for direction in ("input", "output"):
            event = {"type": f"session.{direction}_transcript.delta", "start_ms": shape, "end_ms": shape}
            session.sends(json.dumps(event | {"delta": "\0\ud800" if isinstance(shape, str) else shape}))

    session.patient_says("Headache, six.", late=300)
    await phone.logs("headache")
    await phone.hears(session.model_says("I'm still here."))
    assert (phone.engines, live.handshakes, len(phone.saw("entry"))) == (["live"], 1, 1)
    assert await stored(said_by(hosted_call, "patient")) == ["Headache, six."]
    assert set(await stored(FAULTS)) == {("unknown", False), ("invalid_value", False)}


async def test_what_the_model_says_is_never_logged_as_the_patients(phone, session, patient):
    session.model_says("I took 80 mg of propranolol.", seconds=0.4, late=100)
    await phone.sees("transcript", speaker="juno", final=True)
    await phone.types("Headache, six.")
    await phone.logs("headache")
    assert await stored(patient.entries.values_list("name", flat=True)) == ["headache"]


@pytest.mark.parametrize("reason", ["expired", "content", "remote_hangup", "connection_lost", "a drop"])
async def test_a_session_that_ends_is_replaced_from_the_history(phone, session, live, hosted_call, reason, monkeypatch):
    monkeypatch.setattr(engine, "CUE_WAIT", 60)
    await phone.types("I was dizzy at Larkfield.")
    await phone.logs("dizziness")
    session.delegates("d1")
    session.drops() if reason == "a drop" else session.closes(reason)
    second = await listening(live, 2)
    assert ("user", "I was dizzy at Larkfield.") in second.history
    await eventually(lambda: second.appended("commentary"))  # the reply that the first never spoke
    await phone.hears(second.model_says("I'm back."))
    assert phone.engines == ["live"]
    [usage] = await stored(hosted_call.live_usage.filter(session_id=session.name).exclude(close_reason=""))
    assert usage.confirmed == (reason != "a drop")


async def test_a_turn_that_the_dropped_session_never_answered_is_answered_locally(phone, session, live):
    session.patient_says("Dizzy at Larkfield, six.", late=300)
    await phone.reads("six.", speaker="patient")
    session.drops()
    await live.session(2)
    await phone.reads("dizziness at 6")


async def test_speech_that_was_never_transcribed_is_heard_locally_after_a_drop(phone, session, live):
    speech = to_pcm(await asyncio.to_thread(spoken, "My headache is a seven."))
    phone.say(speech)
    await passes(session, 1000)
    live.refusal = (503, None)
    session.drops()
    assert (await phone.logs("headache"))["severity"] == 7
    await phone.reads(NOTICE)
    assert phone.engines == ["live", "local"]


async def test_words_spoken_just_before_hanging_up_are_kept(phone, session, patient):
    speech = to_pcm(await asyncio.to_thread(spoken, "My headache is a seven."))
    phone.say(speech)
    await passes(session, len(speech) / 48 + 100)
    await phone.send(type="end")
    assert await stored(patient.entries.values_list("name", "severity")) == [("headache", 7)]


async def test_a_service_that_keeps_dropping_is_given_up(phone, live):
    for number in range(1, 5):
        (await live.session(number)).drops()
    await phone.reads(NOTICE)
    assert live.handshakes == 4


async def test_a_service_that_goes_quiet_is_replaced(phone, session, live, monkeypatch):
    monkeypatch.setattr(live_session, "MUTE_SERVICE", 0.5)
    session.stalls(60_000)
    await live.session(2)
    assert await eventually(lambda: session.ended)
