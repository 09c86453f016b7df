"""What running processes may remember of the database that a restore replaces.

It is read in plain SQL, since that database can be empty, or made by another version of Juno.
"""

from dataclasses import dataclass
from typing import Any

from django.db.models import F

from accounts.models import User
from voice.memory.models import Memory
from voice.thread.models import Call

MIGRATIONS = "django_migrations"


@dataclass(frozen=True)
class Live:
    has_people: bool = False
    highest_epoch: int = 0
    highest_generation: int = 0


def look(cursor: Any, tables: list[str]) -> Live:
    def highest(column: str, table: str) -> int:
        if table not in tables:
            return 0
        cursor.execute(f"SELECT max({column}) FROM {table}")
        return cursor.fetchone()[0] or 0

    return Live(
        has_people=bool(highest("id", User._meta.db_table)),
        highest_epoch=highest("epoch", Call._meta.db_table),
        highest_generation=highest("generation", Memory._meta.db_table),
    )


def applied_migrations(cursor: Any, tables: list[str]) -> list[tuple[str, str]]:
    if MIGRATIONS not in tables:
        return []
    cursor.execute(f"SELECT app, name FROM {MIGRATIONS}")
    return sorted(cursor.fetchall())


def outdate(live: Live) -> None:
    """In the restored rows: takes the microphone from every running call, and has each process drop its indexes."""
    Call.objects.filter(connected=True).update(connected=False)
    if live.has_people:
        Call.objects.filter(ended_at=None).update(epoch=F("epoch") + live.highest_epoch + 1)
        Memory.objects.update(generation=F("generation") + live.highest_generation + 1)
