"""The socket under a session. Nothing on it is awaited, since waking a task for a frame costs more than the frame."""

from collections.abc import Callable
from typing import Any

from websockets.asyncio.client import ClientConnection
from websockets.frames import DATA_OPCODES, Frame
from websockets.protocol import OPEN, Event


class Wire(ClientConnection):
    def __init__(self, *args: Any, arrived: Callable[[bytes], None], **options: Any) -> None:
        super().__init__(*args, **options)
        self._arrived = arrived
        self._message = bytearray()

    def send_now(self, text: bytes) -> None:
        """It is buffered without limit, so hold back while the wire is `paused`."""
        if self.protocol.state is OPEN:
            self.protocol.send_text(text)
            self.send_data()

    def process_event(self, event: Event) -> None:
        if not (isinstance(event, Frame) and event.opcode in DATA_OPCODES):
            super().process_event(event)
            return
        self._message += event.data
        if event.fin:
            message, self._message = bytes(self._message), bytearray()
            self._arrived(message)
