"""Score a passage by its likeness to the labelled sentences in data/examples.

The model is kernel ridge regression: a weighted vote of the examples, in which the nearest count most. It has one
exact solution, so the same examples always give the same scores.
"""

import hashlib
import logging
import secrets
from dataclasses import dataclass
from functools import cache
from threading import Lock

import numpy as np

from symptoms.language.embedder import Vectors, embed, embed_once

from .files import DATA, labelled_lines, load
from .levels import Level
from .phrases import Phrases
from .words import Span, Words, read

logger = logging.getLogger(__name__)

Scores = dict[str, float]

MOST_PASSAGES = 16  # of one text, which bounds the time on the event loop
THEMES: dict[str, str] = load("themes.yaml")
_THEME_PHRASES = {name: Phrases([phrase]) for name, phrase in THEMES.items()}
_THEME_SHARE = 0.3  # of the likeness of two sentences; the embedder gives the rest
_BLANK_THEME = 2
_SHARPNESS = 3.0
_SMOOTHING = 0.12
_CALM_WEIGHT = 0.5  # below one, as a missed alarm is worse than a needless question
_REMEMBERED = 2048  # passages

# A turn is assessed again as it grows. Its scores are kept under keyed digests, so that no words stay in memory.
_KEY = secrets.token_bytes(16)
_remembered: dict[bytes, Vectors] = {}
_lock = Lock()


@dataclass(frozen=True)
class Model:
    labels: list[str]
    examples: Vectors
    votes: Vectors  # a row for each example, a column for each label

    @classmethod
    def fitted(cls, examples: Vectors, their_labels: list[set[str]]) -> "Model":
        labels = sorted(set().union(*their_labels))
        likeness = _likeness(examples @ examples.T)
        likeness[np.diag_indices_from(likeness)] += _SMOOTHING
        wanted = np.array([[label in own for label in labels] for own in their_labels], dtype=np.float32)
        return cls(labels, examples, np.linalg.solve(likeness, wanted).astype(np.float32))

    def vote(self, features: Vectors) -> Vectors:
        # Not "@", whose threads would wait for the cores that carry audio.
        likeness = _likeness(np.einsum("ef,f->e", self.examples, features))
        return np.asarray(np.einsum("e,el->l", likeness, self.votes))


def scored(words: Words, spans: list[Span]) -> list[tuple[Span, Scores]]:
    """The first passages with their scores, or none if the embedder fails."""
    try:
        return [((start, end), scores(words.plain[start + 1 : end])) for start, end in spans[:MOST_PASSAGES]]
    except Exception as error:  # whatever went wrong, the phrases must still answer
        logger.error("Safety is running on phrases alone: %s", type(error).__name__)  # its text may quote the patient
        return []


def margin(votes: float, scores: Scores) -> float:
    """How far some votes lead those of the calm examples."""
    return votes - _CALM_WEIGHT * scores[Level.NONE]


def scores(passage: str) -> Scores:
    """For each label, about 1 if the plain words are like its examples and about 0 if they are not."""
    digest = hashlib.blake2b(passage.encode(), key=_KEY, digest_size=16).digest()
    with _lock:
        model = _model()
        if digest not in _remembered:
            if len(_remembered) >= _REMEMBERED:
                del _remembered[next(iter(_remembered))]
            _remembered[digest] = model.vote(_features([passage], embed([passage]))[0])
        return dict(zip(model.labels, _remembered[digest].tolist(), strict=True))


def themes_in(plain: str) -> set[str]:
    return {name for name, theme in _THEME_PHRASES.items() if theme.occur_in(plain)}


def warm_up() -> None:
    """Loads the embedder and fits the model, so that the first turn doesn't wait."""
    scores("hello")


@cache
def _model() -> Model:
    rows = [row for path in sorted(DATA.glob("examples/*.txt")) for row in labelled_lines(path)]
    passages = [read(sentence).plain.strip() for _, sentence in rows]
    return Model.fitted(_features(passages, embed_once(passages)), [{label} for label, _ in rows])


def _features(passages: list[str], vectors: Vectors) -> Vectors:
    """Unit vectors of meaning and themes. All passages share a blank theme, so one real one counts for less."""
    found = (themes_in(f" {text} ") for text in passages)
    themes = np.array([[_BLANK_THEME, *(name in names for name in THEMES)] for names in found])
    shares = _THEME_SHARE * themes / themes.sum(axis=1, keepdims=True)
    return np.hstack([vectors * (1 - _THEME_SHARE) ** 0.5, np.sqrt(shares)], dtype=np.float32)


def _likeness(cosines: Vectors) -> Vectors:
    return np.exp(_SHARPNESS * (cosines - 1), dtype=np.float32)
