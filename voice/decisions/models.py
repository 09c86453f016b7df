import uuid

from django.conf import settings
from django.db import models

from voice.thread.models import Turn


class Approval(models.Model):
    """One action that waits for the patient's yes. Write it through `voice.decisions.approvals`."""

    class State(models.TextChoices):
        OPEN = "open"
        GRANTED = "granted"
        CLOSED = "closed"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="approvals")
    action = models.CharField(max_length=40)
    arguments = models.JSONField()  # never changed, so that a yes covers exactly what was stated
    statement = models.TextField()
    expires_at = models.DateTimeField()
    state = models.CharField(max_length=16, choices=State, default=State.OPEN)
    asked_in = models.ForeignKey(Turn, models.CASCADE, null=True, blank=True, related_name="approvals_asked")
    answered_in = models.ForeignKey(Turn, models.SET_NULL, null=True, blank=True, related_name="approvals_answered")

    def __str__(self) -> str:
        return f"Approval {self.pk}"
