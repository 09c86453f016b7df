"""Past the process's limit a caller types, and the calls under way keep their voices."""

import asyncio
from uuid import uuid4

import pytest
from asgiref.sync import sync_to_async
from django.db import connections

from tests.loopback.live import eventually
from tests.voice.calls.hosted import Phone, listening
from tests.voice.calls.socket import PATIENCE, Socket, token_of
from voice.calls import admission
from voice.calls.admission import Kind, Place, Room
from voice.calls.machine import CallMachine
from voice.calls.rehearsal.services import start_rehearsal
from voice.calls.session import CallSession
from voice.thread.services import start_call


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def room(settings, monkeypatch, clock):
    settings.MAX_LOCAL_CALLS, settings.MAX_RELAYED_CALLS = 4, 20
    monkeypatch.setattr(admission, "ROOM", Room(clock))
    return admission.ROOM


def crowd(room, kind, count):
    """Those of so many new callers who got a place."""
    return [place for place in (Place(room, uuid4()) for _ in range(count)) if place.take(kind)]


def has_space(room, kind=Kind.LOCAL):
    return bool([place.leave() for place in crowd(room, kind, 1)])


@pytest.mark.parametrize(("local", "relayed"), [(0, 20), (1, 15), (3, 5), (4, 0)])
def test_local_and_relayed_calls_share_one_process(room, local, relayed):
    assert len(crowd(room, Kind.LOCAL, local)) == local
    assert len(crowd(room, Kind.RELAYED, 30)) == relayed


def test_someone_whose_line_drops_gets_back_in_for_a_minute(room, clock):
    first, second, *_ = crowd(room, Kind.LOCAL, 4)
    first.leave()
    second.leave()
    assert len(crowd(room, Kind.LOCAL, 3)) == 2

    clock.now = 59
    back = Place(room, first.call_id)
    assert back.take(Kind.LOCAL)
    back.leave()
    clock.now = 61
    assert not Place(room, second.call_id).take(Kind.LOCAL)


def test_someone_who_was_refused_gains_nothing_by_connecting_again(room):
    crowd(room, Kind.LOCAL, 4)
    refused = Place(room, uuid4())
    assert not refused.take(Kind.LOCAL)
    refused.leave()
    assert not Place(room, refused.call_id).take(Kind.LOCAL)


def test_a_call_that_moves_to_another_tab_counts_once(room):
    old, *_ = crowd(room, Kind.LOCAL, 3)
    assert Place(room, old.call_id).take(Kind.LOCAL)
    assert len(crowd(room, Kind.LOCAL, 2)) == 1
    old.leave()
    assert not has_space(room)


def test_when_the_provider_fails_for_everyone_only_as_many_as_fit_go_on_aloud(room):
    assert sum(place.take(Kind.LOCAL) for place in crowd(room, Kind.RELAYED, 20)) == 5


def test_calls_poll_less_often_only_in_a_crowd(room):
    crowd(room, Kind.RELAYED, 4)
    assert room.crowding == 1
    crowd(room, Kind.RELAYED, 4)
    assert room.crowding == 4


@pytest.fixture
async def ring(room, hosted_call):
    """With no key set, calls are local. It gives the phone once the engine is known."""
    phones = []

    async def ring(query="greeting=off", call=hosted_call):
        socket = Socket(f"/ws/calls/{call.pk}/?{query}", await token_of(call.owner))
        assert await socket.connect()
        phones.append(phone := Phone(socket))
        phone.microphone = False
        await phone.sees("engine")
        return phone

    yield ring
    for phone in phones:
        if not phone.socket.wire.future.done():
            await phone.leave()
        phone.running.cancel()
    await asyncio.get_running_loop().shutdown_default_executor()
    await sync_to_async(connections.close_all)()


async def test_a_caller_past_the_limit_is_told_and_types_while_the_last_one_in_is_still_heard(
    room, ring, patient, monkeypatch
):
    heard = set()
    monkeypatch.setattr(CallSession, "hear", lambda session, _pcm: heard.add(session))
    crowd(room, Kind.LOCAL, 3)
    admitted = await ring(call=await sync_to_async(start_call)(owner=patient))
    refused = await ring()
    assert [event["type"] for event in refused.events[:2]] == ["snapshot", "error"]
    assert "You can type" in refused.saw("error", code="no_room")[0]["message"]

    refused.microphone = True
    await eventually(lambda: refused.sent)
    await refused.send(type="sound", on=True)
    await refused.types("Headache, six.")
    await refused.logs("headache")
    await refused.sees("transcript", speaker="juno", final=True)
    assert (refused.received, heard, len(refused.saw("error"))) == ([], set(), 1)

    admitted.microphone = True
    await eventually(lambda: heard)
    assert not admitted.saw("error")


async def test_a_caller_past_the_limit_is_greeted_in_text_though_their_page_switches_its_sound_off(
    room, ring, hosted_call
):
    crowd(room, Kind.LOCAL, 4)
    socket = Socket(f"/ws/calls/{hosted_call.pk}/", await token_of(hosted_call.owner))
    assert await socket.connect()
    await socket.send(type="sound", on=False)
    assert (await socket.until("transcript", speaker="juno", final=True))["text"]
    await socket.wire.disconnect(timeout=PATIENCE)


async def test_an_emergency_that_is_typed_past_the_limit_gets_its_guidance(room, ring):
    crowd(room, Kind.LOCAL, 4)
    phone = await ring()
    await phone.types("I have crushing chest pain and I can't breathe.")
    assert (await phone.sees("safety", level="emergency"))["lines"]


@pytest.mark.parametrize("first_sound", ["microphone", "switch"])
async def test_a_silent_call_needs_no_place_until_it_has_sound(room, ring, first_sound):
    phone = await ring("greeting=off&sound=off")
    assert len(crowd(room, Kind.LOCAL, 4)) == 4
    assert not phone.saw("error")

    if first_sound == "microphone":
        phone.microphone = True
    else:
        await phone.send(type="sound", on=True)
    await phone.sees("error", code="no_room")


async def test_connecting_again_gets_a_place_that_has_come_free(room, ring):
    others = crowd(room, Kind.LOCAL, 4)
    assert (await ring()).saw("error", code="no_room")
    others[0].leave()
    assert not (await ring()).saw("error")
    assert not has_space(room)


@pytest.mark.parametrize("ending", ["hangs up", "line drops", "session fails", "server cancels it"])
async def test_the_place_is_freed_however_the_call_ends(room, ring, monkeypatch, ending):
    crowd(room, Kind.LOCAL, 3)
    phone = await ring()
    assert not has_space(room)

    match ending:
        case "hangs up":
            await phone.send(type="end")
        case "line drops":
            await phone.leave()
        case "session fails":
            monkeypatch.setattr(CallMachine, "handle", None)
        case _:
            phone.socket.wire.future.cancel()
    await eventually(lambda: has_space(room))


async def test_a_rehearsal_on_gpt_live_counts_as_a_local_call(room, live, ring, patient):
    crowd(room, Kind.RELAYED, 16)
    rehearsal = await sync_to_async(start_rehearsal)(owner=patient)
    phone = await ring(call=rehearsal.call)
    assert phone.saw("error", code="no_room")
    await phone.types("I get dizzy when I stand.")
    assert (live.handshakes, phone.received) == (0, [])


@pytest.mark.parametrize("reserve_taken", [False, True])
async def test_a_call_that_loses_gpt_live_goes_on_aloud_unless_the_reserve_is_taken(room, live, ring, reserve_taken):
    others = crowd(room, Kind.RELAYED, 19)
    phone = await ring()
    phone.microphone = True
    session = await listening(live)
    if reserve_taken:
        assert others[0].take(Kind.LOCAL)

    session.fails("insufficient_quota")
    await phone.sees("engine", engine="local")
    await phone.types("Headache, six.")
    await phone.logs("headache")
    await eventually(lambda: reserve_taken or phone.received)
    assert bool(phone.saw("error", code="no_room")) == reserve_taken
    assert bool(phone.received) != reserve_taken
