"""Answers by likeness to the lines in data/examples.txt, for the words that no phrase foresaw."""

import logging
from functools import cache
from threading import Lock

from symptoms.language.embedder import embed, embed_once
from voice.calls.rehearsal.judging.files import DATA, load
from voice.calls.rehearsal.judging.rules import plain
from voice.decisions.safety.files import labelled_lines
from voice.decisions.safety.likeness import Model

logger = logging.getLogger(__name__)

THRESHOLDS = {label: float(value) for label, value in load("thresholds.yaml")["local"].items()}
_lock = Lock()


def examples() -> list[tuple[set[str], str]]:
    return [(set(labels.split()), plain(line)) for labels, line in labelled_lines(DATA / "examples.txt")]


def resembled(words: str) -> set[str]:
    """The labels whose votes reach their thresholds, or none if the embedder fails."""
    try:
        with _lock:
            model = _model()
        votes = dict(zip(model.labels, model.vote(embed([words])[0]), strict=True))
    except Exception as error:  # whatever went wrong, "stop" must still work
        logger.error("A rehearsal is judged on phrases alone: %s", type(error).__name__)  # its text may quote them
        return set()
    return {label for label, threshold in THRESHOLDS.items() if votes[label] >= threshold}


@cache
def _model() -> Model:
    rows = examples()
    return Model.fitted(embed_once([words for _, words in rows]), [labels for labels, _ in rows])
