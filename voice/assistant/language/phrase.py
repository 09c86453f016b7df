"""A run of plain words, from which each reader takes what it understands. What is left was not understood."""

import re
from dataclasses import dataclass, replace
from itertools import pairwise

from voice.assistant.language.patterns import Unclear, pattern

Found = re.Match[str]


@dataclass(frozen=True)
class Word:
    plain: str
    start: int  # in the turn
    end: int


@dataclass
class Phrase:
    turn: str
    words: list[Word]
    question_mark: bool = False

    @property
    def text(self) -> str:
        return " ".join(word.plain for word in self.words)

    def copy(self) -> "Phrase":
        return replace(self, words=list(self.words))

    def find(self, source: str) -> Found | None:
        return pattern(source).search(self.text)

    def opens(self, source: str) -> Found | None:
        return pattern(source).match(self.text)

    def is_just(self, source: str) -> Found | None:
        return pattern(source).fullmatch(self.text)

    def take(self, source: str, leaving: str = "") -> Found | None:
        if found := self.find(source):
            self.swap(self.place(found), leaving)
        return found

    def take_all(self, source: str) -> list[Found]:
        found = list(pattern(source).finditer(self.text))
        for each in reversed(found):
            self.swap(self.place(each), "")
        return found

    def swap(self, place: slice, mark: str) -> None:
        old = self.words[place]
        self.words[place] = [Word(each, old[0].start, old[-1].end) for each in mark.split()]

    def place(self, found: Found, group: int | str = 0) -> slice:
        first = found.string.count(" ", 0, found.start(group))
        return slice(first, first + len(found[group].split()))

    def said(self, place: slice = slice(None)) -> str:
        """The patient's own spelling of some words, less any that have been taken from among them."""
        words = self.words[place]
        said = self.turn[words[0].start : words[0].end] if words else ""
        for before, word in pairwise(words):
            if word.start != before.start:
                between = self.turn[before.end : word.start]
                said += (" " if any(map(str.isalnum, between)) else between) + self.turn[word.start : word.end]
        return " ".join(said.split())

    def before(self, index: int) -> str:
        """The punctuation and fillers that stood in front of a word."""
        return self.turn[self.words[index - 1].end : self.words[index].start] if index else ""

    def left_over(self, harmless: str) -> list[Word]:
        return [word for word in self.words if not pattern(harmless).fullmatch(word.plain)]

    def finish(self, harmless: str) -> None:
        if self.left_over(harmless):
            raise Unclear


def number(word: str) -> float:
    """ "One thirty two" is written as a time, in case it is one."""
    return float(word.replace(":", ""))
