"""A text's words as a judge compares them: "lightheaded" is "dizzy", but a sister is not a brother."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from symptoms.language.embedder import knows
from symptoms.language.terms import Tag
from symptoms.language.tokens import tokenize
from symptoms.language.vocabulary import lexicon
from voice.memory.search.dates import MONTHS, WEEKDAYS
from voice.memory.search.words import broader, listed, stems_of, with_usual_terms, words_of

REPORTED = {Tag.SYMPTOM, Tag.MEDICATION, Tag.VITAL, Tag.SITE, Tag.SENSATION, Tag.SIDE, Tag.SLEEP, Tag.MOOD}
EXACT = {Tag.SYMPTOM, Tag.MEDICATION, Tag.VITAL, Tag.SITE, Tag.SIDE, Tag.FOOD}
NAMED = REPORTED | {Tag.FOOD, Tag.ACTIVITY}
_NOT_NAMES = {"i", *WEEKDAYS, *MONTHS}
_TITLE = re.compile(r"\b(dr|mr|mrs|ms|prof|st)\.", re.IGNORECASE)
_POSSESSIVE = re.compile(r"\b(\w+)['’]s (\w+)")


def plain_titles(text: str) -> str:
    """So that "Dr." doesn't end a sentence."""
    return _TITLE.sub(r"\1", text)


@dataclass(frozen=True, kw_only=True)
class Topic:
    word: str
    stem: str
    place: int  # among the text's tokens
    names: frozenset[str]  # its stem, and what the journal calls it
    tags: frozenset[Tag]
    proper: bool

    @property
    def answers_to(self) -> set[str]:
        wider = stems_of(["medicine"]) if Tag.MEDICATION in self.tags else []
        return {*self.names, *wider, *broader().get(self.stem, ())}

    @property
    def exact(self) -> bool:
        """Whether nothing merely like it will do. To the embedder, one specialist or medicine is much like another."""
        in_vocabulary = bool(self.tags & EXACT) and Tag.AMBIGUOUS not in self.tags
        rare = not knows(self.word) and not knows(self.stem)
        return in_vocabulary or rare or self.proper or self.word.isdigit() or self.stem in broader()


class Wording:
    def __init__(self, text: str) -> None:
        self.text = with_usual_terms(plain_titles(text))
        self._tokens = tokenize(self.text)
        self.words = [token.word for token in self._tokens]
        self.topics = list(self._topics())

    @cached_property
    def answers_to(self) -> set[str]:
        return set().union(*(topic.answers_to for topic in self.topics))

    @cached_property
    def belongings(self) -> set[tuple[str, ...]]:
        """The stems of each "sister's dog"."""
        pairs = (stems_of(words_of(" ".join(pair))) for pair in _POSSESSIVE.findall(self.text))
        return {tuple(pair) for pair in pairs if len(pair) == 2 and pair[1] not in listed("asking")}

    def mentions(self, topic: Topic) -> bool:
        return not topic.names.isdisjoint(self.answers_to)

    def has_capital(self, place: int) -> bool:
        token = self._tokens[place]
        return self.text[token.start].isupper() and token.word not in _NOT_NAMES and bool(words_of(token.word))

    def _topics(self) -> Iterator[Topic]:
        for place, (token, stem, tags) in enumerate(zip(self._tokens, stems_of(self.words), self._tags(), strict=True)):
            if words_of(token.word):
                names = [f"{tag}:{name}" for tag, name in tags.items() if tag in NAMED]
                mid_sentence = place > 0 and self.words[place - 1] not in ".?"
                yield Topic(
                    word=token.word,
                    stem=stem,
                    place=place,
                    names=frozenset([stem, *names]),
                    tags=frozenset(tags),
                    proper=mid_sentence and self.has_capital(place),
                )

    def _tags(self) -> list[dict[Tag, str]]:
        """For each token, those of the phrase in the journal's vocabulary that it is part of."""
        tags: list[dict[Tag, str]] = []
        while len(tags) < len(self.words):
            match = lexicon().longest(self.words, len(tags))
            tags += [match.tags] * match.length if match and match.tags.keys() & NAMED else [{}]
        return tags
