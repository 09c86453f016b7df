"""SQLite overwrites the rows that it deletes, but not the stale copies left where it once moved one between pages.

Only rewriting the file removes those. That locks everyone out, so a large file waits until nobody is using it.
"""

import time
from pathlib import Path

from django.db import connection

REWRITTEN_AT_ONCE = 32 * 1024 * 1024  # bytes in use
QUIET_SECONDS = 10 * 60


def ask_for_scrub() -> None:
    if connection.vendor == "sqlite":
        _request().touch(mode=0o600)


def scrub_if_due() -> None:
    if connection.vendor != "sqlite" or not _request().exists():
        return
    asked_at = _request().stat().st_mtime_ns
    if _bytes_in_use() <= REWRITTEN_AT_ONCE or time.time() - _database().stat().st_mtime > QUIET_SECONDS:
        with connection.cursor() as cursor:
            cursor.execute("VACUUM")
        if _request().exists() and _request().stat().st_mtime_ns == asked_at:  # or another erasure has asked since
            _request().unlink(missing_ok=True)


def _database() -> Path:
    return Path(connection.settings_dict["NAME"])


def _request() -> Path:
    """A file, so that the request outlives both a crash and the person's last row."""
    return _database().with_suffix(".scrub")


def _bytes_in_use() -> int:
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT (page_count - freelist_count) * page_size "
            "FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
        )
        return cursor.fetchone()[0]
