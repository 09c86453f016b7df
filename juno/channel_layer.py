import asyncio
from typing import Any

from channels.layers import InMemoryChannelLayer


class ThreadSafeChannelLayer(InMemoryChannelLayer):
    """The in-memory layer for a worker that runs in threads: its queues are only touched on the consumers' loop."""

    _loop: asyncio.AbstractEventLoop | None = None

    async def group_add(self, group: str, channel: str) -> None:
        self._loop = asyncio.get_running_loop()
        await super().group_add(group, channel)

    async def group_send(self, group: str, message: dict[str, Any]) -> None:
        if self._loop and self._loop.is_running():
            sending = asyncio.run_coroutine_threadsafe(super().group_send(group, message), self._loop)
            await asyncio.wrap_future(sending)
