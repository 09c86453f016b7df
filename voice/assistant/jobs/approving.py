"""Asking for an approval, and acting on its answer. Only the desk and the buttons call `settle`."""

import logging
from datetime import datetime
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db import InterfaceError, OperationalError, transaction
from django.utils import timezone

from accounts.locks import lock_person
from accounts.models import User
from symptoms.language.requests.regimens import ListChange
from symptoms.medicines.services import apply_change
from voice.assistant.announcing import announce
from voice.assistant.jobs import lines, services
from voice.assistant.jobs.buttons import pressing
from voice.assistant.jobs.progress import note, note_write, progress_of
from voice.assistant.models import Announcement, Job
from voice.assistant.results import Answer, NeedsApproval, ToolFailed
from voice.assistant.tools.dispatch import carry_out
from voice.decisions import approvals
from voice.decisions.context import WRITTEN
from voice.decisions.errands.runner import CHANGE_THE_LIST, CHANGES
from voice.decisions.models import Approval
from voice.engines.dialogue import describe, errands
from voice.thread.models import OUTCOME, Turn
from voice.thread.outcomes import Errands, Outcome, Question, Topic

logger = logging.getLogger(__name__)

MOST_ASKED = 3  # times, for one approval


@transaction.atomic
def answer_approval(*, owner: User, approval_id: UUID | str, yes: bool) -> bool:
    """For the Yes and No buttons. False, having done nothing, if it is already answered or isn't theirs."""
    lock_person(owner)
    approval = owner.approvals.filter(pk=approval_id, state=Approval.State.OPEN).first()
    key = f"pressed:approval:{approval_id}"
    if approval is None or owner.turns.filter(call=None, key=key).exists():
        return False
    with pressing(owner=owner, key=key, label="Yes" if yes else "No") as turn:
        if job := job_of(approval):
            settle(job, approval, turn=turn, yes=yes)
        else:
            text, done = settle_list_change(approval, turn=turn, yes=yes)
            kind = Announcement.Kind.RESULT if done else Announcement.Kind.CORRECTION
            announce(owner=owner, job=None, key=f"{WRITTEN}{approval.pk}", kind=kind, text=text)
            turn.outcome_json = OUTCOME.dump_python(Outcome(errands=Errands(done=done)), mode="json")  # for "undo"
            turn.save(update_fields=["outcome_json"])
    return True


def job_of(approval: Approval) -> Job | None:
    """None for a change to the medicine list that the decider read."""
    return approval.owner.jobs.filter(approval=approval).first()


def closing_question(approval: Approval) -> str:
    return errands.APPROVAL_QUESTION if approval.action == CHANGE_THE_LIST else lines.GO_AHEAD


def propose(job: Job, needed: NeedsApproval) -> None:
    job.approval = approvals.propose(
        owner=job.owner,
        action=needed.action,
        arguments=needed.arguments,
        statement=needed.statement,
        now=timezone.now(),
        turn=job.turn,
    )
    job.attempts = 0
    job.save(update_fields=["approval", "attempts"])
    services.move(job, Job.State.ASKING)
    ask(job, job.approval)


def ask(job: Job, approval: Approval, *, lead: str = "") -> None:
    question = Question(Topic.APPROVAL, approval_id=str(approval.pk))
    text = services.join(lead, approval.statement, closing_question(approval))
    services.say(job, Announcement.Kind.QUESTION, text, question=question)


def ask_again(job: Job, approval: Approval, *, lead: str = "") -> None:
    drop_question(job)
    ask(job, approval, lead=lead)


def times_asked(approval: Approval) -> int:
    return approval.owner.announcements.filter(turn__question_json__approval_id=str(approval.pk)).count()


def drop_question(job: Job) -> None:
    """It has been answered, or no longer stands, so no call should ask it."""
    job.announcements.filter(kind=Announcement.Kind.QUESTION, told_at=None).update(told_at=timezone.now())


def settle(job: Job, approval: Approval, *, turn: Turn, yes: bool) -> None:
    drop_question(job)
    granted = _granted(approval, turn, yes=yes)
    if granted is None:
        _go_on(job, Job.State.CANCELLED, Answer(text=lines.EXPIRED if yes else lines.DECLINED))
        return
    try:
        answer = carry_out(granted.action, granted.arguments, services.scope_of(job, now=turn.spoken_at))
    except (OperationalError, InterfaceError):
        raise
    except Exception as error:
        services.end(job, Job.State.FAILED, apology(job, error))
        return
    note_write(job, str(granted.pk), answer)
    if granted.action == CHANGE_THE_LIST:
        note(job, list_changes=(*progress_of(job).list_changes, *CHANGES.validate_python(granted.arguments)))
    _go_on(job, Job.State.DONE, answer)


def settle_list_change(approval: Approval, *, turn: Turn, yes: bool) -> tuple[str, tuple[ListChange, ...]]:
    """One that has no job. Returns what to say, and what was done."""
    approval.owner.announcements.filter(turn__question_json__approval_id=str(approval.pk), told_at=None).update(
        told_at=timezone.now()
    )
    granted = _granted(approval, turn, yes=yes)
    if granted is None:
        return lines.EXPIRED if yes else lines.DECLINED, ()
    changes = tuple(CHANGES.validate_python(granted.arguments))
    try:
        with transaction.atomic():
            for change in changes:
                apply_change(owner=approval.owner, change=change)
    except ValidationError:
        return lines.LIST_MOVED_ON, ()
    now = turn.spoken_at.astimezone(approval.owner.zone)
    return lines.LIST_UPDATED.format(what=describe.listed([errands.summary(each, now) for each in changes])), changes


def lapse(job: Job, now: datetime) -> None:
    """Ends a job whose question went unanswered."""
    if job.state != Job.State.ASKING or (job.approval and job.approval.expires_at > now):
        return
    if job.approval:
        approvals.close(owner=job.owner, approval_id=str(job.approval.pk))
    drop_question(job)
    services.end(job, Job.State.CANCELLED, lines.UNANSWERED.format(what=services.name_of(job)))


def apology(job: Job, error: Exception | None) -> str:
    """Only a ToolFailed has words for the patient."""
    if error and not isinstance(error, ToolFailed):
        logger.error("Job %s failed", job.pk, exc_info=error)
    cause = str(error) if isinstance(error, ToolFailed) else lines.FAILED.format(what=services.name_of(job))
    if "changed" in cause:
        return cause
    return services.join(cause, lines.NOTHING_ELSE_CHANGED if progress_of(job).written else lines.NOTHING_CHANGED)


def _granted(approval: Approval, turn: Turn, *, yes: bool) -> Approval | None:
    owner, pk = approval.owner, str(approval.pk)
    granted = approvals.grant(owner=owner, approval_id=pk, now=turn.spoken_at, turn=turn) if yes else None
    approvals.close(owner=owner, approval_id=pk, turn=turn)
    return granted


def _go_on(job: Job, state: Job.State, answer: Answer) -> None:
    """The answer was about one step. Any after it go back in line."""
    kind = Announcement.Kind.RESULT if state == Job.State.DONE else Announcement.Kind.CORRECTION
    services.say(job, kind, answer.text, about=[answer])
    if progress_of(job).to_do:
        services.move(job, Job.State.QUEUED)
        services.wake(job.owner)
    else:
        services.move(job, state)
