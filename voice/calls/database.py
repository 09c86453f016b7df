from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar

from channels.db import database_sync_to_async

P = ParamSpec("P")
T = TypeVar("T")

# Channels would put every call's queries on one thread, where a slow one holds up all the others.
_THREADS = ThreadPoolExecutor(6, "database")


async def in_database(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    return await database_sync_to_async(work, thread_sensitive=False, executor=_THREADS)(*args, **kwargs)
