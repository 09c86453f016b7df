"""Diagnoses and allergies, and taking one back."""

import re
from collections.abc import Iterator

from symptoms.language.reports import Kind
from symptoms.language.vocabulary import canonical_name
from voice.memory.language.clauses import Clause
from voice.memory.language.patterns import find, gist, names, opens, pattern
from voice.memory.language.shapes import FactKind, Statement
from voice.memory.language.statements import stated

LONGEST_ITEM = 4  # words in a name that no list holds


def conditions_in(clause: Clause) -> list[Statement]:
    return _allergies(clause) or _diagnoses(clause) or _named_first(clause)


def _allergies(clause: Clause) -> list[Statement]:
    if head := opens("<allergic_to>", clause.plain):
        items = [(_allergy(item[0]), item) for item in _items(clause, head.end())]
        return _each(clause, head.end(), items, whole=len(items) == 1)
    refused = opens("i can not take (?P<thing>.+)", clause.plain)
    if refused and canonical_name(Kind.MEDICATION, refused["thing"]):
        return [stated(FactKind.CONDITION, _allergy(refused["thing"]), clause.said())]
    if named := opens(
        "<i_have>(?: an?)?(?: <severity>)* (?P<thing>\\w+(?: \\w+)?) (?:allergy|intolerance)", clause.plain
    ):
        return [stated(FactKind.CONDITION, _allergy(named["thing"]), clause.said())]
    if named := opens(r"<i_am> (?:not )?(?P<thing>\w+) intolerant", clause.plain):
        return [stated(FactKind.CONDITION, _allergy(named["thing"]), clause.said())]
    if opens("<i_have> (?:no|any) (?:known )?allergies", clause.plain):
        return [stated(FactKind.CONDITION, "allergy: anything", clause.said())]
    return []


def _allergy(thing: str) -> str:
    return f"allergy: {canonical_name(Kind.MEDICATION, thing) or gist(thing)}"


def _diagnoses(clause: Clause) -> list[Statement]:
    diagnosed = opens("<diagnosed_with>", clause.plain)
    if not (head := diagnosed or opens("<has_condition>", clause.plain)):
        return []
    items, said = [], list(_items(clause, head.end()))
    for item in said:
        listed = opens("(?:an? )?(?:<severity> )*(?P<name><conditions>)(?! <not_the_condition>\\b)", item[0])
        is_unlisted = (diagnosed or find(r"\w <illness_noun>$", item[0])) and len(item[0].split()) <= LONGEST_ITEM
        is_passing = not diagnosed and find("anxiety|migraines|depression", item[0]) and find("<passing>", clause.plain)
        if (listed or is_unlisted) and not is_passing:
            items.append((names("conditions")[listed["name"]] if listed else gist(item[0]), item))
        elif not items:
            break
    return _each(clause, head.end(), items, whole=len(said) == 1)


def _named_first(clause: Clause) -> list[Statement]:
    """As in "my POTS was diagnosed in 2021" and "MCAS has been ruled out"."""
    named = opens("(?:my |the )?(?P<name><conditions>) <was_diagnosed>", clause.plain)
    return [stated(FactKind.CONDITION, names("conditions")[named["name"]], clause.said())] if named else []


def _items(clause: Clause, start: int) -> Iterator[re.Match[str]]:
    """The things in a list, up to the words that say when or how."""
    tail = pattern(r" <after_list>\b").search(clause.plain, start)
    return pattern("<item>").finditer(clause.plain, start, tail.start() if tail else len(clause.plain))


def _each(clause: Clause, head: int, items: list[tuple[str, re.Match[str]]], *, whole: bool) -> list[Statement]:
    """One fact for each, so that one can be taken back and the rest stay."""
    items = [(subject, item) for subject, item in items if gist(item[0])]
    if whole:
        return [stated(FactKind.CONDITION, subject, clause.said()) for subject, _ in items]
    opening = clause.said(0, head)
    return [stated(FactKind.CONDITION, subject, f"{opening} {clause.said(*item.span())}") for subject, item in items]
