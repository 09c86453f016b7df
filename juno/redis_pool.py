from functools import cache
from typing import Any

from redis import ConnectionPool


class ProcessPool(ConnectionPool):
    """Django makes a cache for each request. Each would connect anew, and stay connected until collected as garbage."""

    @classmethod
    @cache
    def from_url(cls, url: str, **options: Any) -> ConnectionPool:  # type: ignore[override]
        return super().from_url(url, **options)
