"""What can happen to a rehearsal, besides what can happen to any call."""

from dataclasses import dataclass

from voice.calls import events
from voice.calls.rehearsal.troupe import TroupeEvent


@dataclass(frozen=True)
class FactFound:
    """The answer to `LookUp`. Its text is empty if the words asked for no fact."""

    key: str
    text: str


Event = events.Event | TroupeEvent | FactFound
