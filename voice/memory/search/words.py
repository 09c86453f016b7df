"""The words of a text that are worth searching by."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from pathlib import Path

import Stemmer
import yaml

_WORD = re.compile(r"[^\W_]+(?:'[a-z]+)?")
_LISTS = yaml.load(Path(__file__).with_name("words.yaml").read_text(encoding="utf-8"), Loader=yaml.CBaseLoader)
COMMON = frozenset(_LISTS["common"].split())
_GROUPS = [group.split() for group in _LISTS["same"].split(",")]
_USUAL = {form.replace("_", " "): group[0] for group in _GROUPS for form in group}
_PHRASE = re.compile(rf"\b(?:{'|'.join(form for form in _USUAL if ' ' in form)})\b")
_PHRASE_ENDS = frozenset(form.split()[-1] for form in _USUAL if " " in form)


def with_usual_terms(text: str) -> str:
    """Turns "heart doctor" into "cardiologist"."""
    return re.sub(_PHRASE.pattern, lambda found: _USUAL.get(found[0].lower(), found[0]), text, flags=re.IGNORECASE)


def words_of(text: str) -> list[str]:
    """In lower case and without accents, leaving out the commonest."""
    text = text.lower()
    if not text.isascii():
        text = "".join(c for c in unicodedata.normalize("NFKD", text.replace("’", "'")) if not unicodedata.combining(c))
    words = _WORD.findall(text)
    if not _PHRASE_ENDS.isdisjoint(words):
        words = _WORD.findall(with_usual_terms(text))
    bare = [word.partition("'")[0] for word in words if not word.endswith("n't")]
    return [word for word in bare if word not in COMMON]


def stems_of(words: Iterable[str]) -> list[str]:
    # A stemmer can't be shared between threads, and is cheap to make.
    return Stemmer.Stemmer("english", 0).stemWords([_USUAL.get(word, word) for word in words])


@cache
def listed(name: str) -> frozenset[str]:
    """The stems of a list in words.yaml."""
    return frozenset(stems_of(_LISTS[name].split()))


def rows_of(name: str) -> list[dict[str, str]]:
    return _LISTS[name]


@cache
def broader() -> dict[str, set[str]]:
    """For a stem, those of the wider words that it answers to."""
    found: dict[str, set[str]] = {}
    for wide, narrow in _LISTS["kinds"].items():
        for stem in stems_of(narrow.split()):
            found.setdefault(stem, set()).update(stems_of(wide.split()))
    return found
