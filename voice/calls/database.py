import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import ParamSpec, TypeVar

from django.db import connection

P = ParamSpec("P")
T = TypeVar("T")

# Channels would put every call's queries on one thread, where a slow one holds up all the others.
_THREADS = ThreadPoolExecutor(6, "database")


async def in_database(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    return await asyncio.get_running_loop().run_in_executor(_THREADS, _then_let_go, partial(work, *args, **kwargs))


def _then_let_go(work: Callable[[], T]) -> T:
    try:
        return work()
    finally:
        connection.close_if_unusable_or_obsolete()  # a pooled one always is, and goes back to its pool
