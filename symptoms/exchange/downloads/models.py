import uuid
from datetime import timedelta

from django.conf import settings
from django.db import models
from django.utils import timezone

KEPT_FOR = timedelta(days=1)


class Format(models.TextChoices):
    CSV = "csv"
    ARCHIVE = "archive"
    FHIR = "fhir"


class State(models.TextChoices):
    WAITING = "waiting"
    WORKING = "working"
    READY = "ready"
    FAILED = "failed"


class Download(models.Model):
    """A request for an export, and then the file. The row is the queue of record; Celery only says when to look."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="downloads")
    format = models.CharField(max_length=16, choices=Format)
    language = models.CharField(max_length=16)

    state = models.CharField(max_length=16, choices=State, default=State.WAITING)
    created_at = models.DateTimeField(auto_now_add=True)
    changed_at = models.DateTimeField(default=timezone.now)
    size = models.PositiveBigIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["owner", "format"], name="one_download_per_format")]

    def __str__(self) -> str:
        return f"Download {self.pk}"

    @property
    def is_unfinished(self) -> bool:
        return self.state in (State.WAITING, State.WORKING)


class Piece(models.Model):
    """Files are kept in pieces, so that no transaction is long and no process holds a whole one."""

    download = models.ForeignKey(Download, models.CASCADE, related_name="pieces")
    content = models.BinaryField()

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Piece {self.pk}"
