"""Which rows are about whom. Each app lists its own in a `personal_data` module; export and erasure walk the list."""

from collections.abc import Callable
from dataclasses import dataclass

from django.db.models import Model, QuerySet
from django.utils.module_loading import autodiscover_modules

from accounts.models import User


@dataclass(frozen=True)
class Holding:
    model: type[Model]
    owner: str = "owner"  # the lookup from a row to its person
    withheld: tuple[str, ...] = ()  # fields left out of the archive: secrets, and what is worked out from the rest
    restored: bool = False  # whether an archive brings these rows back
    before_erasure: Callable[[User], None] | None = None  # for what deleting rows leaves: a file, a running call

    def rows(self, person: User) -> QuerySet:
        return self.model._base_manager.filter(**{self.owner: person.pk})


_holdings: dict[type[Model], Holding] = {}


def register(*holdings: Holding) -> None:
    _holdings.update((holding.model, holding) for holding in holdings)


def holdings() -> list[Holding]:
    autodiscover_modules("personal_data")
    return list(_holdings.values())
