"""The word lists under data/, and their notation.

A list is phrases between commas. In a phrase, `a/b` is either word, `a_b` is two words as one choice, `a/` may be
left out, `crash+` has a verb's endings, `N` is any number, and a leading `~` marks words that are often about
something else.
"""

import re
from collections.abc import Iterator
from functools import cache
from itertools import product
from pathlib import Path
from typing import Any

import yaml

AMBIGUOUS = "~"


@cache
def data(name: str) -> dict[str, Any]:
    text = (Path(__file__).parent / "data" / f"{name}.yaml").read_text(encoding="utf-8")
    return yaml.load(text, Loader=yaml.CBaseLoader)  # strings only, so that "no" and "on" stay words


def phrases(listed: str, *, inflect: bool = True) -> Iterator[str]:
    for pattern in filter(None, map(str.strip, listed.split(","))):
        mark = AMBIGUOUS if pattern.startswith(AMBIGUOUS) else ""
        slots = [_choices(slot, inflect) for slot in pattern.removeprefix(AMBIGUOUS).split()]
        for words in product(*slots):
            yield mark + " ".join(filter(None, words)).replace("_", " ")


@cache
def word_set(name: str) -> frozenset[str]:
    return frozenset(phrases(data("words")[name]))


@cache
def word_map(name: str, file: str = "words") -> dict[str, str]:
    """From each way of saying something to the key it is listed under."""
    return {phrase: key for key, listed in data(file)[name].items() for phrase in phrases(listed)}


def _choices(slot: str, inflect: bool) -> list[str]:
    choices = []
    for word in slot.split("/"):
        forms = _verb_forms(word[:-1]) if word.endswith("+") else [word]
        choices += forms if inflect else forms[:1]
    return choices


def _verb_forms(verb: str) -> list[str]:
    doubled = re.fullmatch(r"[^aeiou]*[aeiou][bdgmnpt]", verb)
    stem = verb + verb[-1] if doubled else verb.removesuffix("e")
    return [stem + "ing", stem + "ed", verb]


def singulars(word: str) -> list[str]:
    """The word, and what it might be the plural of."""
    if len(word) < 4 or not word.endswith("s") or word.endswith("ss"):
        return [word]
    if word.endswith("ies"):
        return [word, word[:-1], word[:-3] + "y"]
    return [word, word[:-1], word[:-2]] if word.endswith(("hes", "xes", "oes", "ses")) else [word, word[:-1]]
