"""A text's meaning, as a vector small enough to store with it."""

import numpy as np

from symptoms.language.embedder import MODEL, Vectors, embed

# Change the last part whenever text is embedded differently, so that stored vectors are made again.
EMBEDDER = f"{MODEL.repo}@{MODEL.revision[:8]}/int8"


def meaning_of(text: str) -> Vectors:
    return embed([text])[0]


def vector_of(text: str) -> bytes:
    """One signed byte per dimension. Only its direction counts."""
    meaning = meaning_of(text)
    return np.rint(meaning * (127 / np.abs(meaning).max())).astype(np.int8).tobytes()
