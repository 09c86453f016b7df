import uuid

from django.conf import settings
from django.db import models
from django.utils import timezone

from voice.decisions.models import Approval
from voice.thread.models import Turn


class Job(models.Model):
    """One request. The row is the queue of record; Celery only says when to look."""

    class State(models.TextChoices):
        QUEUED = "queued"
        WORKING = "working"
        ASKING = "asking"  # for an approval; it holds up no other job
        DONE = "done"
        FAILED = "failed"
        CANCELLED = "cancelled"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="jobs")
    turn = models.ForeignKey(Turn, models.CASCADE, related_name="jobs")
    revision = models.PositiveIntegerField()  # of the turn
    asked_at = models.DateTimeField()
    request_json = models.JSONField()
    frozen_json = models.JSONField()
    title = models.CharField(max_length=80)  # "Visit summary"; it holds none of the patient's words

    state = models.CharField(max_length=16, choices=State, default=State.QUEUED)
    approval = models.OneToOneField(Approval, models.SET_NULL, null=True, blank=True, related_name="job")
    progress_json = models.JSONField(default=dict, blank=True)
    attempts = models.PositiveSmallIntegerField(default=0)
    claim = models.UUIDField(null=True, blank=True)  # the one attempt that may write
    changed_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["asked_at"]
        indexes = [models.Index(fields=["owner", "-asked_at"]), models.Index(fields=["state", "changed_at"])]
        constraints = [models.UniqueConstraint(fields=["turn", "revision"], name="one_job_per_revision")]

    def __str__(self) -> str:
        return f"Job {self.pk}"


class Announcement(models.Model):
    """Something that the assistant has to say. Its words are a turn of Juno's with no call, so they wait in the thread.

    A call that speaks it stores what was played under a key that begins with `SPOKEN`, and the thread leaves that out.
    """

    SPOKEN = "announced:"

    class Kind(models.TextChoices):
        STARTED = "started"
        RESULT = "result"
        CORRECTION = "correction"  # a failure, or a cancellation
        QUESTION = "question"

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="announcements")
    job = models.ForeignKey(Job, models.CASCADE, null=True, blank=True, related_name="announcements")
    turn = models.OneToOneField(Turn, models.CASCADE, related_name="announcement")
    kind = models.CharField(max_length=16, choices=Kind)
    links = models.JSONField(default=list, blank=True)
    entry_ids = models.JSONField(default=list, blank=True)
    complete = models.BooleanField(default=True)  # False while its turn still grows, by whole sentences
    sentences_spoken = models.PositiveSmallIntegerField(default=0)
    told_at = models.DateTimeField(null=True, blank=True)  # None while a call should still mention it

    class Meta:
        ordering = ["pk"]
        indexes = [models.Index(fields=["owner"], name="announcement_untold", condition=models.Q(told_at=None))]

    def __str__(self) -> str:
        return f"Announcement {self.pk}"
