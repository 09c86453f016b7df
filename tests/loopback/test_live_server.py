"""The stand-in is only worth something if it refuses what GPT-Live would, and is as awkward."""

import asyncio
import base64
import json
from contextlib import AsyncExitStack

import openai
import pytest
from openai.types.live import ServerEvent
from pydantic import TypeAdapter
from websockets.exceptions import ConnectionClosedError

from tests.loopback.live import Live, eventually
from tests.loopback.server import KEY, serving

SERVER_EVENT = TypeAdapter(ServerEvent)
MODEL = {"model": "gpt-live-1.2"}
QUESTIONS = {"questions": [{"type": "predicate", "name": "log", "instructions": "Anything to log?"}]}
TRIGGER = {"type": "decisions", "event_type": "session.input_transcript.delta", "decisions": QUESTIONS}


def audio(ms, kind="session.input_audio.append"):
    return {"type": kind, "audio": base64.b64encode(bytes(48 * ms)).decode()}


def fixture(ms):
    return audio(ms, "session.output_audio.fixture.play")


def append(channel="thinking", **fields):
    return {"type": f"session.{channel}.append", "content": "Saved a headache.", "delegation_id": None} | fields


def message(text, parts=1):
    return {"role": "user", "content": [{"type": "input_text", "text": text}] * parts}


class Client:
    def __init__(self, wire):
        self.wire, self.events = wire, []

    async def until(self, kind):
        async with asyncio.timeout(30):
            while True:
                self.events.append(event := json.loads(await self.wire.recv_bytes()))
                if event["type"] != "error":  # whose code may be null, despite the SDK's type
                    SERVER_EVENT.validate_python(event)
                if event["type"] == kind:
                    return event

    async def passes(self, ms):
        """Gives the session that much audio, and reads all that it brings."""
        if ms:
            await self.wire.send(audio(ms))
        await self.wire.session.update(session={})
        await self.until("session.updated")

    def of(self, kind):
        return [event for event in self.events if event["type"] == f"session.{kind}"]

    def text(self, direction):
        return "".join(event["delta"] for event in self.of(f"{direction}_transcript.delta"))

    @property
    def sound(self):
        return b"".join(base64.b64decode(event["delta"]) for event in self.of("output_audio.delta"))


@pytest.fixture
def live():
    return Live()


@pytest.fixture
async def connect(live):
    with serving(live) as url:
        async with AsyncExitStack() as stack:

            async def connect(key=KEY, **options):
                sdk = await stack.enter_async_context(openai.AsyncOpenAI(api_key=key, base_url=url))
                manager = sdk.live.connect(websocket_connection_options={"use_sdk_errors": True}, **options)
                return Client(await stack.enter_async_context(manager))

            yield connect


@pytest.fixture
async def client(connect):
    client = await connect()
    await client.wire.session.start(session=MODEL)
    await client.until("session.started")
    return client


@pytest.fixture
async def session(live, client):
    return await live.session()


async def test_a_wrong_key_and_a_query_string_are_refused(connect, live):
    with pytest.raises(openai.AuthenticationError):
        await connect(key="sk-other")
    with pytest.raises(openai.BadRequestError):
        await connect(extra_query=MODEL)
    assert len(live.violations) == 2


@pytest.mark.parametrize(("status", "error"), [(429, openai.RateLimitError), (503, openai.InternalServerError)])
async def test_a_handshake_can_be_made_to_fail(connect, live, status, error):
    live.refusal = (status, None)
    with pytest.raises(error):
        await connect()
    assert live.violations == []


async def test_nothing_may_come_before_the_session_has_started(connect, live):
    client = await connect()
    await client.wire.send(audio(40))
    assert "before session.started" in (await client.until("error"))["error"]["message"]


@pytest.mark.parametrize(
    ("config", "cause"),
    [
        ({"model": "gpt-4o"}, "unknown model"),
        ({"temperature": 1}, "temperature"),
        ({"speech_eagerness": "none"}, "speech_eagerness"),
        ({"store": "false"}, "store"),
        ({"audio": {"output": {"voice": "nova"}}}, "unknown voice"),
        ({"instructions": "Listen. " * 17_000}, "16384 tokens"),
        ({"input": [message("Hello")] * 129}, "128 messages"),
        ({"input": [message("Hello " * 9000)]}, "8192 tokens"),
        ({"input": [message("Hello", parts=2)]}, "one text part"),
        ({"input": [message("Hello") | {"role": "assistant"}]}, "input[0]"),
        ({"input": [message("Hello") | {"name": "Ada"}]}, "input[0]"),
        ({"triggers": [TRIGGER, TRIGGER]}, "duplicate triggers"),
    ],
)
async def test_a_bad_start_is_refused(connect, live, config, cause):
    client = await connect()
    await client.wire.session.start(session=MODEL | config)
    assert cause in (await client.until("error"))["error"]["message"]
    assert len(live.violations) == 1


@pytest.mark.parametrize(
    ("commands", "cause"),
    [
        ([{"type": "session.start", "session": MODEL}], "twice"),
        ([{"type": "response.cancel"}], "unknown event"),
        ([{"type": "response.create"}], "no Responses backend"),
        ([append(priority=1)], "unknown_parameter"),
        ([{"type": "session.thinking.append", "content": "Saved."}], "'delegation_id' is a required"),
        ([append(delegation_id="d1")], "unknown delegation_id"),
        ([append(content="word " * 501)], "500 tokens"),
        ([{"type": "session.update", "session": {"instructions": "Hush."}}], "immutable_field_update"),
        ([{"type": "session.update", "session": {"delegation": {"type": "responses"}}}], "immutable_field_update"),
        ([{"type": "session.update", "session": {"triggers": [TRIGGER] * 2}}], "duplicate triggers"),
        ([audio(40) | {"audio": "AAAA"}], "odd length"),
        ([audio(40) | {"audio": "?"}], "base64"),
        ([audio(5100)], "input_audio_rate_limit_exceeded"),
        ([audio(4900)] * 4, "input_audio_rate_limit_exceeded"),
        ([{"type": "decision.create", "event_id": "mine"}] * 2, "used before"),
        ([{"type": "decision.item.delete", "item_id": "i1"}], "unknown item_id"),
        ([fixture(30_001)], "30 s"),
        ([fixture(500), fixture(500)], "fixture is playing"),
        ([fixture(500), append()], "fixture is playing"),
    ],
)
async def test_a_bad_command_is_refused_and_the_session_goes_on(client, live, commands, cause):
    for command in commands:
        await client.wire.send(command | {"event_id": "mine"})
    error = (await client.until("error"))["error"]
    assert cause in f"{error['code']} {error['message']}"
    assert error["client_event_id"] == "mine"
    assert live.violations
    await client.passes(0)


async def test_without_audio_nothing_happens_and_then_the_session_expires(client, session, live):
    session.model_says("Hello.")
    await client.wire.send(append())
    await client.passes(0)
    live.starves_after = 0.3
    assert (await client.until("session.closed"))["reason"] == "expired"
    assert client.sound == b""
    assert client.events[-2]["error"]["code"] == "context_injection_incomplete"
    assert live.violations == ["starved of audio"]


async def test_speech_is_transcribed_late_split_and_interleaved(client, session, live):
    session.patient_says("My headache is a six.", delegating="d1")
    reply = session.model_says("Mm, go on, I'm listening.")
    await client.passes(800)
    assert reply.seconds_in(client.sound) > 0.5
    assert client.text("input") == client.text("output") == ""

    await client.passes(2000)
    assert client.text("input") == " My headache is a six."
    assert client.of("input_transcript.delta")[0]["delta"] == " My hea"
    order = [event["type"].split(".")[1] for event in client.events if "start_ms" in event or "offset_ms" in event]
    assert order[:3] == ["input_transcript", "output_transcript", "input_transcript"]
    assert "input_transcript" in order[order.index("delegation") :]
    assert 2600 <= len(client.sound) / 48 <= 2800
    await client.wire.send(append(delegation_id="d1"))
    await client.passes(0)
    assert live.violations == []


async def test_the_model_talks_on_when_muted_and_stops_for_instructions(client, session):
    reply = session.model_says("One two three four five six seven eight", seconds=4)
    await client.wire.session.input_audio.mute()
    await client.wire.send(append("instructions"))
    await client.passes(600)
    assert not client.of("instructions.appended")
    await client.passes(4000)
    assert client.of("instructions.appended")
    assert 0.4 < reply.seconds_in(client.sound) < 0.8
    assert "eight" not in client.text("output")
    assert session.heard == []


async def test_commentary_is_spoken_and_thinking_is_not(client):
    await client.wire.send(append(content="Quietly."))
    await client.wire.send(append("commentary", content="Aloud."))
    await client.passes(2000)
    assert client.text("output") == " Aloud."


async def test_a_fixture_interrupts_the_model_and_discards_input(client, session):
    reply = session.model_says("Hello there.")
    await client.wire.send(fixture(500))
    await client.passes(1000)
    assert client.of("output_audio.fixture.playing") and client.of("output_audio.fixture.played")
    assert (reply.seconds_in(client.sound), session.heard) == (0, [])


async def test_trigger_results_are_merged_and_out_of_order(client, session):
    await client.wire.session.update(session={"triggers": [TRIGGER]})
    await client.until("session.updated")
    session.patient_says([" a", " b", " c"])
    await client.passes(3000)
    first, _, third = [event["event_id"] for event in client.of("input_transcript.delta")]
    assert [event["source_event_id"] for event in client.events if event["type"] == "decision.event"] == [third, first]


async def test_output_can_stall_and_then_burst(client, session):
    session.stalls(2000)
    await client.passes(1900)
    assert client.sound == b""
    await client.passes(200)
    assert len(client.sound) / 48 >= 2000


async def test_usage_is_cumulative_and_the_context_can_shrink(client, session):
    session.compacts(after=500)
    await client.passes(3100)
    reports = client.of("usage.updated")
    assert [report["usage"]["seconds"] for report in reports] == [1, 2, 3]
    assert reports[0]["context_window"]["usage_ratio"] > 0.9 > 0.1 > reports[1]["context_window"]["usage_ratio"]
    await client.wire.session.close()
    closed = await client.until("session.closed")
    assert (closed["reason"], closed["usage"]) == ("close_requested", {"seconds": 3})


@pytest.mark.parametrize("reason", ["expired", "content", "remote_hangup", "connection_lost"])
async def test_a_session_can_close_for_any_reason(client, session, reason):
    session.closes(reason)
    assert [(event.type, event.reason) async for event in client.wire] == [("session.closed", reason)]


async def test_faults_reach_the_sdk(client, session):
    session.moderates()
    session.sends('{"type": "session.novelty"}')
    session.sends("{")
    assert (await client.wire.recv()).error.code is None
    assert (await client.wire.recv()).type == "session.novelty"
    with pytest.raises(json.JSONDecodeError):
        await client.wire.recv()
    session.drops()
    with pytest.raises(ConnectionClosedError):
        await client.wire.recv()


async def test_a_client_that_leaves_without_closing_is_noticed(client, session):
    await client.wire.close()
    assert await eventually(lambda: session.ended) == "abandoned"
