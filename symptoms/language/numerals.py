"""Numbers as people say them. Libraries read "one thirty two" as 1 and 32, and lose their place in the text."""

import re
from dataclasses import replace

from symptoms.language.phrases import word_map, word_set
from symptoms.language.tokens import MARKS, Token

_DIGITS = re.compile(r"[0-9]*\.?[0-9]+")
_CLOCK = re.compile(r"([0-9]{1,2}):([0-9]{2})")
_LONGEST = 14  # words in one number
_FRACTIONS = {
    ("and", "a", "half"): 0.5, ("and", "half"): 0.5, ("and", "a", "quarter"): 0.25, ("a", "half"): 0.5,
    ("half",): 0.5, ("quarter",): 0.25,
    ("a", "quarter"): 0.25, ("three", "quarters"): 0.75,
    ("1", "over", "2"): 0.5, ("1", "over", "4"): 0.25,
}  # fmt: skip

Parsed = tuple[float, int]  # a value, and how many words it took


def join_numbers(tokens: list[Token], *, number_due: bool = False) -> list[Token]:
    """Each number becomes one token. `number_due` says that Juno has just asked for one."""
    tokens = _halves_first(tokens)
    words = _as_meant([token.word for token in tokens], number_due)
    joined: list[Token] = []
    index = 0
    while index < len(tokens):
        ahead = words[index : index + _LONGEST]
        in_two_parts = _in_two_parts(ahead)
        token, length = tokens[index], 1
        if parsed := in_two_parts or _number(ahead):
            value, length = parsed
            end = tokens[index + length - 1].end
            token = replace(token, word=" ".join(ahead[:length]), end=end, number=value, clock=bool(in_two_parts))
        elif token.word == "am" and joined and joined[-1].number is not None:
            token = replace(token, word="a.m.")  # not the verb
        joined.append(token)
        index += length
    return joined


def _halves_first(tokens: list[Token]) -> list[Token]:
    """Reads "an hour and a half" as "one and a half hour"."""
    words = [token.word for token in tokens]
    for index in range(1, len(words)):
        if words[index] in word_set("halved") and words[index + 1 : index + 4] == ["and", "a", "half"]:
            count = "one" if words[index - 1] in ("a", "an") else words[index - 1]
            words[index - 1 : index + 4] = [count, "and", "a", "half", words[index]]
    return [
        token if token.word == word else replace(token, word=word) for token, word in zip(tokens, words, strict=True)
    ]


def _as_meant(words: list[str], number_due: bool) -> list[str]:
    """A recogniser writes "for" and "ate" for numbers. They are taken as such only where nothing else fits."""
    padded = [".", *words, ".", "."]
    meant = []
    for index, word in enumerate(words):
        before, after = padded[index], padded[index + 2 : index + 4]
        rated = after == ["out", "of"] or after[0] in ("mg", "milligrams", "micrograms")
        alone = after[0] in MARKS and (before == "a" or (number_due and len(words) <= 4 and before != "one"))
        meant.append(word_map("misheard_numbers").get(word, word) if rated or alone else word)
    return meant


def _word(words: list[str], index: int) -> str:
    return words[index] if index < len(words) else ""


def _small(words: list[str]) -> Parsed | None:
    """Under a hundred in words, or anything in digits."""
    first = _word(words, 0)
    if _DIGITS.fullmatch(digits := first.replace(",", "")):
        return float(digits), 1
    if first not in word_map("numbers"):
        return None
    value, ones = int(word_map("numbers")[first]), int(word_map("numbers").get(_word(words, 1), 0))
    return (value + ones, 2) if value >= 20 and 0 < ones < 10 else (value, 1)


def _whole(words: list[str], scales: tuple[tuple[str, int], ...]) -> Parsed | None:
    if not scales:
        return _small(words)
    (scale, size), smaller = scales[0], scales[1:]
    count = (1.0, 1) if words[:2] == ["a", scale] else (1.0, 0) if words[:1] == [scale] else _whole(words, smaller)
    if not count or _word(words, count[1]) not in (scale, "k" if size == 1000 else scale):
        return count
    value, length = count[0] * size, count[1] + 1
    skip = length + (_word(words, length) == "and")
    rest = _whole(words[skip:], smaller)
    return (value + rest[0], skip + rest[1]) if rest and rest[0] < size else (value, length)


def _number(words: list[str]) -> Parsed | None:
    if fraction := _fraction(words, after_number=False):
        return fraction
    value, length = _whole(words, (("thousand", 1000), ("hundred", 100))) or (0.0, 0)
    rest = _decimals(words[length:]) or (_fraction(words[length:], after_number=True) if length else None)
    if rest:
        return round(value + rest[0], 6), length + rest[1]
    return (value, length) if length else None


def _fraction(words: list[str], *, after_number: bool) -> Parsed | None:
    for phrase, value in _FRACTIONS.items():
        if tuple(words[: len(phrase)]) == phrase and (phrase[0] == "and") == after_number:
            return value, len(phrase)
    return None


def _decimals(words: list[str]) -> Parsed | None:
    if _word(words, 0) != "point":
        return None
    digits, length = "", 1
    while part := (0, 1) if _word(words, length) == "oh" else _small(words[length:]):
        digits, length = digits + str(int(part[0])), length + part[1]
    return (float(f"0.{digits}"), length) if digits else None


def _in_two_parts(words: list[str]) -> Parsed | None:
    """Reads "one thirty two", "one oh five" and "8:30" as 132, 105 and 830."""
    if clock := _CLOCK.fullmatch(words[0]):
        return float(clock[1] + clock[2]), 1
    first = _small(words[:1])
    if not first or first[0] not in range(1, 13):
        return None
    oh = _word(words, 1) == "oh"
    second = _small(words[1 + oh :])
    if not second or second[0] not in (range(1, 10) if oh else range(10, 100)):
        return None
    length = 1 + oh + second[1]
    if _word(words, length) in word_set("strengths") and (
        words[0].isdigit() or _word(words, length + 1) in word_set("forms")
    ):
        return None  # "two 50 mg tablets"
    decimals = _decimals(words[length:]) or (0, 0)
    return first[0] * 100 + second[0] + decimals[0], length + decimals[1]
