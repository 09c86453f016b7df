"""Ticks that fall at the same moments for every call, so that a process wakes once for all of them."""

import asyncio
from collections.abc import Callable


class Ticker:
    def __init__(self, tick: Callable[[], None]) -> None:
        self._tick = tick
        self._timer: asyncio.TimerHandle | None = None
        self._every = 0.0

    def run(self, every: float) -> None:
        """Starts it, or changes its pace."""
        if every != self._every:
            self.stop()
            self._every = every
            self._wind()

    def stop(self) -> None:
        self._every = 0.0
        if self._timer:
            self._timer.cancel()

    def _wind(self) -> None:
        loop = asyncio.get_running_loop()
        beats = int(loop.time() / self._every + 0.1)  # a timer can ring a little early
        self._timer = loop.call_at((beats + 1) * self._every, self._ring)

    def _ring(self) -> None:
        self._wind()
        self._tick()
