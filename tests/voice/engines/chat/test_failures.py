from threading import Event

import pytest

from tests.loopback.chat import DROP, END, HANG, Refuse, delta
from tests.voice.engines.chat.listener import HEADACHE, endpoint, happens, phrasebook, saved
from voice.engines.chat import attempt
from voice.engines.chat.replier import RECOVERY_AFTER_SAVING
from voice.thread.outcomes import Question, Topic


@pytest.mark.parametrize(
    ("steps", "result", "reason"),
    [
        ([Refuse(429, "insufficient_quota")], "failed", "insufficient_quota"),
        ([Refuse(429, "rate_limit_exceeded")], "failed", "rate_limit_exceeded"),
        ([Refuse(500)], "failed", "http_500"),
        ([Refuse(503)], "failed", "http_503"),
        ([DROP], "failed", "connection_failed"),
        (["Head", DROP], "failed", "connection_failed"),
        (["Head", END], "failed", "connection_failed"),
        ([{"error": {"message": "Oops.", "code": "server_error"}}], "failed", "server_error"),
        ([b"data: {not json\n\n"], "failed", "malformed_response"),
        ([b"data: \xff\xfe\n\n"], "failed", "malformed_response"),
        ([{"choices": "none"}], "failed", "malformed_response"),
        ([delta(content=["a", 1])], "failed", "malformed_response"),
        ([], "rejected", "empty"),
        (["How are you feeling about all of that?"], "rejected", "empty"),
        ([delta(refusal="No.")], "rejected", "refusal"),
        (["Head", delta(finish_reason="content_filter")], "rejected", "refusal"),
        (["Head", delta(finish_reason="length")], "rejected", "cut_short"),
        (["a" * 100_000], "rejected", "too_long"),
        (["<script>alert(1)</script>"], "rejected", "markup"),
        (["Got it. Double your propranolol."], "rejected", "advice"),
        (["Headache at 9."], "rejected", "number"),
    ],
)
async def test_the_fallback_answers_for_a_primary_that_fails_before_speech(chat, listener, steps, result, reason):
    chat.answers("primary", *steps)
    chat.answers("fallback", "From the fallback.")

    await listener.reply_to()

    assert listener.drafts[0].text == "From the fallback."
    assert chat.models_asked == ["primary", "fallback"]  # and neither of them twice
    primary = await listener.record("primary")
    assert (primary.result, primary.reason, primary.committed_ms) == (result, reason, None)
    assert (await listener.record("fallback")).result == "completed"


async def test_the_phrasebook_is_the_last_fallback(chat, listener):
    listener.allows(chat_primary=endpoint(chat.url, "primary", api_key="sk-wrong"))
    chat.answers("fallback", Refuse(500))

    assert await listener.reply_to() == phrasebook().reply(HEADACHE)
    primary, fallback = await listener.record("primary"), await listener.record("fallback")
    assert (primary.fault.code, primary.fault.fatal, fallback.fault.fatal) == ("invalid_api_key", True, False)


async def test_a_primary_that_is_slow_to_be_speakable_is_given_up(chat, listener):
    chat.answers("primary", "Head", HANG)
    chat.answers("fallback", "From the fallback.")
    listener.allows(first_words_seconds=2)

    await listener.reply_to()

    assert listener.drafts[0].text == "From the fallback."
    assert (await listener.record("primary")).result == "late"
    await happens(chat.abandoned["primary"])


@pytest.mark.parametrize("failure", [DROP, END, "You should rest.", b"data: {\n\n", delta(finish_reason="length")])
async def test_no_other_model_finishes_a_reply_that_has_begun(chat, listener, failure):
    go_on = Event()
    chat.answers("primary", "I have the headache.", go_on, " And th", failure)

    listener.asks(saved("headache"))
    await listener.first_words()
    go_on.set()
    reply = await listener.whole_reply()

    assert reply.text == f"I have the headache. {RECOVERY_AFTER_SAVING} {chat.requests[0].data['followed_by']}"
    assert reply.question == Question(Topic.SEVERITY, "1")
    assert chat.models_asked == ["primary"]
    assert (await listener.record("primary")).committed_ms is not None


async def test_a_stall_in_the_middle_of_a_sentence_is_a_failure(chat, listener, monkeypatch):
    monkeypatch.setattr(attempt, "STALL_SECONDS", 0.3)
    chat.answers("primary", "I have your headache written do", HANG)

    reply = await listener.reply_to(aloud=True)

    assert reply.text.startswith(f"I have your headache written … {RECOVERY_AFTER_SAVING}")
    assert (await listener.record("primary")).result == "late"


async def test_an_interruption_stops_the_primary_and_the_shadow_and_asks_no_fallback(chat, listener):
    listener.allows_a_shadow()
    chat.answers("shadow", HANG)
    chat.answers("primary", chat.asked["shadow"], "Got it. And now", HANG)

    listener.asks(aloud=True)
    await listener.first_words()
    listener.engine.hush()
    before = list(listener.events)

    await happens(chat.abandoned["primary"])
    await happens(chat.abandoned["shadow"])
    primary, shadow = await listener.record("primary"), await listener.record("shadow")
    assert (primary.result, primary.dropped_text, shadow.result) == ("interrupted", "And now", "interrupted")
    assert listener.events == before
    assert "fallback" not in chat.models_asked


async def test_a_late_answer_to_an_interrupted_turn_is_dropped(chat, listener):
    late = Event()
    chat.answers("primary", Refuse(500))
    chat.answers("fallback", late, "Too late.")
    listener.asks()
    await happens(chat.asked["fallback"])

    chat.answers("primary", late, "The next reply.")
    listener.asks(utterance="u2")
    late.set()

    assert (await listener.whole_reply()).text.startswith("The next reply.")
    assert {event.utterance for event in listener.events} == {"u2"}
    assert (await listener.record("fallback")).result == "interrupted"
