"""Each patient's jobs run one at a time, in the order of their turns. The rows are the queue of record."""

from datetime import timedelta
from uuid import uuid4

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from accounts.locks import lock_person
from accounts.models import User
from voice.assistant.jobs import approving, cancelling, services
from voice.assistant.jobs.progress import progress_of
from voice.assistant.jobs.running import Attempt
from voice.assistant.models import Job
from voice.assistant.selectors import IN_LINE, active_jobs
from voice.thread.models import UNDECIDED

MOST_ATTEMPTS = 3
LOST_AFTER = timedelta(seconds=3)  # its message
ABANDONED_AFTER = timedelta(seconds=40)  # by its worker, which has written nothing for that long


def run_in_order(*, owner: User) -> bool:
    """Any number of workers may run this at once. True if the job in front is being done elsewhere: look again soon."""
    while job := _claim_next(owner):
        Attempt(job).run()
        if owner.jobs.filter(pk=job.pk, state=Job.State.WORKING, claim=None).exists():
            return True
    return False


def patients_with_stale_jobs() -> set[int]:
    now = timezone.now()
    stale = Q(claim=None, changed_at__lt=now - LOST_AFTER) | Q(changed_at__lt=now - ABANDONED_AFTER)
    return set(Job.objects.filter(stale, state__in=IN_LINE).order_by().values_list("owner_id", flat=True))


def lapse_unanswered() -> None:
    now = timezone.now()
    overdue = Job.objects.filter(Q(approval=None) | Q(approval__expires_at__lte=now), state=Job.State.ASKING)
    for found in overdue.select_related("owner"):
        with transaction.atomic():
            lock_person(found.owner)
            job = found.owner.jobs.filter(pk=found.pk).first()
            if job and not found.owner.turns.filter(UNDECIDED).exists():  # one of those may be a yes, said in time
                approving.lapse(job, now)


@transaction.atomic
def _claim_next(owner: User) -> Job | None:
    lock_person(owner)
    in_line = active_jobs(owner).filter(state__in=IN_LINE)
    # One that comes back from an approval waits for the one that has begun meanwhile.
    while job := in_line.filter(state=Job.State.WORKING).first() or in_line.first():
        if job.claim and job.changed_at > timezone.now() - ABANDONED_AFTER:
            return None
        if job.attempts >= MOST_ATTEMPTS:
            cancelling.stop(job)
            services.end(job, Job.State.FAILED, approving.apology(job, None))
            continue
        if not progress_of(job).started:
            services.close_draft(job)
            services.move(job, Job.State.WORKING)
        job.claim, job.attempts, job.changed_at = uuid4(), job.attempts + 1, timezone.now()
        job.save(update_fields=["claim", "attempts", "changed_at"])
        return job
    return None
