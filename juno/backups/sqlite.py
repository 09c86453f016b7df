"""SQLite's own backup API copies the database, in either direction, under the locks that a running Juno respects."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.db import connection

from juno.backups.archive import BackupError, Database, Writer
from juno.backups.live import Live, applied_migrations, look

MEMBER = "database/juno.sqlite3"
WAIT_SECONDS = 60


def dump(archive: Writer, scratch: Path) -> Database:
    copy = scratch / "copy.sqlite3"
    with _opened(_path()) as source, _opened(copy) as target:
        source.backup(target)  # in one step, since a write between two would start it again
        target.execute("VACUUM")  # drops what is left of deleted rows
        migrations = applied_migrations(target.cursor(), _tables(target))
    archive.add(MEMBER, copy)
    return Database(vendor="sqlite", migrations=migrations)


def holds_data() -> bool:
    with _opened(_path()) as database:
        return not _is_sound(database) or look(database.cursor(), _tables(database)).has_people


@contextmanager
def replacing(stored: Database, folder: Path) -> Iterator[Live]:
    """Inside, Django works on the backup's copy, and others wait. That becomes the database if nothing is raised."""
    path, copy = _path(), folder / MEMBER
    with _opened(copy) as restored, _opened(path) as database:
        if not _is_sound(restored) or applied_migrations(restored.cursor(), _tables(restored)) != stored.migrations:
            raise BackupError("The database in that backup is damaged. Use another backup.")
        if sound := _is_sound(database):
            database.executescript("PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT")  # held until it closes
            _carry_counters(database, restored)
        with _django_using(copy):
            yield look(database.cursor(), _tables(database)) if sound else Live()
        if sound:
            restored.backup(database)
        else:
            path.with_name(f"{path.name}-journal").unlink(missing_ok=True)
            copy.replace(path)


def _carry_counters(database: sqlite3.Connection, restored: sqlite3.Connection) -> None:
    if "sqlite_sequence" in _tables(database):
        counters = dict(restored.execute("SELECT name, seq FROM sqlite_sequence"))
        for table, last in database.execute("SELECT name, seq FROM sqlite_sequence"):
            counters[table] = max(last, counters.get(table, 0))
        with restored:
            restored.execute("DELETE FROM sqlite_sequence")
            restored.executemany("INSERT INTO sqlite_sequence VALUES (?, ?)", counters.items())


@contextmanager
def _django_using(path: Path) -> Iterator[None]:
    usual = connection.settings_dict
    connection.close()
    connection.settings_dict = {**usual, "NAME": path}
    try:
        yield
    finally:
        connection.close()
        connection.settings_dict = usual


def _is_sound(database: sqlite3.Connection) -> bool:
    try:
        return database.execute("PRAGMA quick_check(1)").fetchall() == [("ok",)]
    except sqlite3.OperationalError:  # busy or unreadable, which is not damaged
        raise
    except sqlite3.DatabaseError:
        return False


def _tables(database: sqlite3.Connection) -> list[str]:
    return [name for (name,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]


def _opened(path: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(path, timeout=WAIT_SECONDS))


def _path() -> Path:
    return Path(connection.settings_dict["NAME"])
