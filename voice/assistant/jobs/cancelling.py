"""Stopping a job, and putting back what one has done."""

from uuid import UUID

from django.db import transaction

from accounts.locks import lock_person
from accounts.models import User
from symptoms.medicines.services import take_back_change
from symptoms.models import Entry
from symptoms.services import change_entry, report_values, restore_entry
from voice.assistant.jobs import lines, services
from voice.assistant.jobs.buttons import pressing
from voice.assistant.jobs.progress import note, progress_of
from voice.assistant.models import Announcement, Job
from voice.assistant.results import Answer
from voice.assistant.selectors import ACTIVE
from voice.assistant.steps import Summary
from voice.assistant.tools.dispatch import abandon
from voice.decisions import approvals


@transaction.atomic
def cancel_job(*, owner: User, job_id: UUID | str) -> bool:
    """For the Cancel button. False, having done nothing, if it was pressed before or the job isn't theirs."""
    lock_person(owner)
    job, key = owner.jobs.filter(pk=job_id).first(), f"pressed:cancel:{job_id}"
    if job is None or job.state == Job.State.CANCELLED or owner.turns.filter(call=None, key=key).exists():
        return False
    with pressing(owner=owner, key=key, label="Cancel"):
        cancel(job)
    return True


def cancel(job: Job) -> None:
    """It says how that went, and so whether it was too late."""
    progress, what = progress_of(job), services.name_of(job)
    if is_open(job):
        stop(job)
        text = lines.REST_CANCELLED if progress.written else lines.CANCELLED.format(what=what)
        services.end(job, Job.State.CANCELLED, text)
    elif job.state != Job.State.DONE:
        services.say(job, Announcement.Kind.CORRECTION, lines.ALREADY_STOPPED)
    elif has_done_something(job):
        text = services.join(lines.TOO_LATE.format(what=what), lines.WAYS_BACK.get(services.tool_of(job), ""))
        services.say(job, Announcement.Kind.CORRECTION, text)
    else:
        services.hush(job)
        services.say(job, Announcement.Kind.CORRECTION, lines.ONLY_READ)


def withdraw(job: Job) -> None:
    """The patient was still speaking, and meant something else. Only what can't be put back is still told."""
    if not progress_of(job).written or take_back(job):
        services.hush(job)
    if is_open(job):
        stop(job)
    if writes := progress_of(job).unannounced:
        services.say(job, Announcement.Kind.RESULT, services.join(*(each.text for each in writes)), about=writes)
    services.move(job, Job.State.CANCELLED)
    services.wake(job.owner)


def undo(job: Job, *, words: str) -> None:
    """As `cancel`, except that a job that is done is put back if it can be. `words` are said if it is."""
    if is_open(job) or not take_back(job):
        cancel(job)
        return
    services.hush(job)
    restored = tuple(pk for answer in progress_of(job).written.values() for pk in answer.entry_ids)
    services.say(job, Announcement.Kind.CORRECTION, words, about=[Answer(text="", entry_ids=restored)])
    services.move(job, Job.State.CANCELLED)


def is_open(job: Job) -> bool:
    """Including one that has asked what was meant."""
    return job.state in ACTIVE or (job.state == Job.State.DONE and progress_of(job).gap is not None)


def has_done_something(job: Job) -> bool:
    progress = progress_of(job)
    return bool(progress.written) or any(isinstance(step, Summary) for step in progress.resolved)


def stop(job: Job) -> None:
    progress = progress_of(job)
    if progress.started and progress.to_do:
        abandon(progress.to_do[0], services.scope_of(job, progress.to_do[0]))
    if job.approval_id:
        approvals.close(owner=job.owner, approval_id=str(job.approval_id))
    results = job.announcements.filter(kind=Announcement.Kind.RESULT, told_at=None)
    owed = list(results.values_list("pk", flat=True)) if progress.written else []
    services.hush(job)
    job.announcements.filter(pk__in=owed).update(told_at=None)


def take_back(job: Job) -> bool:
    """All of what it changed, or none: entries and the medicine list can be put back, if untouched since."""
    progress = progress_of(job)
    if progress.taken_back or not progress.written:
        return False
    with transaction.atomic():
        lists = [take_back_change(owner=job.owner, change=change) for change in reversed(progress.list_changes)]
        entries = [_put_back(job, answer) for answer in reversed(progress.written.values())]
        if not all(lists) or entries.count(False) > bool(lists):  # a change to the list names no entry
            transaction.set_rollback(True)
            return False
    note(job, taken_back=True, announced=tuple(progress.written))
    return True


def _put_back(job: Job, answer: Answer) -> bool:
    deleted = list(Entry.with_deleted.filter(owner=job.owner, pk__in=answer.entry_ids).exclude(deleted_at=None))
    before = {str(report.entry_id): report for report in answer.before}
    corrected = list(job.owner.entries.filter(pk__in=before, updated_at__lte=job.changed_at))
    if not answer.entry_ids or len(corrected if before else deleted) != len(answer.entry_ids):
        return False
    for entry in deleted:
        restore_entry(entry=entry)
    for entry in corrected:
        change_entry(entry=entry, changes=report_values(before[str(entry.pk)]))
    return True
