"""Finds listed phrases in a run of words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from symptoms.language.phrases import AMBIGUOUS, singulars, word_map, word_set
from symptoms.language.terms import FINDINGS, Tag
from symptoms.language.tokens import MARKS

MOST_SKIPPED = 5
ANY_NUMBER = "N"


def _is_number(word: str) -> bool:
    return word[:1].isdigit() or word.partition(" ")[0] in word_map("numbers")


@dataclass(frozen=True)
class Match:
    length: int
    tags: dict[Tag, str]
    skipped: tuple[str, ...] = ()


@dataclass(slots=True)
class Lexicon:
    """A tree of words. The path to a node is a phrase, and its tags are what the phrase can be."""

    tags: dict[Tag, str] = field(default_factory=dict)
    branches: dict[str, "Lexicon"] = field(default_factory=dict)

    def add(self, phrase: str, tag: Tag, value: str) -> None:
        node = self
        for word in phrase.removeprefix(AMBIGUOUS).split():
            node = node.branches.setdefault(word, Lexicon())
        node.tags.setdefault(tag, value)
        if phrase.startswith(AMBIGUOUS):
            node.tags[Tag.AMBIGUOUS] = ""

    def longest(self, words: Sequence[str], start: int) -> Match | None:
        matches = self._matches(words, start, 0, ())
        return max(matches, key=lambda match: (match.length, -len(match.skipped)), default=None)

    def _matches(self, words: Sequence[str], start: int, length: int, skipped: tuple[str, ...]) -> Iterator[Match]:
        """A finding may have small words inside it, so that "heart racing" covers "heart has been really racing"."""
        if start + length == len(words):
            return
        word = words[start + length]
        for form in [word, ANY_NUMBER] if _is_number(word) else singulars(word):
            if node := self.branches.get(form):
                if node._ends_phrase(words[start + length + 1 : start + length + 2], skipped):
                    yield Match(length + 1, node.tags, skipped)
                yield from node._matches(words, start, length + 1, skipped)
        if length and len(skipped) < MOST_SKIPPED and word in word_set("glue"):
            yield from self._matches(words, start, length + 1, (*skipped, word))

    def _ends_phrase(self, following: Sequence[str], skipped: tuple[str, ...]) -> bool:
        if Tag.INTENT in self.tags and Tag.AMBIGUOUS in self.tags and following:
            return not skipped and following[0] in (*MARKS, "i", "but", "yes", "yeah", "no")  # "I have" alone is a yes
        return bool(self.tags) and (not skipped or any(tag in self.tags for tag in FINDINGS))

    def words(self) -> set[str]:
        return set(self.branches).union(*(node.words() for node in self.branches.values()))
