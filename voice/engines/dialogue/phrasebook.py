import random
from functools import cache
from importlib.resources import files

import yaml


@cache
def lines() -> dict[str, list[str]]:
    return yaml.safe_load(files(__package__).joinpath("phrasebook.yaml").read_text(encoding="utf-8"))


class Phrasebook:
    """Goes through all the ways of saying something before it repeats one."""

    def __init__(self, chance: random.Random, book: dict[str, list[str]] | None = None) -> None:
        self._book = book or lines()
        self.brief = False  # then it is always the shortest
        self._chance = chance
        self._order: dict[str, list[str]] = {}

    def say(self, key: str, **values: object) -> str:
        if key not in self._order:
            self._order[key] = self._chance.sample(self._book[key], len(self._book[key]))
        order = self._order[key]
        order.append(order.pop(0))
        text = (min(order, key=len) if self.brief else order[-1]).format(**values)
        return text[0].upper() + text[1:]
