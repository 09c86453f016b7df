import uuid

from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from voice.thread.voices.models import VoiceProfile

MOST_CREATED = 100  # OpenAI's limit for an organisation


class Creation(models.Model):
    """One request to GPT-Live for a voice, and the job that sends it. The provider can't list what it has made."""

    class State(models.TextChoices):
        WAITING = "waiting", _("Being created")
        SENT = "sent", _("Being created")
        CREATED = "created", _("Created")
        REFUSED = "refused", _("Not created")
        UNKNOWN = "unknown", _("Outcome unknown")  # the voice may exist, and count against the limit
        REMOVED = "removed", _("Removed")

    UNDER_WAY = (State.WAITING, State.SENT)
    COUNTED = (*UNDER_WAY, State.CREATED, State.UNKNOWN)

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    profile = models.ForeignKey(VoiceProfile, models.SET_NULL, null=True, blank=True, related_name="creations")
    name = models.CharField(max_length=80)  # at the provider
    description = models.TextField()
    state = models.CharField(max_length=8, choices=State, default=State.WAITING, db_index=True)
    created_id = models.CharField(max_length=100, blank=True)
    failure = models.CharField(max_length=600, blank=True)
    asked_at = models.DateTimeField(default=timezone.now)
    sent_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["-asked_at"]
        constraints = [
            models.UniqueConstraint(
                fields=["profile"], condition=Q(state__in=["waiting", "sent"]), name="one_creation_at_a_time"
            )
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def under_way(self) -> bool:
        return self.state in self.UNDER_WAY
