import uuid
from pathlib import Path

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _


class State(models.TextChoices):
    READING = "reading", _("Reading the file")
    PREVIEW = "preview", _("Waiting for you")
    IMPORTING = "importing", _("Importing")
    DONE = "done", _("Imported")
    FAILED = "failed", _("Not imported")
    UNDOING = "undoing", _("Undoing")
    UNDONE = "undone", _("Undone")


BUSY = (State.READING, State.IMPORTING, State.UNDOING)
OPEN = (*BUSY, State.PREVIEW)


def upload_folder() -> Path:
    folder = settings.DATA_DIR / "imports"
    folder.mkdir(mode=0o700, exist_ok=True)
    return folder


class Import(models.Model):
    """One file on its way into a journal. The row is the queue of record; write it through `importing.services`."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="imports")
    file_name = models.CharField(max_length=255)  # only shown
    size = models.PositiveBigIntegerField()
    from_command = models.BooleanField(default=False)  # which reads its file where it is, and does its own work
    language = models.CharField(max_length=16)
    answers = models.JSONField(default=dict)
    preview = models.JSONField(null=True)  # read it with `selectors.preview_of`

    state = models.CharField(max_length=16, choices=State, default=State.READING)
    progress = models.FloatField(default=0)  # of the present state, from 0 to 1
    added = models.PositiveIntegerField(default=0)
    updated = models.PositiveIntegerField(default=0)  # totals that it replaced with later ones
    restores = models.BooleanField(default=False)  # a whole account, from an archive
    error = models.TextField(blank=True)
    error_row = models.PositiveBigIntegerField(null=True)

    attempts = models.PositiveSmallIntegerField(default=0)
    claim = models.UUIDField(null=True)  # the one attempt that may write
    created_at = models.DateTimeField(auto_now_add=True)
    changed_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-created_at"]
        constraints = [
            models.UniqueConstraint(fields=["owner"], condition=models.Q(state__in=OPEN), name="one_open_import")
        ]

    def __str__(self) -> str:
        return f"Import {self.pk}"

    @property
    def path(self) -> Path:
        return upload_folder() / f"{self.pk}.upload"

    @property
    def is_busy(self) -> bool:
        return self.state in BUSY

    @property
    def percent(self) -> int:
        return int(self.progress * 100)

    @property
    def can_undo(self) -> bool:
        return self.state in (State.DONE, State.FAILED) and not self.restores and bool(self.added or self.updated)


class ReplacedTotal(models.Model):
    """A total from one import that gave way to a later import's. Undoing the later one brings it back."""

    written_by = models.ForeignKey(Import, models.CASCADE, related_name="replaced_totals")
    total = models.CharField(max_length=120)  # how the source keys of all its versions begin
    source_key = models.CharField(max_length=120)
    report = models.JSONField()

    def __str__(self) -> str:
        return f"Replaced total {self.pk}"
