"""The shortcut leans on Daphne's inner state, so it is held to behave exactly as Daphne does without it."""

import asyncio
from contextlib import suppress
from itertools import pairwise
from socket import socketpair
from unittest.mock import Mock

import pytest
from daphne.ws_protocol import WebSocketFactory, WebSocketProtocol
from hypothesis import given, settings
from hypothesis import strategies as st
from twisted.internet.task import Clock
from twisted.internet.tcp import Server
from twisted.internet.testing import MemoryReactor, StringTransport
from websockets.frames import Frame, Opcode

from juno.sockets import ShortcutProtocol

HANDSHAKE = (
    b"GET / HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)
SIZES = [0, 1, 125, 126, 127, 1920, 65_535, 65_536]


def opened(protocol, limit=0):
    server = Mock(root_path="", proxy_forwarded_address_header=None, create_application=lambda *_: asyncio.Queue())
    factory = WebSocketFactory(server, reactor=Clock())
    factory.protocol = protocol
    factory.setProtocolOptions(openHandshakeTimeout=0, closeHandshakeTimeout=0, maxMessagePayloadSize=limit)
    socket = factory.buildProtocol(None)
    socket._raw_query_string = b""
    socket.makeConnection(StringTransport())
    socket.transport.registerProducer(Mock(), streaming=True)  # as the HTTP channel that it takes over from has
    socket.dataReceived(HANDSHAKE)
    socket.serverAccept()
    socket.application_queue.get_nowait()
    socket.transport.clear()
    return socket


def outcome(protocol, pieces, limit=0):
    socket = opened(protocol, limit)
    for piece in pieces:
        if not socket.transport.disconnecting:
            socket.dataReceived(piece)
    queue = socket.application_queue
    return [queue.get_nowait() for _ in range(queue.qsize())], socket.transport.value(), socket.state


def frame(opcode, payload, *, fin=True, mask=True):
    return Frame(opcode, payload, fin).serialize(mask=mask)


AUDIO = frame(Opcode.BINARY, bytes(range(192)) * 10)
sound = st.one_of(
    st.builds(lambda size: frame(Opcode.BINARY, b"\x01" * size), st.sampled_from(SIZES)),
    st.builds(lambda text: frame(Opcode.TEXT, text.encode()), st.text(max_size=200)),
    st.just(frame(Opcode.PING, b"there?")),
    st.just(frame(Opcode.TEXT, b"in ", fin=False) + frame(Opcode.PING, b"") + frame(Opcode.CONT, b"two")),
)
odd = st.sampled_from(
    [
        frame(Opcode.BINARY, b"bare", mask=False),
        frame(Opcode.TEXT, b"\xff"),
        frame(Opcode.TEXT, b"never finished", fin=False),
        frame(Opcode.CLOSE, b"\x03\xe8"),
        b"\x82\xfe\x00\x01\0\0\0\0a",  # a length in more bytes than it needs
        b"\xc2\x81\0\0\0\0a",  # a reserved bit
    ]
)


@settings(max_examples=300)
@given(st.lists(sound | sound | odd, max_size=6), st.lists(st.integers(0, 12) | st.integers(0, 4000), max_size=4))
def test_it_reads_what_daphne_reads_however_the_bytes_arrive(frames, cuts):
    stream = b"".join(frames)
    chopped = [stream[start:end] for start, end in pairwise([0, *sorted(cuts), None])]
    for pieces in (frames, chopped):
        assert outcome(ShortcutProtocol, pieces) == outcome(WebSocketProtocol, pieces)


@pytest.mark.parametrize("beginning", [b"\x82\x88", b"\x82\x88\0\0\0\0", b"\x89\x88\0\0\0\0"])
def test_the_rest_of_a_frame_is_not_taken_for_a_new_one(beginning):
    pieces = [beginning, frame(Opcode.BINARY, b"no")]
    assert outcome(ShortcutProtocol, pieces) == outcome(WebSocketProtocol, pieces)


@pytest.mark.parametrize("size", SIZES[1:])
@pytest.mark.parametrize("kind", ["bytes", "text"])
def test_it_writes_what_daphne_writes(kind, size):
    sockets = [opened(ShortcutProtocol), opened(WebSocketProtocol)]
    for socket in sockets:
        socket.handle_reply({"type": "websocket.send", kind: b"\x01" * size if kind == "bytes" else "é" * size})
    assert sockets[0].transport.value() == sockets[1].transport.value() != b""


def test_a_calls_frames_do_not_go_through_daphnes_reader(monkeypatch):
    socket = opened(ShortcutProtocol)
    monkeypatch.setattr(socket, "processData", None)
    socket.dataReceived(AUDIO + frame(Opcode.TEXT, b'{"type": "played", "ms": 60}') + AUDIO)
    assert socket.application_queue.qsize() == 3


def test_audio_is_handed_straight_over_unless_it_is_refused_or_would_overtake_a_message():
    socket, heard = opened(ShortcutProtocol), []
    socket.hear = lambda pcm: pcm != b"refused" and not heard.append(pcm)

    socket.dataReceived(b"".join(frame(Opcode.BINARY, pcm) for pcm in (b"first", b"refused", b"after")))

    assert heard == [b"first"]
    assert [socket.application_queue.get_nowait()["bytes"] for _ in range(2)] == [b"refused", b"after"]


def test_a_low_limit_on_messages_still_holds():
    assert outcome(ShortcutProtocol, [AUDIO], limit=1000) == outcome(WebSocketProtocol, [AUDIO], limit=1000)
    assert outcome(ShortcutProtocol, [AUDIO], limit=1000)[0] == []


@pytest.fixture
def wired():
    """A socket on a real connection, under a reactor that never runs, and the page's end of it."""
    near, page = socketpair()
    page.setblocking(False)
    socket = opened(ShortcutProtocol)
    socket.transport = Server(near, socket, ("127.0.0.1", 0), None, 0, MemoryReactor())
    with near, page:
        yield socket, page


def arrived_at(page):
    with suppress(BlockingIOError):
        return page.recv(1 << 24)
    return b""


def test_a_frame_leaves_without_waiting_for_the_loop(wired):
    socket, page = wired

    socket.serverSend(b"sound", binary=True)

    assert arrived_at(page) == frame(Opcode.BINARY, b"sound", mask=False)
    assert socket.transport.reactor.getWriters() == []


def test_a_page_that_stalls_gets_every_frame_later_and_in_order(wired):
    socket, page = wired
    sounds = [bytes([number]) * 60_000 for number in range(50)]
    for pcm in sounds:
        socket.serverSend(pcm, binary=True)

    received = arrived_at(page)
    assert socket.transport.reactor.getWriters()
    while socket.transport.reactor.getWriters():
        socket.transport.doWrite()
        received += arrived_at(page)

    assert received == b"".join(frame(Opcode.BINARY, pcm, mask=False) for pcm in sounds)


@pytest.mark.parametrize("ending", [lambda _, page: page.close(), lambda socket, _: socket.transport.loseConnection()])
def test_a_connection_that_is_ending_is_left_for_the_loop_to_close(wired, ending):
    socket, _ = wired
    ending(*wired)

    socket.serverSend(b"sound", binary=True)

    assert socket.transport.reactor.getWriters() == [socket.transport]
