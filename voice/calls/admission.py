"""How many spoken calls this process holds. Past that a caller types, so that the calls under way keep their pace."""

from collections.abc import Callable
from enum import Enum
from fractions import Fraction
from time import monotonic
from uuid import UUID

from django.conf import settings

RESERVE = Fraction(1, 4)  # over the limit, for calls under way that reconnect or lose GPT-Live
RETURN_WITHIN = 60.0  # seconds
UNCROWDED = 4  # calls
MOST_CROWDING = 30


class Kind(Enum):
    LOCAL = "local"
    RELAYED = "relayed"

    @property
    def share(self) -> Fraction:
        """Of the process, which holds any mix that adds up to one."""
        return Fraction(1, settings.MAX_LOCAL_CALLS if self is Kind.LOCAL else settings.MAX_RELAYED_CALLS)


class Room:
    """Used only from the event loop."""

    def __init__(self, clock: Callable[[], float] = monotonic) -> None:
        self._clock = clock
        self._taken: dict[Place, Kind] = {}
        self._left_at: dict[UUID, float] = {}

    @property
    def crowding(self) -> float:
        """How much less often calls should poll, so that the fuller the process, the less of it they do together."""
        return min(max(1, len(self._taken) / UNCROWDED) ** 2, MOST_CROWDING)

    def admit(self, place: "Place", kind: Kind) -> bool:
        # A connection that has been replaced may not know it yet, so each call counts once.
        shares = {each.call_id: held.share for each, held in self._taken.items()}
        own = shares.pop(place.call_id, 0)
        under_way = own or self._clock() < self._left_at.get(place.call_id, float("-inf")) + RETURN_WITHIN
        fits = kind.share <= own or sum(shares.values()) + kind.share <= 1 + (RESERVE if under_way else 0)
        if fits:
            self._taken[place] = kind
        else:
            self._taken.pop(place, None)
        return fits

    def release(self, place: "Place") -> None:
        if self._taken.pop(place, None):
            now = self._clock()
            self._left_at = {call: at for call, at in self._left_at.items() if now < at + RETURN_WITHIN}
            self._left_at[place.call_id] = now


class Place:
    """One connection's. It takes no room until there is sound, one way or the other.

    A refusal lasts as long as the connection. To relent would be to catch half a sentence, perhaps without its "no".
    """

    def __init__(self, room: Room, call_id: UUID) -> None:
        self.call_id = call_id
        self.held = self.closed = False
        self._room = room

    def take(self, kind: Kind) -> bool:
        """Or changes it for one of that kind."""
        self.held = not self.closed and self._room.admit(self, kind)
        self.closed = not self.held
        return self.held

    def leave(self) -> None:
        self._room.release(self)
        self.held, self.closed = False, True


ROOM = Room()
