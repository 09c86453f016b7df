"""Changes any number of rows in short transactions, since SQLite has one write lock for everyone."""

import time
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from django.db.models import QuerySet

FIRST_SIZE, LARGEST_SIZE = 4, 2000  # a row can be a 15 MB file, or an entry
LOCK_SECONDS = 0.15
REST_SECONDS = 0.11  # a waiting writer asks for SQLite's lock every 0.1 s

Row = TypeVar("Row")


class Batches:
    def __init__(self) -> None:
        self._worked = 0.0  # seconds since the last rest

    def drain(self, rows: QuerySet, change: Callable[[QuerySet], object]) -> Iterator[int]:
        """`change` must take its batch out of `rows`. Yields each batch's size once that is committed."""
        size = FIRST_SIZE
        while keys := list(rows.order_by().values_list("pk", flat=True)[:size]):
            started = time.monotonic()
            change(rows.model._base_manager.filter(pk__in=keys).only("pk"))
            took = time.monotonic() - started
            size = min(size * 2, LARGEST_SIZE) if took < LOCK_SECONDS else max(size // 2, FIRST_SIZE)
            self._rest_after(took)
            yield len(keys)

    def one_by_one(self, rows: Iterable[Row]) -> Iterator[Row]:
        """For a loop that gives each row a transaction of its own."""
        for row in rows:
            started = time.monotonic()
            yield row
            self._rest_after(time.monotonic() - started)

    def _rest_after(self, seconds: float) -> None:
        self._worked += seconds
        if self._worked >= LOCK_SECONDS:
            self._worked = 0.0
            time.sleep(REST_SECONDS)
