"""What the assistant has in hand for one patient."""

from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import User
from voice.assistant.models import Announcement, Job
from voice.decisions.models import Approval

IN_LINE = (Job.State.QUEUED, Job.State.WORKING)
ACTIVE = (*IN_LINE, Job.State.ASKING)


def active_jobs(owner: User) -> QuerySet[Job]:
    """Oldest first, including those that wait for an approval."""
    return owner.jobs.filter(state__in=ACTIVE).order_by("turn__sequence", "revision")


def pending_approvals(owner: User) -> QuerySet[Approval]:
    """Oldest first. Those for the medicine list are among them, and may have no job."""
    return owner.approvals.filter(state=Approval.State.OPEN, expires_at__gt=timezone.now()).order_by("expires_at")


def untold(owner: User) -> QuerySet[Announcement]:
    """What a call should still say, oldest first. Forgetting may have left one without words."""
    return owner.announcements.filter(told_at=None).exclude(turn__text="").select_related("turn", "job")
