"""The table that turns signs into a level."""

from collections.abc import Iterator, Set
from dataclasses import dataclass

from .files import load
from .levels import Assessment, Level

Needs = tuple[frozenset[str], ...]  # one name from each group


def needs_of(row: str) -> Needs:
    return tuple(frozenset(group.split()) for group in row.split("+"))


@dataclass(frozen=True)
class Rule:
    outcome: Assessment
    needs: Needs

    def fires(self, now: Set[str], earlier: Set[str]) -> bool:
        return all(group & now or group & earlier for group in self.needs) and any(group & now for group in self.needs)


RULES = [
    Rule(Assessment(Level(level), concern), needs_of(needs))
    for level, rows in load("rules.yaml").items()
    for row in rows
    for concern, needs in row.items()
]


def outcomes(now: Set[str], earlier: Set[str]) -> Iterator[Assessment]:
    """What the signs call for, most urgent first. Earlier signs only complete a rule that a new one is part of."""
    return (rule.outcome for rule in RULES if rule.fires(now, earlier))
