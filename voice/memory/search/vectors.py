"""A text's meaning, as a vector small enough to store with it."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from symptoms.language.embedder import MODEL, Vectors, embed

# Change the last part whenever text is embedded differently, so that stored vectors are made again.
EMBEDDER = f"{MODEL.repo}@{MODEL.revision[:8]}/int8"
BLOCK = 256  # rows widened at a time: they stay in the cache, and are too few for BLAS to start threads

Embed = Callable[[str], Vectors]  # `meaning_of`, or one that remembers it for a while


def meaning_of(text: str) -> Vectors:
    return embed([text])[0]


def vector_of(text: str, embed: Embed = meaning_of) -> bytes:
    return packed(embed(text))


def packed(meaning: Vectors) -> bytes:
    """One signed byte per dimension. Only its direction counts."""
    return np.rint(meaning * (127 / np.abs(meaning).max())).astype(np.int8).tobytes()


def similarities(stored: NDArray[np.int8], meaning: Vectors) -> Vectors:
    """Each row's cosine with a meaning, times the row's length."""
    found = np.empty(len(stored), np.float32)
    for start in range(0, len(stored), BLOCK):
        np.matmul(stored[start : start + BLOCK].astype(np.float32), meaning, out=found[start : start + BLOCK])
    return found


def unit(vector: NDArray[np.int8]) -> Vectors:
    """Of length one, or all zeros for a document without a vector."""
    wide = vector.astype(np.float32)
    return wide / np.float32(np.linalg.norm(wide) or 1)
