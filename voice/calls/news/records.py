"""The assistant's announcements, as a call reads them and records them as told."""

import re
from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone

from voice.assistant.desk.recent import moved_on
from voice.assistant.models import Announcement, Job
from voice.assistant.redaction import for_a_model
from voice.assistant.selectors import IN_LINE, untold
from voice.calls.news.desk import News
from voice.decisions.models import Approval
from voice.thread.models import Call, Mode, Speaker
from voice.thread.outcomes import Topic
from voice.thread.services import keep_alive

MOST_READ = 50  # at a time
MOST_CHARACTERS = 2_000
GAP_LAPSES = timedelta(minutes=10)
_SENTENCE_END = re.compile(r"(?<=[.?!])(?<!\bDr\.)(?<!\bSt\.)\s+")


def news_for(call: Call, *, now: datetime) -> tuple[list[News], list[int]]:
    """What is still worth saying, and the ids of what isn't."""
    announcements = list(untold(call.owner)[:MOST_READ])
    if announcements and not _is_where_the_patient_is(call):
        return [], []
    standing = [each for each in announcements if _stands(each, call, now)]
    return [_news(each, call) for each in standing], [each.pk for each in announcements if each not in standing]


@transaction.atomic
def keep_told(*, call: Call, announcement_id: int, sentences: int | None, told: bool) -> None:
    keep_alive(call=call)
    spoken = {} if sentences is None else {"sentences_spoken": sentences}
    call.owner.announcements.filter(pk=announcement_id).update(told_at=timezone.now() if told else None, **spoken)


def _is_where_the_patient_is(call: Call) -> bool:
    """Of calls on two devices, only the one last used speaks."""
    connected = call.owner.calls.filter(mode=Mode.JOURNAL, connected=True, ended_at=None)
    return connected.order_by("-active_at").values_list("pk", flat=True).first() == call.pk


def _stands(announcement: Announcement, call: Call, now: datetime) -> bool:
    job, turn = announcement.job, announcement.turn
    in_line, waited = job is not None and job.state in IN_LINE, turn.spoken_at < call.started_at
    if question := turn.question:
        later = call.owner.announcements.filter(pk__gt=announcement.pk)
        if question.topic != Topic.APPROVAL:
            said_since = call.owner.turns.filter(speaker=Speaker.PATIENT, sequence__gt=turn.sequence)
            overtaken = later.exists() or any(moved_on(each.outcome) for each in said_since[:MOST_READ])
            return now - turn.spoken_at < GAP_LAPSES and not overtaken
        asked_again = later.filter(turn__question_json__approval_id=question.approval_id)
        still_open = call.owner.approvals.filter(state=Approval.State.OPEN, expires_at__gt=now)
        return still_open.filter(pk=question.approval_id).exists() and not asked_again.exists()
    if announcement.kind == Announcement.Kind.STARTED:
        return in_line and not waited
    if not announcement.complete and job is not None and job.state in (Job.State.FAILED, Job.State.CANCELLED):
        return False
    return not (waited and announcement.sentences_spoken)  # an earlier call has mentioned it


def _news(announcement: Announcement, call: Call) -> News:
    turn = announcement.turn
    waited = turn.spoken_at < call.started_at
    return News(
        id=announcement.pk,
        sentences=tuple(_SENTENCE_END.split(for_a_model(turn.text, limit=MOST_CHARACTERS).strip())),
        spoken=announcement.sentences_spoken,
        complete=announcement.complete,
        job_id=str(announcement.job_id or ""),
        question=turn.question,
        corrects=announcement.kind == Announcement.Kind.CORRECTION,
        waiting_since=turn.spoken_at.astimezone(call.owner.zone).date() if waited else None,
    )
