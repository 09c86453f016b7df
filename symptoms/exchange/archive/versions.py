"""Every version that Juno has written stays readable. To rename or drop a table or field, add a step here."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from symptoms.exchange.archive.layout import Row


@dataclass(frozen=True, kw_only=True)
class Upgrade:
    """From one version to the next. Both mappings go by a table's old name."""

    tables: Mapping[str, str | None] = field(default_factory=dict)  # its new name, or None if it is gone
    rows: Mapping[str, Callable[[Row], Row]] = field(default_factory=dict)


UPGRADES: list[Upgrade] = []  # the first leads from version 1


def current_version() -> int:
    return len(UPGRADES) + 1


def name_today(table: str, version: int) -> str | None:
    for step in UPGRADES[version - 1 :]:
        if (renamed := step.tables.get(table, table)) is None:
            return None
        table = renamed
    return table


def row_today(row: Row, table: str, version: int) -> Row:
    for step in UPGRADES[version - 1 :]:
        if table in step.rows:
            row = step.rows[table](row)
        table = step.tables.get(table) or table
    return row
