import sqlite3
from contextlib import closing

from tests.database import migrated
from tests.server import Installation


def described(path):
    """Each table's columns, keys, indexes, checks and number of rows, in no order."""
    with closing(sqlite3.connect(path)) as database:

        def rows(query, *values):
            return database.execute(query, values).fetchall()

        def indexes(table):
            listed = rows('SELECT name, "unique", partial FROM pragma_index_list(?)', table)
            return sorted(
                (rows("SELECT ifnull(name, '') FROM pragma_index_info(?)", name), *kind) for name, *kind in listed
            )

        return {
            table: {
                "columns": set(rows('SELECT name, type, "notnull", dflt_value, pk FROM pragma_table_info(?)', table)),
                "keys": set(rows('SELECT "from", "table", "to" FROM pragma_foreign_key_list(?)', table)),
                "indexes": indexes(table),
                "checks": sql.count("CHECK ("),
                "rows": rows(f'SELECT count(*) FROM "{table}"'),
            }
            for table, sql in rows(
                "SELECT name, sql FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
            )
        }


def test_a_new_database_is_what_the_migrations_would_have_made(tmp_path):
    juno = Installation(tmp_path, new=True)
    made = juno.start("python", "-c", "import django, juno.database; django.setup(); juno.database.migrate()")

    assert made.wait() == 0, juno.log.read_text()
    assert described(tmp_path / "data" / "juno.sqlite3") == described(migrated())
