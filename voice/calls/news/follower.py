"""Reads the assistant's side of things for one connection. A nudge only says when to look, so none is relied on."""

from dataclasses import dataclass
from datetime import datetime

from voice.assistant.redaction import for_a_model
from voice.assistant.selectors import IN_LINE, active_jobs
from voice.calls.news.desk import Desk
from voice.calls.news.onlooker import MOST_CHARACTERS, Onlooker
from voice.calls.news.records import news_for
from voice.decisions.models import Approval
from voice.engines.interface import Backdrop
from voice.thread.models import Call

MOST_JOBS = 20
RECENT_ANNOUNCEMENTS = 3


@dataclass(frozen=True)
class Sighting:
    desk: Desk  # for the state machine
    backdrop: Backdrop  # for the engine
    entry_ids: list[str]  # for the page: those that a job has changed


class Follower:
    def __init__(self, call: Call) -> None:
        self._call, self._owner = call, call.owner
        self._onlooker = Onlooker(call)

    def look(self, now: datetime) -> Sighting:
        now = now.astimezone(self._owner.zone)
        entries = self._onlooker.changed_entries(now)
        edited = frozenset(str(entry.pk) for entry in entries)
        desk, jobs, approvals = _read(self._call, now, edited)
        happened = (
            *self._onlooker.messages(),
            *self._onlooker.of_entries(entries, now),
            *self._onlooker.unspoken_results(),
        )
        backdrop = Backdrop(jobs=jobs, approvals=approvals, happened=happened, edited=edited)
        return Sighting(desk, backdrop, sorted(edited & self._announced()) if edited else [])

    def _announced(self) -> set[str]:
        latest = self._owner.announcements.reverse().values_list("entry_ids", flat=True)[:RECENT_ANNOUNCEMENTS]
        return {entry_id for entry_ids in latest for entry_id in entry_ids}


def desk_of(call: Call, now: datetime) -> Desk:
    return _read(call, now, frozenset())[0]


def _read(call: Call, now: datetime, edited: frozenset[str]) -> tuple[Desk, tuple[str, ...], tuple[str, ...]]:
    # Jobs first: one that is seen to be over has its announcement among those read next.
    jobs = list(active_jobs(call.owner).only("owner", "title", "state")[:MOST_JOBS])
    news, stale = news_for(call, now=now)
    approvals = list(call.owner.approvals.filter(expires_at__gt=now).defer("arguments").order_by("expires_at"))
    desk = Desk(
        news=tuple(news),
        stale=tuple(stale),
        working_on=frozenset(str(job.pk) for job in jobs if job.state in IN_LINE),
        settled=edited | {str(each.pk) for each in approvals if each.state != Approval.State.OPEN},
    )
    return (
        desk,
        tuple(f"{job.title}: {job.state}" for job in jobs),
        tuple(
            for_a_model(each.statement, limit=MOST_CHARACTERS)
            for each in approvals
            if each.state == Approval.State.OPEN
        ),
    )
