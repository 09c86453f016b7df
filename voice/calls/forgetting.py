"""Noticing that the patient has had something forgotten, which a page or a model may still hold."""

from voice.memory.services import memory_of
from voice.thread.models import Call


class Forgetting:
    """Make it before the snapshot is read, so that nothing is forgotten unnoticed in between."""

    def __init__(self, call: Call) -> None:
        self._call = call
        self._generation = memory_of(call.owner).generation

    def has_happened(self) -> bool:
        """Since this was last asked."""
        before, self._generation = self._generation, memory_of(self._call.owner).generation
        return before != self._generation
