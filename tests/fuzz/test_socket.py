import json

import pytest
from asgiref.sync import async_to_sync
from channels.layers import channel_layers
from hypothesis import given
from hypothesis import strategies as st

from tests.fuzz.damage import effort, json_values, sentences, spoilt
from tests.voice.calls.socket import PATIENCE, Socket, token_of
from voice.calls import events, protocol, store
from voice.thread.models import Mode

GOOD = [
    {"type": "text", "id": "1", "text": "My headache is a six"},
    {"type": "played", "ms": 40},
    {"type": "played", "ms": 1e10},
    {"type": "stop"},
    {"type": "stand_test", "method": "lean"},
    *({"type": switch, "on": on} for switch in ("sound", "hold") for on in (True, False)),
]
good = st.sampled_from(GOOD)
altered = st.builds(
    lambda message, field, value: message | {field: value},
    good,
    st.sampled_from(["type", "id", "text", "ms", "on", "method"]),
    json_values,
)
typed = st.fixed_dictionaries({"type": st.just("text"), "id": st.sampled_from("123"), "text": sentences})
text_frames = (good | altered | typed | json_values).map(json.dumps) | spoilt(good.map(json.dumps))
audio_frames = st.binary(min_size=1, max_size=9) | st.sampled_from([b"\xff\x7f\x00\x80" * 480, bytes(96_002)])


@pytest.fixture
def headers(patient):
    return async_to_sync(token_of)(patient)


@effort(3)
@given(text_frames)
def test_a_text_frame_is_an_event_that_can_be_stored_or_is_refused_with_a_cause(frame):
    try:
        event = protocol.read_text_frame(frame)
    except protocol.BadFrame as fault:
        assert 0 < len(str(fault).encode()) < 500
    else:
        assert isinstance(event, events.ClientEvent)
        if isinstance(event, events.Typed):
            assert event.text and b"\0" not in (event.key + event.text).encode()


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("mode", Mode.values)
@effort(0.07)
@given(frames=st.lists(text_frames | audio_frames, min_size=4, max_size=20))
def test_after_any_frames_a_turn_is_still_taken_and_what_was_acknowledged_is_kept(
    api, patient, headers, monkeypatch, caplog, mode, frames
):
    monkeypatch.setattr(store, "_enqueue", lambda task, argument: None)
    channel_layers.backends.clear()
    caplog.clear()
    call = api.post("/api/v1/calls/", {"mode": mode}).json()

    acknowledged = async_to_sync(acknowledged_after)(frames, call["websocket_path"], headers)

    assert [record.exc_info for record in caplog.records if record.levelname == "ERROR"] == []
    if mode == Mode.JOURNAL:
        kept = patient.turns.filter(call=call["id"], typed=True)
        assert set(kept.values_list("key", flat=True)) == acknowledged


async def acknowledged_after(frames, path, headers):
    socket = Socket(f"{path}?sound=off&greeting=off", headers)
    assert await socket.connect()
    try:
        for frame in frames:
            await socket.wire.send_to(**{"bytes_data" if isinstance(frame, bytes) else "text_data": frame})
        await socket.send(type="text", id="last", text="I slept six hours")
        await socket.until("received", id="last")
    finally:
        await socket.wire.disconnect(timeout=PATIENCE)
    return {event["id"] for event in socket.events if event["type"] == "received"}
