"""Reduce speech or typing to plain words, so that a phrase needs writing only one way."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

from text_to_num import alpha2digit

from .files import load

Span = tuple[int, int]  # from the separator before the first word to the one after the last, as a phrase matches
FULL_STOP = re.compile(r"(?<!\d)\.|\.(?!\d)")

_DATA = load("spelling.yaml")
_TOKEN = re.compile(r"[a-z]+(?:'[a-z]+)?|\d{1,7}(?:\.\d{1,3})?|[.!?;\n,:(]")
_MARKS = dict.fromkeys(".!?;\n", ".") | dict.fromkeys(",:(", ",")
_ENDINGS = {"s": "is", "m": "am", "re": "are", "ve": "have", "ll": "will", "d": "would"}
_REWRITES = [(re.compile(rf"\b(?:{heard})\b"), meant) for heard, meant in _DATA["rewrites"].items()]
_FILLERS = frozenset(_DATA["fillers"].split())


def _slips(word: str) -> Iterator[str]:
    """The word with a letter dropped, doubled or swapped with the next."""
    for at in range(1, len(word)):
        yield word[:at] + word[at + 1 :]
        yield word[: at + 1] + word[at:]
        yield word[:at] + word[at + 1 : at + 2] + word[at] + word[at + 2 :]


def _spellings() -> dict[str, str]:
    keywords = _DATA["keywords"].split()
    real = {*keywords, *_DATA["real_words"].split()}
    slips = {slip: word for word in keywords for slip in _slips(word) if slip not in real}
    return slips | {form: meant for meant, forms in _DATA["spellings"].items() for form in forms.split()}


_SPELLINGS = _spellings()


@dataclass(frozen=True)
class Words:
    """The same words twice, with equal offsets, and one separator before and after each word.

    Phrases are sought in `plain`, where the separator is a space, so that a stray full stop hides nothing.
    In `marked` it may be a comma or a full stop, which limit the reach of a "no" or a "last year".
    """

    plain: str
    marked: str


def read(text: str) -> Words:
    parts, previous = ["."], ""
    for token in _tokens(text):
        if token in _MARKS:
            parts[-1] = "." if parts[-1] == "." else _MARKS[token]
        elif token not in _FILLERS and (token != previous or token.isdigit() or parts[-1] != " "):
            parts += [token, " "]
            previous = token
    parts[-1] = "."
    return Words(plain=f" {' '.join(parts[1::2])} ", marked="".join(parts))


def _tokens(text: str) -> Iterator[str]:
    text = unicodedata.normalize("NFKD", re.sub("[’‘`´ʼ]", "'", text)).casefold()
    text = re.sub("[—–…]", ",", text).encode("ascii", "ignore").decode()
    text = " ".join(_spell(token) for token in _TOKEN.findall(re.sub(r"(?<=\d),(?=\d{3}\b)", "", text)))
    for heard, meant in _REWRITES:
        text = heard.sub(meant, text)
    # Below three the words stay, for the sake of "no one", "one side" and "a split second".
    return iter(_TOKEN.findall(alpha2digit(text, "en", threshold=3)))


def _spell(token: str) -> str:
    if known := _SPELLINGS.get(token):
        return known
    stem, _, ending = token.partition("'")
    if ending in _ENDINGS:
        return f"{_SPELLINGS.get(stem, stem)} {_ENDINGS[ending]}"
    return _SPELLINGS.get(stem + ending, stem + ending)
