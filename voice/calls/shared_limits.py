"""What one patient may do over all their connections, on every web process. `limits.py` starts afresh with each."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from time import time

from django.core.cache import cache
from redis import RedisError

MINUTE = 60
REST_AFTER_FAILURE = 10  # seconds; a Redis that hangs would otherwise delay every turn

_counting = ThreadPoolExecutor(1, "limits")  # the loop's own threads can all be waiting for Redis


@dataclass
class SharedLimit:
    name: str
    a_minute: int
    resting_until: float = 0

    async def admits(self, patient_id: int) -> bool:
        """Always true while Redis is away, when each connection's own limits still hold."""
        return await asyncio.get_running_loop().run_in_executor(_counting, self._admits, patient_id)

    def _admits(self, patient_id: int) -> bool:
        if time() < self.resting_until:
            return True
        try:
            return _count(f"{self.name}:{patient_id}:{time() // MINUTE:.0f}") <= self.a_minute
        except RedisError:
            self.resting_until = time() + REST_AFTER_FAILURE
            return True


CONNECTIONS = SharedLimit("connections", a_minute=300)
TYPED_TURNS = SharedLimit("typed-turns", a_minute=600)


def _count(key: str) -> int:
    cache.add(key, 0, timeout=2 * MINUTE)
    try:
        return cache.incr(key)
    except ValueError:  # Redis restarted in between
        return 1
