"""The word lists and expressions under data/."""

import re
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from symptoms.language.phrases import phrases, singulars
from symptoms.language.requests import patterns as shared

_OWN_NAME = re.compile(r"(?<!\?P)<(\w+)>")


@cache
def _data(name: str) -> dict[str, Any]:
    text = (Path(__file__).parent / "data" / f"{name}.yaml").read_text(encoding="utf-8")
    return yaml.load(text, Loader=yaml.CBaseLoader)


@cache
def names(listed: str) -> dict[str, str]:
    """From each phrase of a list in words.yaml to the name that it stands under."""
    rows = _data("words")[listed]
    if isinstance(rows, str):
        return {phrase: phrase for phrase in phrases(rows)}
    own = {name.lower(): name for name in rows if not name.isdigit()}
    return own | {phrase: name for name, ways in rows.items() for phrase in phrases(ways)}


def _expanded(reference: re.Match[str]) -> str:
    name = reference[1]
    if name in _data("patterns"):
        return f"(?:{_OWN_NAME.sub(_expanded, _data('patterns')[name].replace(chr(10), ''))})"
    if name in _data("words"):
        return f"(?:{'|'.join(sorted(names(name), key=len, reverse=True))})"
    return reference[0]


@cache
def pattern(source: str) -> re.Pattern[str]:
    """Each <name> is an expression in patterns.yaml, a list in words.yaml, or else one of the journal's requests."""
    return shared.pattern(_OWN_NAME.sub(_expanded, source))


def find(source: str, plain: str) -> re.Match[str] | None:
    """The first match that is made of whole words."""
    return pattern(rf"\b(?:{source})\b").search(plain)


def opens(source: str, plain: str) -> re.Match[str] | None:
    return pattern(rf"(?:{source})\b").match(plain)


def gist(plain: str) -> str:
    """The words that carry the meaning, in one form and order, so that two wordings share a subject."""
    words = set(plain.split()) - names("small_words").keys()
    return " ".join(sorted({singulars(word)[:2][-1] for word in words}))
