"""Which rows are about whom. Each app lists its own in a `personal_data` module; export and erasure walk the list."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from django.db.models import Model, Q, QuerySet
from django.utils.module_loading import autodiscover_modules

from accounts.models import User


@dataclass(frozen=True)
class Holding:
    model: type[Model]
    owner: str = "owner"  # the lookup from a row to its person
    withheld: tuple[str, ...] = ()  # fields left out of the archive: secrets, and what is worked out from the rest
    restored: bool = False  # whether an archive brings these rows back
    # For what deleting rows leaves, such as a file or a running call. It can run more than once.
    before_erasure: Callable[[User], None] | None = None

    # The rest is for archives.
    about_others: Q | None = None  # rows that are this person's, but tell of someone else, and so are left out
    label: Any = ""  # under which a preview counts the rows
    most_restored: int | None = None  # for rows that cost the whole installation work
    shapes: Mapping[str, Any] = field(default_factory=dict)  # a type for pydantic, by field; each JSON field needs one
    shared: Mapping[str, Q] = field(default_factory=dict)  # by link, the installation's own rows that it may point to
    named_in_json: tuple[str, ...] = ()  # keys that JSON refers to, and so get new ids whenever it does
    before_restoring: Callable[[Any], None] | None = None  # may change the unsaved row, or raise ValidationError

    def rows(self, person: User) -> QuerySet:
        return self.model._base_manager.filter(**{self.owner: person.pk})


@dataclass(frozen=True)
class Mention:
    """A link to a person from a row that is someone else's. Erasure clears the link, and keeps the row."""

    model: type[Model]
    link: str
    also_set: Mapping[str, object] = field(default_factory=dict)

    def rows(self, person: User) -> QuerySet:
        return self.model._base_manager.filter(**{self.link: person.pk})

    def unlink(self, rows: QuerySet) -> None:
        rows.update(**{self.link: None}, **self.also_set)


_holdings: dict[type[Model], Holding] = {}
_mentions: list[Mention] = []


def register(*holdings: Holding) -> None:
    _holdings.update((holding.model, holding) for holding in holdings)


def holdings() -> list[Holding]:
    autodiscover_modules("personal_data")
    return list(_holdings.values())


def register_mention(mention: Mention) -> None:
    _mentions.append(mention)


def mentions() -> list[Mention]:
    autodiscover_modules("personal_data")
    return list(_mentions)
