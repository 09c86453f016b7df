"""Answers by likeness to the lines in data/examples.txt, for the words that no phrase foresaw."""

import logging
import zlib
from functools import cache
from itertools import pairwise
from threading import Lock

import numpy as np

from symptoms.language.embedder import Vectors, embed, embed_once
from voice.calls.rehearsal.judging.files import DATA, load
from voice.calls.rehearsal.judging.rules import plain, rules_met
from voice.decisions.safety.files import labelled_lines
from voice.decisions.safety.likeness import Model

logger = logging.getLogger(__name__)

THRESHOLDS = {label: float(value) for label, value in load("thresholds.yaml")["local"].items()}

# The embedder knows what a line is about. Who it is for shows in its small words, so those have a share too.
_MEANING_SHARE, _WORDING_SHARE, _RULES_SHARE = 0.5, 0.3, 0.2
_WORDING_SLOTS = 1024
_BLANK_RULE = 1.5  # which every line meets, so that one real rule counts for less
_lock = Lock()


def resembled(words: str, *, met: set[str]) -> set[str]:
    """The labels whose votes reach their thresholds, or none if the embedder fails."""
    try:
        with _lock:
            model = _model()
        votes = dict(zip(model.labels, model.vote(_features(words, embed([words])[0], met)), strict=True))
    except Exception as error:  # whatever went wrong, "stop" must still work
        logger.error("A rehearsal is judged on phrases alone: %s", type(error).__name__)  # its text may quote them
        return set()
    return {label for label, threshold in THRESHOLDS.items() if votes[label] >= threshold}


def examples() -> tuple[Vectors, list[set[str]]]:
    """The features of each example line, and its labels."""
    rows = list(labelled_lines(DATA / "examples.txt"))
    lines = [plain(line) for _, line in rows]
    features = [_features(line, vector, rules_met(line)) for line, vector in zip(lines, embed_once(lines), strict=True)]
    return np.array(features), [set(labels.split()) for labels, _ in rows]


@cache
def _model() -> Model:
    return Model.fitted(*examples())


def _features(words: str, meaning: Vectors, met: set[str]) -> Vectors:
    tokens = words.split()
    wording = np.zeros(_WORDING_SLOTS)
    for gram in (*tokens, *map(" ".join, pairwise(["START", *tokens]))):
        wording[zlib.crc32(gram.encode()) % _WORDING_SLOTS] = 1
    rules = np.array([_BLANK_RULE, *(label in met for label in THRESHOLDS)])
    parts: list[tuple[np.ndarray, float]] = [
        (meaning, _MEANING_SHARE),
        (wording, _WORDING_SHARE),
        (rules, _RULES_SHARE),
    ]
    return np.hstack([part / np.linalg.norm(part) * share**0.5 for part, share in parts], dtype=np.float32)
