"""A text's words as a judge compares them: "lightheaded" is "dizzy", but a sister is not a brother."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from symptoms.language.embedder import knows
from symptoms.language.lexicon import Match
from symptoms.language.terms import Tag
from symptoms.language.tokens import MARKS, tokenize
from symptoms.language.vocabulary import lexicon
from voice.memory.search.dates import MONTHS, WEEKDAYS
from voice.memory.search.words import COMMON, broader, stems_of, with_usual_terms, words_of

EXACT = {Tag.SYMPTOM, Tag.MEDICATION, Tag.VITAL, Tag.SITE, Tag.SIDE, Tag.FOOD, Tag.SLEEP}
NAMED = EXACT | {Tag.SENSATION, Tag.MOOD, Tag.ACTIVITY}
_NOT_NAMES = {"dr", "doctor", *WEEKDAYS, *MONTHS}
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
    in_a_phrase: bool  # as "blood" is in "blood pressure"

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
        return {tuple(pair) for pair in pairs if len(pair) == 2}

    def mentions(self, topic: Topic) -> bool:
        return not topic.names.isdisjoint(self.answers_to)

    def has_capital(self, place: int) -> bool:
        token = self._tokens[place]
        return self.text[token.start].isupper() and token.word not in _NOT_NAMES and token.word not in COMMON

    def _topics(self) -> Iterator[Topic]:
        for place, (token, stem, match) in enumerate(
            zip(self._tokens, stems_of(self.words), self._terms(), strict=True)
        ):
            if token.word not in COMMON and token.word not in MARKS:
                names = [f"{tag}:{name}" for tag, name in match.tags.items() if tag in NAMED]
                mid_sentence = place > 0 and self.words[place - 1] not in ".?"
                yield Topic(
                    word=token.word,
                    stem=stem,
                    place=place,
                    names=frozenset([stem, *names]),
                    tags=frozenset(match.tags),
                    in_a_phrase=match.length > 1,
                    proper=mid_sentence and self.has_capital(place),
                )

    def _terms(self) -> list[Match]:
        """For each token, the phrase in the journal's vocabulary that it is part of."""
        terms: list[Match] = []
        while len(terms) < len(self.words):
            match = lexicon().longest(self.words, len(terms))
            terms += [match] * match.length if match and match.tags.keys() & NAMED else [Match(1, {})]
        return terms
