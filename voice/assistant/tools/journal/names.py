"""From the name in a question to the names in one journal. A name that is only similar is asked about, never used."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import yaml
from rapidfuzz import fuzz

from symptoms.language.phrases import singulars
from symptoms.language.reports import Kind, OwnTerm
from symptoms.language.terms import Tag
from symptoms.language.vocabulary import canonical_name, listed
from symptoms.medicines.selectors import names_in_class

ALIKE = 80  # out of 100
MOST_OFFERED = 3
PAINFUL = re.compile(r"(?:\bpain|aches?|\bmigraine)$")
SIDE = re.compile(r"\b(left|right)\b")


@dataclass(frozen=True)
class Named:
    kind: Kind | None
    name: str  # empty for the whole kind
    covers: tuple[str, ...] = ()  # as the journal spells them
    side: str = ""
    near: tuple[str, ...] = ()  # when it covers nothing


def find_name(words: str, kind: Kind | None, *, in_use: Collection[tuple[str, str]], terms: Iterable[OwnTerm]) -> Named:
    """`in_use` has each kind and name, most used first. `kind` is only a hint: people call anxiety a symptom."""
    words, terms = " ".join(words.casefold().split()), tuple(terms)
    kinds = list(dict.fromkeys([*([kind] if kind else []), *(Kind(each) for each, _ in in_use), *Kind]))
    for each in kinds:
        side = found[0] if each == Kind.SYMPTOM and (found := SIDE.search(words)) else ""
        names = [name for its_kind, name in in_use if its_kind == each]
        for meant in _meanings(" ".join(words.replace(side, "").split()), each, terms):
            if covers := [name for name in names if _covers(meant, name.casefold(), each)]:
                spelled = next((name for name in covers if name.casefold() == meant), meant)
                return Named(each, spelled, tuple(covers), side)
    return _not_logged(words, kind, kinds, in_use)


def _not_logged(words: str, kind: Kind | None, kinds: list[Kind], in_use: Collection[tuple[str, str]]) -> Named:
    for whole, sayings in _families()["kinds"].items():
        if set(singulars(words)) & set(sayings):
            return Named(Kind(whole), "")
    # A name that Juno knows is no slip ("rash" for "crash"), unless it is a medicine's: those are easily misheard.
    for each in kinds:
        if usual := canonical_name(each, words):
            logged = [name for its_kind, name in in_use if its_kind == each]
            return Named(each, usual, near=_near(usual, logged, by_spelling=each == Kind.MEDICATION))
    logged = [name for its_kind, name in in_use if kind in (None, its_kind)]
    return Named(kind, words, near=_near(words, logged, by_spelling=True))


def kept_apart(name: str) -> list[str]:
    """What a listener may think that a name covers, though it doesn't."""
    return _families()["apart"].get(name, [])


def _meanings(words: str, kind: Kind, terms: Iterable[OwnTerm]) -> list[str]:
    """The patient's own meaning comes first, and follows any renaming."""
    own = {term.words: term.name.casefold() for term in terms if term.kind == kind}
    forms = [words, *singulars(words), canonical_name(kind, words)]
    return list(dict.fromkeys(own.get(form, form) for form in forms if form))


def _covers(meant: str, name: str, kind: Kind) -> bool:
    if meant == name or name in _members(meant):
        return True
    if kind != Kind.SYMPTOM:
        return False
    if meant == "pain":
        return bool(PAINFUL.search(name))
    if meant in listed(Tag.SITE):
        return meant in name.split()
    # "Back pain" covers "lower back pain", but "fainting" doesn't cover "near fainting".
    is_sensation = meant.rpartition(" ")[2] in listed(Tag.SENSATION)
    return (is_sensation and name.endswith(f" {meant}")) or SIDE.sub("", name).strip() == meant


def _near(words: str, names: list[str], *, by_spelling: bool) -> tuple[str, ...]:
    related = {name for group in _families()["related"] if words in group for name in group}

    def is_near(name: str) -> bool:
        asked, logged = set(words.split()), set(name.split())
        if asked <= logged or logged <= asked or name in related:
            return True
        # A shared word says nothing: "hip pain" is no slip for "rib pain".
        return by_spelling and fuzz.ratio(" ".join(sorted(asked - logged)), " ".join(sorted(logged - asked))) >= ALIKE

    return tuple(dict.fromkeys(name for name in names if is_near(name.casefold())))[:MOST_OFFERED]


@cache
def _families() -> dict[str, Any]:
    return yaml.safe_load(Path(__file__).with_name("families.yaml").read_text(encoding="utf-8"))


def _members(name: str) -> list[str]:
    classes = _families()["medicine_classes"].get(name, ())
    return _families()["members"].get(name) or [member for label in classes for member in names_in_class(label)]
