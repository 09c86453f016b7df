"""What a search asks for: words, a meaning, days and a speaker."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

from symptoms.language.embedder import Vectors
from voice.memory.search.dates import Span, split_dates
from voice.memory.search.vectors import Embed
from voice.memory.search.words import listed, stems_of, words_of

MOST_CHARACTERS = 2000
_NAME = re.compile(r"([^\W_]+)(['’]s\b)?")


@dataclass(frozen=True, kw_only=True)
class Query:
    stems: list[str]
    meaning: Vectors
    days: list[Span]
    speaker: int | None
    asks_when: bool

    @property
    def only_a_date(self) -> bool:
        return bool(self.days) and listed("asking").issuperset(self.stems)


def read_query(text: str, *, today: date, speakers: Mapping[str, int], embed: Embed) -> Query:
    """`speakers` has each word of their names. The first one named is taken to be the subject."""
    text = text[:MOST_CHARACTERS]
    days, rest = split_dates(text, today)
    words = words_of(rest)

    def in_first_person(found: re.Match[str]) -> str:  # as the speaker would have put it
        return ("my" if found[2] else "I") if found[1].lower() in speakers else found[0]

    return Query(
        stems=list(dict.fromkeys(stems_of(word for word in words if word not in speakers))),
        meaning=embed(_NAME.sub(in_first_person, text)),
        days=days,
        speaker=next((speakers[word] for word in words if word in speakers), None),
        asks_when=rest.lstrip().startswith(("when", "how long")),
    )
