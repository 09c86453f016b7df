"""Following a call from the database, for a tab that only shows it."""

import logging
import uuid
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import timedelta
from time import monotonic
from typing import Protocol

from django.core.cache import cache
from django.utils import timezone

from voice.calls import base_session, handover, protocol, snapshot
from voice.calls.base_session import Page
from voice.calls.database import in_database
from voice.calls.forgetting import Forgetting
from voice.calls.protocol import Close, Message
from voice.thread.models import Call, Speaker, Turn
from voice.thread.services import CallEnded

logger = logging.getLogger(__name__)

MOST_WATCHERS = 4  # for each patient
FOLLOWED_TURNS = 12  # that may yet be revised
FOLLOWED_ENTRIES = 24  # that may yet be edited, or undone
LAST_DECISION_WAIT = timedelta(seconds=10)
# Seconds.
POLL = 0.5  # Juno's replies and safety notices come with no nudge
SEAT_LEASE = 20


class Viewpoint(Protocol):
    snapshot: Message
    over: bool

    def news(self) -> list[Message]: ...


class View:
    """What one watcher has been shown. It holds a fixed amount, however long the call."""

    def __init__(self, call: Call) -> None:
        # Read before the snapshot, so that a change in between is sent twice instead of never.
        self._call, self._forgetting = call, Forgetting(call)
        self._follow(_latest_turns(call))
        self.snapshot = snapshot.snapshot_of(call)
        self._safety = snapshot.safety_of(call)
        self._entries = {entry["id"]: {"type": "entry", "entry": entry} for entry in self.snapshot["entries"]}
        self.over = False

    def news(self) -> list[Message]:
        call = self._call.owner.calls.get(pk=self._call.pk)
        forgotten = [snapshot.after_forgetting(call)] if self._forgetting.has_happened() else []
        # When turns are deleted, their sequence numbers are used again.
        turns = _latest_turns(call) if forgotten else list(call.turns.filter(sequence__gte=self._first_followed))
        entries = self._entries_after(turns)
        news = [
            *(_caption(turn) for turn in turns if turn.revision != self._revisions.get(turn.key)),
            *(message for pk, message in entries.items() if message != self._entries.get(pk)),
            *([{"type": "safety", **safety}] if (safety := snapshot.safety_of(call)) != self._safety else []),
            *forgotten,
        ]
        waiting = [turn for turn in turns if turn.speaker == Speaker.PATIENT and turn.decided_revision < turn.revision]
        still_open = len(turns) - turns.index(waiting[0]) if waiting else 0
        self._follow(turns[-max(FOLLOWED_TURNS, still_open) :])
        self._entries, self._safety = dict(list(entries.items())[-FOLLOWED_ENTRIES:]), safety
        if call.ended_at:
            self.over = not waiting or timezone.now() > call.ended_at + LAST_DECISION_WAIT
        return news

    def _follow(self, turns: list[Turn]) -> None:
        self._first_followed = turns[0].sequence if turns else 0
        self._revisions = {turn.key: turn.revision for turn in turns}
        self._decided = {turn.key: turn.decided_revision for turn in turns}

    def _entries_after(self, turns: list[Turn]) -> dict[str, Message]:
        decided = [turn for turn in turns if turn.decided_revision != self._decided.get(turn.key, 0)]
        changed = [change.entry_id for turn in decided for change in turn.outcome.changes]
        ids = list(dict.fromkeys([*self._entries, *changed]))
        return dict(zip(ids, snapshot.entry_messages(self._call, ids), strict=True))


class Seat:
    """A place among a patient's watchers. It is leased in the shared cache, so a dead server's seats come free."""

    def __init__(self, call: Call) -> None:
        self._keys = [f"watcher:{call.owner_id}:{number}" for number in range(MOST_WATCHERS)]
        self._holder = uuid.uuid4().hex

    def hold(self) -> bool:
        """Takes a seat, or renews the lease. False when there is none."""
        renewed = any(cache.touch(key, SEAT_LEASE) for key in self._held())
        return renewed or any(cache.add(key, self._holder, SEAT_LEASE) for key in self._keys)

    def leave(self) -> None:
        for key in self._held():
            cache.delete(key)

    def _held(self) -> list[str]:
        return [key for key, holder in cache.get_many(self._keys).items() if holder == self._holder]


async def watch(
    call: Call, page: Page, *, signed_in: Callable[[], Awaitable[bool]], view_of: Callable[[Call], Viewpoint] = View
) -> None:
    """Shows the call until it ends, or until this is cancelled. It writes nothing to the call."""
    seat, code = Seat(call), Close.TRY_AGAIN
    try:
        if await in_database(seat.hold):
            code = await _show(call, await in_database(view_of, call), page, seat, signed_in)
        else:
            code = Close.TOO_MANY_WATCHERS
    except CallEnded:
        code = Close.ALREADY_ENDED
    except Exception:
        logger.exception("Could not watch call %s", call.pk)
    finally:
        with suppress(Exception):  # its lease will run out
            await in_database(seat.leave)
    await page.hang_up(code)


async def _show(call: Call, view: Viewpoint, page: Page, seat: Seat, signed_in: Callable[[], Awaitable[bool]]) -> Close:
    await page.deliver(view.snapshot)
    checked_at = monotonic()
    async with handover.changes(call, at_least_every=POLL) as changed:
        while not view.over:
            await changed()
            if monotonic() > checked_at + base_session.RECHECK_ACCESS:
                checked_at = monotonic()
                if not await signed_in():
                    return Close.SIGNED_OUT
                if not await _still_seated(seat):
                    return Close.TOO_MANY_WATCHERS
            for message in await in_database(view.news):
                await page.deliver(message)
    return Close.ENDED


async def _still_seated(seat: Seat) -> bool:
    with suppress(Exception):  # while Redis is away, those who are watching go on
        return await in_database(seat.hold)
    return True


def _latest_turns(call: Call) -> list[Turn]:
    return list(call.turns.reverse()[:FOLLOWED_TURNS])[::-1]


def _caption(turn: Turn) -> Message:
    return protocol.caption(turn.key, turn.speaker, turn.text, final=True)
