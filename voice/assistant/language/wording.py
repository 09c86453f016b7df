"""A turn as plain words: shorthand opened, slips mended, and numbers in digits."""

import re
from calendar import month_name
from dataclasses import replace
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from symptoms.language.numerals import join_numbers
from symptoms.language.phrases import singulars
from symptoms.language.spelling import is_word, respell
from symptoms.language.tokens import MARKS, Token, tokenize
from voice.assistant.language.patterns import pattern, sources
from voice.assistant.language.phrase import Phrase, Word

_ISO_DATE = re.compile(r"\b(20\d\d)-(0[1-9]|1[0-2])-([0-3]\d)\b")


def plain_phrase(turn: str, *, own_words: frozenset[str] = frozenset()) -> Phrase:
    """`own_words` are the patient's names for things, which are never mended."""
    tokens = [token for token in join_numbers(tokenize(turn)) if token.word not in MARKS]
    words = [
        Word(plain, token.start, token.end)
        for before, token in zip(["", *(token.word for token in tokens)], tokens, strict=False)
        for plain in (token.word if token.word in own_words else _plain(token, before)).split()
    ]
    for date in _ISO_DATE.finditer(turn):
        spelled = [Word(plain, *date.span()) for plain in (date[3], month_name[int(date[2])].lower(), date[1])]
        words = [w for w in words if w.end <= date.start()] + spelled + [w for w in words if w.start >= date.end()]
    return _with_ordinals(Phrase(turn, _without_restarts(words)))


def _without_restarts(words: list[Word]) -> list[Word]:
    """ "How many, um, how many…". The words that stay take in the place of those that go."""
    kept: list[Word] = []
    for word in words:
        kept.append(word)
        for size in (2, 3, 4):
            first, again = kept[-2 * size : -size], kept[-size:]
            if [each.plain for each in first] == [each.plain for each in again] and word.plain.isalpha():
                kept[-2 * size :] = [*first[:-1], replace(first[-1], end=word.end)]
                break
    return kept


def _plain(token: Token, before: str) -> str:
    if token.number is None:
        return _shorthand().get(token.word) or _mended(token.word)
    if token.word == "one" and pattern("<before_the_pronoun_one>").fullmatch(before):
        return "one"
    if token.clock and token.number % 1 == 0:
        return "{}:{:02}".format(*divmod(int(token.number), 100))
    return token.word if re.fullmatch(r"[0-9]+\.[0-9]+", token.word) else f"{token.number:.10g}"


@cache
def _shorthand() -> dict[str, str]:
    rows = (row.split("=") for row in sources()["shorthand"].split(";"))
    return {short: meant.strip() for shorts, meant in rows for short in shorts.split()}


def _mended(word: str) -> str:
    if len(word) < 4 or word in _request_words() or is_word(word):
        return word
    for form in singulars(word):
        if (symptom := respell(form)) != form:
            return symptom + word.removeprefix(form)
    slips = 1 if len(word) < 9 else 2
    near = process.extract(word, sources()["mendable"].split(), scorer=OSA.distance, score_cutoff=slips)
    return next((meant for meant, _, _ in near if meant[0] == word[0]), word)


@cache
def _request_words() -> frozenset[str]:
    return frozenset(re.findall(r"[a-z]{4,}", " ".join(sources().values())))


def _with_ordinals(phrase: Phrase) -> Phrase:
    """Every day of the month comes to be written as "21th", so that one expression finds them all."""
    names = sources()["ordinal"].split("|")
    while found := phrase.find(r"(?P<day>\d\d?) (?:st|nd|rd|th)"):
        phrase.swap(phrase.place(found), f"{found['day']}th")
    while found := phrase.find("(?P<tens>[23]0) (?P<ones><ordinal>)"):
        phrase.swap(phrase.place(found), f"{int(found['tens']) + names.index(found['ones']) + 1}th")
    while found := phrase.find("<ordinal_day>"):
        index = phrase.place(found).start
        day = 30 if found[0] == "thirtieth" else names.index(found[0]) + 1
        phrase.words[index] = replace(phrase.words[index], plain=f"{day}th")
    return phrase
