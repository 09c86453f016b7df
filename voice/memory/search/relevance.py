"""Which hits matter: the local decider's judgement."""

from collections.abc import Mapping, Sequence

from voice.memory.search.index import Hit, Id


def answers(question: str, hits: Sequence[Hit], texts: Mapping[Id, str]) -> list[Hit]:
    """The hits that answer a direct question, best first."""
    return [hit for hit in hits if hit.similarity >= 0.55]


def bears_on(turn_text: str, hits: Sequence[Hit], texts: Mapping[Id, str]) -> list[Hit]:
    """The few hits that matter for the reply to an ordinary turn."""
    return [hit for hit in hits if 0.5 <= hit.similarity < 0.85][:3]
