import uuid

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from symptoms.models import Entry
from voice.thread.models import Turn


class Attachment(models.Model):
    """A photo or PDF, already cleaned. Its caption is its turn's text, and the name of its file is not kept."""

    class Kind(models.TextChoices):
        PHOTO = "photo", _("Photo")
        PDF = "pdf", _("PDF")

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="attachments")
    # It is part of the journal: it outlives the transcript, and is erased with its entry.
    turn = models.OneToOneField(Turn, models.SET_NULL, null=True, blank=True, related_name="attachment")
    entry = models.ForeignKey(Entry, models.CASCADE, null=True, blank=True, related_name="attachments")
    kind = models.CharField(max_length=8, choices=Kind)
    media_type = models.CharField(max_length=40)
    size = models.PositiveIntegerField()  # in bytes
    pages = models.PositiveSmallIntegerField(default=0)  # of a PDF
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["created_at"]

    def __str__(self) -> str:
        return f"Attachment {self.pk}"


class Content(models.Model):
    """Apart from its attachment, so that no list ever reads the bytes."""

    attachment = models.OneToOneField(Attachment, models.CASCADE, primary_key=True, related_name="content")
    preview = models.BinaryField()  # a small JPEG of a photo
    whole = models.BinaryField()

    def __str__(self) -> str:
        return f"Content {self.pk}"
