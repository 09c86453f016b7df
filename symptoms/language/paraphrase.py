"""The listed symptom that some unlisted words are nearest to in meaning."""

from dataclasses import dataclass
from functools import cache

from symptoms.language import embedder
from symptoms.language.phrases import AMBIGUOUS, data, phrases
from symptoms.language.reports import Kind
from symptoms.language.terms import Tag
from symptoms.language.vocabulary import known_names, sayings


@dataclass(frozen=True)
class Neighbour:
    kind: Kind
    name: str
    likeness: float  # a cosine
    lead: float  # over the nearest everyday talk


@cache
def _examples() -> tuple[list[tuple[Kind, str]], embedder.Vectors, embedder.Vectors]:
    meanings = {name: (Kind.SYMPTOM, name) for name in known_names(Kind.SYMPTOM)}
    for kind in (Kind.SYMPTOM, Kind.MOOD):
        meanings |= {said: (kind, name) for said, name in sayings(Tag(kind), inflect=False) if said[0] != AMBIGUOUS}
    everyday = list(phrases(data("words")["everyday_talk"]))
    return list(meanings.values()), embedder.embed_once(list(meanings)), embedder.embed_once(everyday)


def nearest(words: str) -> Neighbour:
    meanings, vectors, everyday = _examples()
    vector = embedder.embed([words])[0]
    likeness = vectors @ vector
    best = int(likeness.argmax())
    return Neighbour(*meanings[best], float(likeness[best]), float(likeness[best] - (everyday @ vector).max()))
