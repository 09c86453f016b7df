"""A shortcut through Daphne for a call's frames. Its general reader costs more than all that Juno does with one."""

import time
from collections.abc import Callable
from typing import Any

from daphne.ws_protocol import WebSocketFactory, WebSocketProtocol
from twisted.internet.tcp import Connection
from websockets.frames import Frame, Opcode, apply_mask

from juno.shutdown import Application

# From a frame's header (RFC 6455, section 5.2).
WHOLE_TEXT, WHOLE_BINARY, MASKED = 0x81, 0x82, 0x80
TWO_BYTE_LENGTH = 126
LARGEST = 0xFFFF


class ShortcutProtocol(WebSocketProtocol):
    """It takes small messages that arrive in one piece. All else, and anything wrong, is left to Daphne."""

    # While the application waits for a message, it may leave a function here that takes audio or returns False.
    hear: Callable[[bytes], bool] | None = None

    def dataReceived(self, data: bytes) -> None:
        at = 0
        if self._is_between_messages():
            while message := _plain_message(data, at):
                payload, is_binary, at = message
                if is_binary and self.hear and self.application_queue.empty() and self.hear(payload):
                    self.last_ping = time.time()
                else:
                    self.onMessage(payload, is_binary)
        if at < len(data):
            super().dataReceived(data[at:])

    def serverSend(self, content: bytes | str, binary: bool = False) -> None:
        payload = content.encode() if isinstance(content, str) else content
        if self._is_open() and len(payload) <= LARGEST:
            self.transport.write(Frame(Opcode.BINARY if binary else Opcode.TEXT, payload).serialize(mask=False))
        else:
            super().serverSend(content, binary)
        self._flush()

    def _flush(self) -> None:
        """Twisted would wait for the loop's next round, which is long in a full process. Errors are left to that."""
        if isinstance(self.transport, Connection) and self.transport.connected and not self.transport.disconnecting:
            self.transport.doWrite()

    def _is_open(self) -> bool:
        """And with no limit so low that the shortcut would break it."""
        return self.state == self.STATE_OPEN and not (
            0 < self.maxMessagePayloadSize < LARGEST or 0 < self.maxFramePayloadSize < LARGEST
        )

    def _is_between_messages(self) -> bool:
        # While a ping is unanswered, Daphne must see the traffic, which counts as an answer.
        return self._is_open() and not (self.data or self.current_frame or self.inside_message or self.autoPingPending)


def _plain_message(data: bytes, at: int) -> tuple[bytes, bool, int] | None:
    """Its payload, whether that is binary, and where it ends."""
    if len(data) < at + 4 or (kind := data[at]) not in (WHOLE_TEXT, WHOLE_BINARY):
        return None
    length, mask_at = data[at + 1] - MASKED, at + 2
    if length == TWO_BYTE_LENGTH:
        length, mask_at = data[at + 2] << 8 | data[at + 3], at + 4
        if length < TWO_BYTE_LENGTH:
            return None
    elif not 0 <= length < TWO_BYTE_LENGTH:
        return None
    start, end = mask_at + 4, mask_at + 4 + length
    if end > len(data):
        return None
    payload = apply_mask(data[start:end], data[mask_at:start])
    return (payload, kind == WHOLE_BINARY, end) if kind == WHOLE_BINARY or payload.isascii() else None


def by_the_shortcut(sockets: Application) -> Application:
    """ASGI middleware. Under Daphne, `scope["shortcut"]` is the socket's ShortcutProtocol."""
    WebSocketFactory.protocol = ShortcutProtocol

    async def application(scope: dict[str, Any], receive: Any, send: Any) -> None:
        # Daphne's `send` is a partial function, and the socket's protocol is its argument.
        bound = (each for each in getattr(send, "args", ()) if isinstance(each, ShortcutProtocol))
        await sockets(scope | {"shortcut": next(bound, None)}, receive, send)

    return application
