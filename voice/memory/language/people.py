"""The people and pets in the patient's life."""

import re
from functools import cache

from symptoms.language.phrases import data, phrases
from voice.memory.language.clauses import Clause
from voice.memory.language.patterns import find, gist, names, opens, pattern
from voice.memory.language.shapes import FactKind, Statement
from voice.memory.language.statements import stated

_RELATION = r"(?P<sort><describing>)(?P<relation><relations>)s?"


@cache
def _first_names() -> frozenset[str]:
    """The journal lists them last among its words for other people."""
    others = list(phrases(data("grammar")["other"]))
    return frozenset(others[others.index("adam") :])


def is_name(clause: Clause, start: int) -> bool:
    """Whether the word at this offset is a common first name, or was written with a capital in mid-sentence."""
    word = clause.between(start)[0]
    is_capital = start > 0 and word.shown.strip().istitle() and word.plain not in names("small_words")
    return word.plain in _first_names() or (is_capital and not opens("<weekdays>", word.plain))


def people_in(clause: Clause) -> list[Statement]:
    plain = clause.plain
    if named := opens(rf"(?P<name><sort>) <be> (?:my|our) {_RELATION}(?! s\b)", plain):
        return [_naming(named, named["name"], clause.said())]
    if holder := opens(rf"(?:my|our) {_RELATION}", plain):
        return _about(clause, holder)
    if owned := opens(
        rf"<i_have> (?:an?|no|any|<count>) {_RELATION}(?! s\b| with| who| <sort>(?<!called)(?<!named))", plain
    ):
        name = _name(clause, owned.end())
        subject = f"{_relation(owned)}: how many"
        return [
            _naming(owned, name["name"], clause.said()) if name else stated(FactKind.PERSON, subject, clause.said())
        ]
    return []


def names_in(clause: Clause) -> list[Statement]:
    """A name given in passing: "I went out with my sister Anna"."""
    passing = find(rf"(?:my|our) {_RELATION}(?: ,)? (?P<name><sort>)", clause.plain)
    if not passing or not is_name(clause, passing.start("name")):
        return []
    whose = clause.said(passing.start(), passing.end("relation"))
    return [_naming(passing, passing["name"], f"{whose} is called {clause.said(*passing.span('name')).title()}")]


def _about(clause: Clause, holder: re.Match[str]) -> list[Statement]:
    name = _name(clause, holder.end())
    rest = clause.plain[name.end() if name else holder.end() :].strip(" ,")
    aspect = _aspect(rest.removeprefix("and ").removeprefix("who "))
    if aspect:
        is_one_of_several = name and _relation(holder) not in names("only_one")
        who = f"{_relation(holder)} {name['name']}" if name and is_one_of_several else _relation(holder)
        return [
            *(names_in(clause) if not is_one_of_several else []),
            stated(FactKind.PERSON, f"{who}: {aspect}", clause.said()),
        ]
    return [_naming(holder, name["name"], clause.said())] if name and name["verb"] else []


def _name(clause: Clause, start: int) -> re.Match[str] | None:
    found = pattern(
        r"(?P<verb>(?P<called>(?: s)? names? <be>|(?: <be>)? (?:called|named)(?! me\b))| <be>)?(?: ,)? (?P<name><sort>)"
    ).match(clause.plain, start)
    if not found or (found["called"] == " called" and clause.plain.startswith(("my", "our"))):
        return None  # "my sister called earlier"
    stands_before_verb = not found["verb"] and opens(" (?:, )?(?:is|has|lives|works)", clause.plain[found.end() :])
    return found if found["called"] or stands_before_verb or is_name(clause, found.start("name")) else None


def _naming(holder: re.Match[str], name: str, text: str) -> Statement:
    relation = _relation(holder)
    return stated(
        FactKind.PERSON, f"{relation}: name" if relation in names("only_one") else f"{relation} {name}: name", text
    )


def _relation(holder: re.Match[str]) -> str:
    sorts = [word for word in holder["sort"].split() if word in names("another_one")]
    return " ".join([*sorts, names("relations")[holder["relation"]]])


def _aspect(rest: str) -> str:
    if illness := opens(
        r"(?:<adverb> )?(?:has|has got|is|s got|was diagnosed with|does not have) (?:\w+ ){0,2}?(?P<name><conditions>)",
        rest,
    ):
        return names("conditions")[illness["name"]]
    for aspect in ("home", "work", "age", "birthday"):
        if opens(f"(?:<adverb> )?<their_{aspect}>", rest):
            return aspect
    return gist(rest) if opens("(?:<adverb> )?<their_ways>", rest) and not find("<passing>", rest) else ""
