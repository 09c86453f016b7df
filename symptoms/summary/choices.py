"""What a summary is asked to cover, and to leave out."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from enum import StrEnum
from uuid import UUID

from symptoms.language.reports import Kind, OwnTerm
from symptoms.language.tagging import tag_terms
from symptoms.language.terms import Tag
from symptoms.language.tokens import tokenize
from symptoms.language.vocabulary import compose

USUAL_DAYS = 90
MOST_DAYS = 731
ENDING = re.compile(r"(?<=[a-z]{3})(i?ness|(?<=([bdgmnpt]))\2(ing|ed)|ings?|ions?|ed|es|s|e|y|i?a)$")


class Part(StrEnum):
    """What can be left out."""

    SECTION = "section"
    SYMPTOM = Kind.SYMPTOM.value
    MEDICINE = Kind.MEDICATION.value
    QUESTION = "question"
    ALERT = "alert"


def key(part: str, name: object) -> str:
    return f"{part}:{name}".casefold()


@dataclass(frozen=True)
class Period:
    """Days in the patient's zone, both ends included. It is empty if the first comes after the last."""

    since: date
    until: date

    def __len__(self) -> int:
        return max(0, (self.until - self.since).days + 1)

    def __contains__(self, day: date) -> bool:
        return self.since <= day <= self.until

    def __iter__(self) -> Iterator[date]:
        return (self.since + timedelta(n) for n in range(len(self)))

    @classmethod
    def ending(cls, until: date, days: int) -> "Period":
        return cls(until - timedelta(days - 1), until)

    def pieces(self, days: int) -> list["Period"]:
        """Counted back from the last day, so the first piece may be shorter."""
        ends = (self.until - timedelta(back) for back in reversed(range(0, len(self), days)))
        return [Period(max(self.since, end - timedelta(days - 1)), end) for end in ends]

    def before(self, days: int) -> "Period":
        return Period.ending(self.since - timedelta(1), days)


def runs(days: set[date]) -> list[Period]:
    """Days in a row, oldest first."""
    firsts = sorted(day for day in days if day - timedelta(1) not in days)
    lasts = sorted(day for day in days if day + timedelta(1) not in days)
    return list(map(Period, firsts, lasts))


@dataclass(frozen=True)
class Omissions:
    keys: frozenset[str] = frozenset()

    def has(self, part: str, name: object) -> bool:
        return key(part, name) in self.keys

    def names(self, *parts: Part) -> set[str]:
        return {name for part, _, name in (each.partition(":") for each in self.keys) if part in parts}

    def named_in(self, text: str, own_terms: tuple[OwnTerm, ...]) -> bool:
        """Whether those words would give away a symptom or medicine that is left out, even by a brand or nickname."""
        names = self.names(Part.SYMPTOM, Part.MEDICINE)
        if not names:
            return False
        terms = tag_terms(tokenize(text), own_terms)
        meant = {term.get(tag).casefold() for term in terms for tag in (Tag.SYMPTOM, Tag.MEDICATION, Tag.SENSATION)}
        sites, sensations = ({term.get(tag) for term in terms} - {""} for tag in (Tag.SITE, Tag.SENSATION))
        meant |= {compose(site, sensation) for site in sites for sensation in sensations}
        return any(name in meant or _has_stems(text, name) for name in names)


def _has_stems(text: str, name: str) -> bool:
    """Whether each word of the name, less its ending, begins a word of the text. Hiding too much is the safer fault."""
    stems = (ENDING.sub("", word) for word in name.split())
    return all(re.search(f"(?<![a-z]){re.escape(stem)}", text.casefold()) for stem in stems)


@dataclass(frozen=True)
class Choices:
    period: Period
    appointment_id: UUID | None = None
    omissions: Omissions = Omissions()
