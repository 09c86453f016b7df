"""What an archive is made of, and how much it may hold. Its tables follow from `accounts.holdings`."""

from dataclasses import dataclass
from functools import cached_property
from graphlib import TopologicalSorter
from typing import Any

from django.db.models import BinaryField, Field, Model

from accounts.holdings import Holding, holdings
from accounts.models import User

FORMAT = "juno-archive"
COVER = "juno-archive.txt"  # the first member, by which even half an archive is known
MANIFEST = "manifest.json"
PROFILE = ("timezone", "country", "patience")  # all that is restored of the account itself
SELF, SOMEONE_ELSE = "self", "other"  # in place of a person's id

MB = 1024 * 1024
MOST_BYTES = 2_000 * MB
MOST_TABLE_BYTES = 2_000 * MB  # all of them, unpacked
MOST_FILE_BYTES = 1_200 * MB  # likewise
LARGEST_FILE = 32 * MB
LONGEST_LINE = MB
MOST_MEMBERS = 100_000
MOST_ROWS = 2_000_000
MOST_NESTING = 24

Row = dict[str, Any]


@dataclass(frozen=True)
class Table:
    holding: Holding
    restored_models: frozenset[type[Model]]

    @property
    def model(self) -> type[Model]:
        return self.holding.model

    @property
    def name(self) -> str:
        return self.model._meta.label_lower

    @cached_property
    def fields(self) -> dict[str, Field]:
        return {each.name: each for each in self.model._meta.concrete_fields if each.name not in self.holding.withheld}

    @cached_property
    def links(self) -> dict[str, Any]:
        """The fields that point to another restored table."""
        return {name: each for name, each in self.fields.items() if each.related_model in self.restored_models}

    @cached_property
    def files(self) -> list[str]:
        return [name for name, each in self.fields.items() if isinstance(each, BinaryField)]

    @cached_property
    def is_preferences(self) -> bool:
        """One row for each person, which even a new account may have."""
        return any(each.one_to_one and each.related_model is User for each in self.fields.values())


def tables() -> list[Table]:
    """Each after those that it links to. Preferences lead, as one of them says how long transcripts are kept."""
    held = holdings()
    restored = frozenset(holding.model for holding in held if holding.restored)
    found = sorted((Table(each, restored) for each in held), key=lambda table: (not table.is_preferences, table.name))
    by_model = {table.model: table for table in found}
    order: TopologicalSorter[type[Model]] = TopologicalSorter(dict.fromkeys(by_model, ()))
    for table in found:
        order.add(table.model, *(link.related_model for link in table.links.values()))
    return [by_model[model] for model in order.static_order()]


def restored_tables() -> list[Table]:
    return [table for table in tables() if table.holding.restored]


def member_of(table_name: str) -> str:
    return f"tables/{table_name}.jsonl"
