"""Telling "salt helps my dizziness" from a dizzy spell. In doubt it is an episode, so that nothing goes unlogged."""

from collections.abc import Sequence
from itertools import zip_longest

from voice.memory.language.clauses import Clause
from voice.memory.language.patterns import find
from voice.memory.language.shapes import FactKind, Statement


def generalities(statements: Sequence[Statement], clauses: Sequence[Clause], text: str) -> tuple[str, ...]:
    found = []
    for clause, following in zip_longest(clauses, clauses[1:]):
        quote = text[clause.start : clause.end]
        kinds = {each.kind for each in statements if quote and each.quote.endswith(quote)}
        if _is_general(clause.plain, kinds) and not (following and find("<points_back>", following.plain)):
            found.append(quote)
    return tuple(found)


def _is_general(plain: str, kinds: set[FactKind]) -> bool:
    if find("<passing>|now", plain):
        return False
    if FactKind.CONDITION in kinds:
        return bool(find("<long_standing>", plain))
    if FactKind.HELPS not in kinds or find("<one_occasion>", plain):
        return False
    # "My headache is worse when I stand" is likely about the one that they have.
    return bool(find("<habitually>", plain) or (find("<acts>", plain) and not find("<varies>", plain)))
