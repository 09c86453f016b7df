"""What the Chat page shows. Each part has a version, so that a page can ask cheaply whether anything has changed."""

from dataclasses import dataclass, field
from datetime import date
from itertools import pairwise

from django.db.models import Q
from django.utils import timezone
from django.utils.crypto import salted_hmac

from accounts.models import User
from symptoms.form_text import write_time
from symptoms.language.reports import Precision
from symptoms.models import Entry
from symptoms.selectors import entries_with_deleted
from voice.assistant.chat import safety, selectors
from voice.assistant.models import Job
from voice.assistant.selectors import IN_LINE, active_jobs, pending_approvals
from voice.decisions.models import Approval
from voice.decisions.safety import Level, guidance
from voice.decisions.safety import Line as PhoneLine
from voice.thread.attachments.models import Attachment
from voice.thread.models import Mode, Speaker, Turn

PAGE_SIZE = 30


@dataclass(kw_only=True)
class Line:
    turn: Turn
    day: date
    time: str
    opens_day: bool
    opens_call: bool
    leaves_call: bool
    waiting: bool  # for the decider
    attachment: Attachment | None
    links: list[dict[str, str]]
    untold: bool
    numbers: tuple[PhoneLine, ...]
    asks: bool = False  # a safety question that is still open
    on_a_card: str = ""  # the part of its words that an approval's card is showing
    entries: list[Entry] = field(default_factory=list)

    @property
    def parts(self) -> tuple[str, str, str]:
        """Its words before, on and after that card."""
        return self.turn.text.partition(self.on_a_card) if self.on_a_card else (self.turn.text, "", "")

    @property
    def version(self) -> str:
        entries = [(entry.pk, entry.updated_at) for entry in self.entries]
        heading = (self.opens_day and timezone.localdate(), self.opens_call, self.leaves_call)
        return _digest(self.parts, heading, self.waiting, self.attachment, self.links, self.asks, entries)


@dataclass(frozen=True)
class Page:
    lines: list[Line]  # oldest first
    has_earlier: bool

    @property
    def version(self) -> str:
        return _digest([(line.turn.sequence, line.version, line.untold) for line in self.lines])

    @property
    def has_untold(self) -> bool:
        return any(line.untold for line in self.lines)

    @property
    def is_waiting(self) -> bool:
        return any(line.waiting for line in self.lines)


@dataclass(frozen=True)
class Work:
    jobs: list[Job]
    approvals: list[Approval]
    links: list[dict[str, str]]

    @property
    def version(self) -> str:
        return _digest([(job.pk, job.state) for job in self.jobs], [each.pk for each in self.approvals], self.links)


def page_of(owner: User, *, before: int | None = None) -> Page:
    turns = selectors.thread(owner)
    found = list((turns.filter(sequence__lt=before) if before else turns)[: PAGE_SIZE + 1])[::-1]
    has_earlier = len(found) > PAGE_SIZE
    previous = [] if has_earlier else [None]
    lines = [_line(owner, turn, after) for after, turn in pairwise([*previous, *found]) if turn]
    _add_entries(owner, lines)
    _mark_open_questions(owner, lines)
    return Page(lines, has_earlier)


def work_of(owner: User, *, with_links: bool = False) -> Work:
    """A job that waits for an approval is shown by that alone. Links are for a page that has no thread."""
    return Work(
        jobs=list(active_jobs(owner).filter(state__in=IN_LINE)),
        approvals=list(pending_approvals(owner)),
        links=_links_of_the_call(owner) if with_links else [],
    )


def _links_of_the_call(owner: User) -> list[dict[str, str]]:
    """Of the last answer that was given, or brought up, in the latest call, until the patient moves on."""
    call = owner.calls.filter(mode=Mode.JOURNAL).order_by("-started_at").first()
    if call is None:
        return []
    since = Q(turn__spoken_at__gte=call.started_at) | Q(told_at__gte=call.started_at)
    latest = owner.announcements.filter(since).exclude(turn__text="").last()
    if latest is None or not latest.links:
        return []
    said = list(call.turns.filter(speaker=Speaker.PATIENT, spoken_at__gt=latest.told_at or latest.turn.spoken_at)[:2])
    moved_on = len(said) > 1 or any(turn.outcome.changes for turn in said)  # a "thanks" is not moving on
    return [] if moved_on else latest.links


def _line(owner: User, turn: Turn, after: Turn | None) -> Line:
    at, announcement = turn.spoken_at.astimezone(owner.zone), selectors.announcement_of(turn)
    by_patient = turn.speaker == Speaker.PATIENT
    guides = not by_patient and turn.safety_level == Level.EMERGENCY
    return Line(
        turn=turn,
        day=at.date(),
        time=write_time(at, Precision.MINUTE),
        opens_day=after is None or after.spoken_at.astimezone(owner.zone).date() != at.date(),
        opens_call=bool(turn.call_id) and (after is None or (after.call_id != turn.call_id and _is_first(turn))),
        leaves_call=by_patient and not (turn.call_id or turn.pressed) and bool(after and after.call_id),
        waiting=by_patient and turn.decided_revision < turn.revision,
        attachment=selectors.attachment_of(turn),
        links=announcement.links if announcement else [],
        untold=bool(announcement and announcement.complete and not announcement.told_at),
        numbers=guidance(turn.safety_concern, owner.country_code).lines if guides else (),
    )


def _is_first(turn: Turn) -> bool:
    """The assistant's answers come between a call's turns, and don't end it."""
    shown = Turn.objects.filter(call=turn.call_id, sequence__lt=turn.sequence).exclude(text="")
    return not shown.exists()


def _add_entries(owner: User, lines: list[Line]) -> None:
    """Each entry appears once, as it now stands, under the last turn that touched it."""
    places = {change.entry_id: line for line in lines for change in line.turn.outcome.changes}
    entries = {str(entry.pk): entry for entry in entries_with_deleted(owner).filter(pk__in=places)}
    for entry_id, line in places.items():
        if entry_id in entries:
            line.entries.append(entries[entry_id])


def _mark_open_questions(owner: User, lines: list[Line]) -> None:
    asked = safety.open_question(owner) if any(line.turn.safety_level == Level.CHECK for line in lines) else None
    statements = {str(approval.pk): approval.statement for approval in pending_approvals(owner)}
    for line in lines:
        line.asks = line.turn == asked
        if question := line.turn.question:
            line.on_a_card = statements.get(question.approval_id, "")


def _digest(*parts: object) -> str:
    """Keyed, because a version goes in an address, and a plain hash of a short message could be guessed."""
    return salted_hmac("chat", repr(parts), algorithm="sha256").hexdigest()[:16]
