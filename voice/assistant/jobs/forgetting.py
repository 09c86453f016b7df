"""When a patient has their words forgotten, what the assistant made of them goes too."""

from django.db.models import QuerySet

from voice.assistant.jobs import cancelling, services
from voice.assistant.models import Announcement, Job
from voice.assistant.selectors import ACTIVE
from voice.thread.models import Turn


def forget_requests(turns: QuerySet[Turn]) -> None:
    """In the transaction that erases or deletes those turns. What a job has already changed stays changed."""
    for job in Job.objects.filter(turn__in=turns).select_related("owner"):
        owner = job.owner
        if job.state in ACTIVE:
            cancelling.stop(job)
            services.wake(owner)
        for announcement in job.announcements.all():
            owner.turns.filter(key__regex=rf"^{Announcement.SPOKEN}{announcement.pk}(\D|$)").update(text="")
        owner.turns.filter(announcement__job=job).update(text="", question_json=None)
        # Later requests kept a copy of this one's steps, for a follow-up.
        owner.jobs.filter(asked_at__gte=job.asked_at).exclude(state__in=ACTIVE).update(frozen_json={})
        job.turn.approvals_asked.all().delete()
        job.delete()
