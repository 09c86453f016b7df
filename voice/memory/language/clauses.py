"""A turn as clauses of plain words, each of which remembers how it was said."""

from dataclasses import dataclass, replace
from functools import cached_property

from symptoms.language.tokens import Token, tokenize
from voice.memory.language.patterns import find, names, opens, pattern

LONGEST = 60  # words. A longer run is cut, so that no search grows with the turn
REACH = 10  # words to look ahead for a verb


@dataclass(frozen=True)
class Word:
    plain: str  # "s" for the ending of "sister's", which may be "is" or a possessive
    shown: str  # as said, with the space or hyphen before it
    start: int
    end: int


@dataclass(frozen=True)
class Clause:
    words: tuple[Word, ...]
    lead: str = ""  # the plain words that came before it: "and", ", actually"
    starts_sentence: bool = True
    question_mark: bool = False

    @cached_property
    def plain(self) -> str:
        return " ".join(word.plain for word in self.words)

    @property
    def start(self) -> int:
        return self.words[0].start

    @property
    def end(self) -> int:
        return self.words[-1].end

    def between(self, start: int, end: int | None = None) -> tuple[Word, ...]:
        """The words at these offsets of `plain`."""
        text = self.plain
        first = len(text[:start].split())
        return self.words[first : first + len(text[start:end].split())]

    def said(self, start: int = 0, end: int | None = None) -> str:
        return "".join(word.shown for word in self.between(start, end)).strip(" ,:-–—/")

    def reworded(self, start: int, end: int, text: str) -> "Clause":
        """With other words at these offsets. It still points at the same part of the turn."""
        before, old, after = self.between(0, start), self.between(start, end), self.between(end)
        begins, ends = (old[0].start, old[-1].end) if old else (self.end, self.end) if before else (self.start,) * 2
        if after and not after[0].shown.startswith((" ", ",")) and not text.endswith("'s"):
            after = (replace(after[0], shown=f" {after[0].plain}"), *after[1:])
        new = (replace(word, start=begins, end=ends) for word in words_of(text))
        return replace(self, words=(*before, *new, *after))


def words_of(text: str) -> list[Word]:
    text = pattern(r"\b(dr|mr|mrs|prof|st)\.").sub(r"\1 ", text)
    tokens = tokenize(text)
    return [_word(text, token, tokens[index - 1] if index else None) for index, token in enumerate(tokens)]


def _word(text: str, token: Token, before: Token | None) -> Word:
    said = text[token.start : token.end]
    stem, tick, ending = said.replace("’", "'").partition("'")
    divides = bool(tick) and ending.lower() in ("s", "d", "ll", "re", "ve", "m") and stem.lower() != "let"
    if before and before.start == token.start:
        possessive = divides and token.word == "is" and before.word not in names("contracted")
        return Word("s" if possessive else token.word, tick + ending if divides else "", token.start, token.end)
    gap = text[before.end : token.start] if before else " "
    shown = {"i": "I", "im": "I'm", "ive": "I've", "dr": "Dr", "gp": "GP"}.get(stem if divides else said)
    if before and before.word == "dr" and said.islower() and token.word not in names("small_words"):
        shown = (stem if divides else said).title()
    is_illness = said == "ME" and before is not None and before.word not in ("call", "tell", "remind", "about")
    return Word(
        "cfs" if is_illness else "or" if said == "/" else token.word,
        (gap if gap in ("", "-") else "" if token.word == "," else " ") + (shown or (stem if divides else said)),
        token.start,
        token.end,
    )


def clauses_of(text: str) -> list[Clause]:
    clauses: list[Clause] = []
    sentence: list[Word] = []
    for word in [*words_of(text), Word(".", "", 0, 0)]:
        if word.plain in (".", "?"):
            clauses += _clauses(sentence, question_mark=word.plain == "?")
            sentence = []
        else:
            sentence.append(word)
    return clauses


def _clauses(sentence: list[Word], *, question_mark: bool) -> list[Clause]:
    plain = [word.plain for word in sentence]
    clauses: list[Clause] = []
    start = 0
    while start < len(plain):
        lead = pattern("<preamble>").match(" ".join(plain[start : start + REACH * 2]) + " ")
        first = start + (len(lead[0].split()) if lead else 0)
        last = min(first + LONGEST, len(plain))
        end = next((index for index in range(first + 1, last) if _begins_clause(plain, first, index)), last)
        if words := _without_trailer(sentence[first:end]):
            clauses.append(
                Clause(words, " ".join(plain[start:first]), not clauses, question_mark and end == len(plain))
            )
        start = end
    return clauses


def _without_trailer(words: list[Word]) -> tuple[Word, ...]:
    trailer = pattern("(?: <trailer>){1,4}$").search(" ".join(word.plain for word in words))
    return tuple(words[: len(words) - (len(trailer[0].split()) if trailer else 0)])


def _begins_clause(plain: list[str], first: int, index: int) -> bool:
    ahead = " ".join(plain[index : index + REACH])
    if opens("<break>", ahead):
        return True
    so_far = " ".join(plain[first:index])
    if pattern("<subordinate>").match(so_far):
        return False
    if plain[index] in (",", "and"):
        if not find("<verb>|<event>", so_far):
            return bool(pattern(r"(?:, |and )+(?:i (?!am both|are)|<request>)").match(ahead))
        return bool(pattern("(?:, |and )+<preamble>(?:<subject>|<request>)").match(ahead))
    # A recogniser often writes no stops, so a new subject is the only sign of a new clause.
    return (
        names("holds_on").keys().isdisjoint((plain[index - 1], " ".join(plain[index - 2 : index])))
        and bool(opens("<fresh_start>", ahead))
        and not opens("<framing>$", so_far)
    )
