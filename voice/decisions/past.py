"""The thread before a turn, in each of the ways that it is looked back on."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import count

from django.db.models import Q

from voice.thread.models import Speaker, Turn

LAPSES_AFTER = timedelta(minutes=30)  # a question, outside a call
MESSAGES_REACH_BACK = timedelta(hours=12)  # for "undo that"
FIRST_READ = 10  # turns, which is as far as a plain turn looks


class Past:
    """Every view is newest first. A row is read once, when a view first gets to it, so make a new one under a lock."""

    def __init__(self, turn: Turn) -> None:
        self._turn = turn
        self._since = turn.call.started_at - LAPSES_AFTER if turn.call else turn.spoken_at - MESSAGES_REACH_BACK
        self._read: list[Turn] = []
        self._read_all = False

    def alongside(self) -> Iterator[Turn]:
        """Those of its call, with the buttons pressed during it, or else the day's messages."""
        call = self._turn.call
        for each in self._turns():
            pressed_during_it = call and not each.call_id and each.pressed and each.spoken_at >= call.started_at
            if each.call_id == self._turn.call_id or pressed_during_it:
                yield each

    def said_alongside(self) -> Iterator[Turn]:
        return filter(_is_the_patients, self.alongside())

    def said_since(self, moment: datetime) -> Iterator[Turn]:
        """In any call or message. It sees at least as far back as a question takes to lapse."""
        return (each for each in self._turns() if _is_the_patients(each) and each.spoken_at >= moment)

    def within_reach(self) -> Iterator[Turn]:
        """The patient's turns that "it" and "undo that" can mean. None is skipped for an older one.

        A message reaches into calls, and a call into the messages that led up to it, but not into another call.
        """
        call_id, another_call_since = self._turn.call_id, False
        for each in filter(_is_the_patients, self._turns()):
            if not call_id or each.call_id == call_id:
                yield each
            elif each.spoken_at >= self._since:
                another_call_since = another_call_since or each.call_id is not None
                if not another_call_since:
                    yield each

    def _turns(self) -> Iterator[Turn]:
        for place in count():
            if place == len(self._read) and not self._read_further():
                return
            yield self._read[place]

    def _read_further(self) -> bool:
        if self._read_all:
            return False
        turn, wanted = self._turn, FIRST_READ + len(self._read)
        near = Q(spoken_at__gte=min(self._since, turn.spoken_at - LAPSES_AFTER))
        turns = turn.owner.turns.filter(
            near | Q(call=turn.call_id) if turn.call_id else near,
            sequence__lt=(self._read[-1] if self._read else turn).sequence,
            about_the_voice=False,
        )
        found = list(turns.order_by("-sequence")[:wanted])
        self._read += found
        self._read_all = len(found) < wanted
        return bool(found)


def _is_the_patients(turn: Turn) -> bool:
    return turn.speaker == Speaker.PATIENT
