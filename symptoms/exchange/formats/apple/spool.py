"""Sorts millions of samples in a few megabytes. An export lists them source by source, and in no promised order."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

BATCH = 2000


class Sample(NamedTuple):
    day: int  # an ordinal, in the patient's zone
    start: int
    end: int
    priority: int
    value: float
    label: str  # a unit, or whatever else tells one series' samples apart
    line: int
    note: str = ""


class Spool:
    """A scratch database, whose file SQLite unlinks as it opens it: even a killed import leaves nothing behind."""

    def __init__(self) -> None:
        self._database = sqlite3.connect("")
        self._database.executescript("PRAGMA journal_mode = OFF; PRAGMA temp_store = FILE")
        self._waiting: dict[str, list[Sample]] = defaultdict(list)

    def add(self, series: str, sample: Sample) -> None:
        """`series` is one of Juno's own names, never text from the file."""
        waiting = self._waiting[series]
        waiting.append(sample)
        if len(waiting) >= BATCH or sample.note:
            self._write(series)

    def sorted(self, series: str, order: str) -> Iterator[Sample]:
        self._write(series)
        return map(Sample._make, self._database.execute(f'SELECT * FROM "{series}" ORDER BY {order}'))

    def close(self) -> None:
        self._database.close()

    def _write(self, series: str) -> None:
        self._database.execute(f'CREATE TABLE IF NOT EXISTS "{series}" ({", ".join(Sample._fields)})')
        places = ", ".join("?" * len(Sample._fields))
        self._database.executemany(f'INSERT INTO "{series}" VALUES ({places})', self._waiting.pop(series, ()))
