"""Each table goes out and back by COPY, in one transaction.

Unlike pg_dump, that needs no client of the server's version, and a restore can migrate before it commits.
"""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from django.db import OperationalError, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from psycopg.errors import DeadlockDetected, LockNotAvailable
from psycopg.sql import SQL, Composed, Identifier

from juno.backups.archive import BackupError, Database, Writer
from juno.backups.live import MIGRATIONS, Live, applied_migrations, look

LOCK_TRIES = 100
LOCK_WAIT = "500ms"  # less than PostgreSQL waits before it breaks a deadlock, so it is never a call's write that fails


def dump(archive: Writer, scratch: Path) -> Database:
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
        columns = {table: _columns(cursor, table) for table in _own_tables(cursor) if table != MIGRATIONS}
        for table, names in columns.items():
            with archive.open(_member(table)) as member, cursor.copy(_copy(table, names, "TO STDOUT")) as rows:
                for row in rows:
                    member.write(row)
        return Database(vendor="postgresql", migrations=_applied(cursor), counters=_counters(cursor), columns=columns)


def holds_data() -> bool:
    with connection.cursor() as cursor:
        return look(cursor, _own_tables(cursor)).has_people


@contextmanager
def replacing(stored: Database, folder: Path) -> Iterator[Live]:
    """Inside, Django sees the backup's rows, and others wait. It is committed if nothing is raised."""
    with transaction.atomic(), connection.cursor() as cursor:
        if tables := _own_tables(cursor):
            _lock(cursor, tables)
        live, counters = look(cursor, tables), _counters(cursor)
        if _applied(cursor) != stored.migrations:
            _rebuild(cursor, tables, stored.migrations)
        _load(cursor, stored, folder)
        for name in _counters(cursor):
            if last := max(counters.get(name, 0), stored.counters.get(name, 0)):
                cursor.execute("SELECT setval(quote_ident(%s), %s)", [name, last])
        yield live


def _lock(cursor: Any, tables: list[str]) -> None:
    for _ in range(LOCK_TRIES):
        try:
            with transaction.atomic():
                cursor.execute(f"SET LOCAL lock_timeout = '{LOCK_WAIT}'")
                cursor.execute(f"LOCK {_listed(tables)}")
                cursor.execute("SET LOCAL lock_timeout = DEFAULT")
            return
        except OperationalError as error:
            if not isinstance(error.__cause__, LockNotAvailable | DeadlockDetected):
                raise
    raise BackupError("The database is too busy to replace. Stop Juno's workers, and try again.")


def _rebuild(cursor: Any, tables: list[str], migrations: list[tuple[str, str]]) -> None:
    """Makes the tables as they were at the backup."""
    if tables:
        cursor.execute(f"DROP TABLE {_listed(tables)}")
    executor = MigrationExecutor(connection)
    everything = executor.migration_plan(executor.loader.graph.leaf_nodes())
    executor.migrate([], plan=[step for step in everything if (step[0].app_label, step[0].name) in migrations])


def _load(cursor: Any, stored: Database, folder: Path) -> None:
    if set(stored.columns) != set(_own_tables(cursor)) - {MIGRATIONS}:
        raise BackupError("The tables in that backup are not those that its migrations make.")
    cursor.execute("SET CONSTRAINTS ALL IMMEDIATE")  # a table with checks pending can be neither emptied nor altered
    cursor.execute(f"TRUNCATE {_listed(list(stored.columns))}")
    cursor.execute("SET CONSTRAINTS ALL DEFERRED")
    for table, names in stored.columns.items():
        with (folder / _member(table)).open("rb") as member, cursor.copy(_copy(table, names, "FROM STDIN")) as rows:
            shutil.copyfileobj(member, rows)
    cursor.execute("SET CONSTRAINTS ALL IMMEDIATE")
    cursor.execute(f"ANALYZE {_listed(list(stored.columns))}")


def _own_tables(cursor: Any) -> list[str]:
    """Django names a table after its app. Any other in the database is left alone."""
    prefixes = ("django_", *{f"{app}_" for app, _ in _applied(cursor)})
    return [table for table in connection.introspection.table_names(cursor) if table.startswith(prefixes)]


def _applied(cursor: Any) -> list[tuple[str, str]]:
    return applied_migrations(cursor, connection.introspection.table_names(cursor))


def _columns(cursor: Any, table: str) -> list[str]:
    cursor.execute(f"SELECT * FROM {_listed([table])} LIMIT 0")
    return [column.name for column in cursor.description]


def _counters(cursor: Any) -> dict[str, int]:
    cursor.execute("SELECT sequencename, coalesce(last_value, 0) FROM pg_sequences WHERE schemaname = current_schema()")
    return dict(cursor.fetchall())


def _copy(table: str, columns: list[str], direction: str) -> Composed:
    return SQL("COPY {} ({}) {}").format(Identifier(table), SQL(", ").join(map(Identifier, columns)), SQL(direction))


def _listed(tables: list[str]) -> str:
    return SQL(", ").join(map(Identifier, tables)).as_string()


def _member(table: str) -> str:
    return f"database/{table}.copy"
