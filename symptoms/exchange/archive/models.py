import uuid

from django.conf import settings
from django.db import models
from django.utils import timezone


class Restoration(models.Model):
    """A restore that has not finished. Write it through `ledger`."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    owner = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    active_at = models.DateTimeField(default=timezone.now)
    abandoned = models.BooleanField(default=False)  # it is being taken back, and may write no more

    def __str__(self) -> str:
        return f"Restoration {self.pk}"


class Batch(models.Model):
    """The rows that one of its transactions wrote."""

    restoration = models.ForeignKey(Restoration, models.CASCADE, related_name="batches")
    table = models.CharField(max_length=100)
    ids = models.JSONField()
    displaced = models.TextField(default="[]")  # the preferences that they replaced, serialised

    class Meta:
        verbose_name_plural = "batches"

    def __str__(self) -> str:
        return f"Batch {self.pk}"
