import uuid
from datetime import date, timedelta

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.sharing.models import Share
from symptoms.appointments.models import Appointment
from symptoms.validators import validate_text

KEPT_FOR = timedelta(days=1)
LONGEST_OPENING = 600


class Paper(models.TextChoices):
    """The values are typst's names."""

    A4 = "a4", _("A4")
    LETTER = "us-letter", _("Letter")


class State(models.TextChoices):
    WAITING = "waiting"
    WORKING = "working"
    READY = "ready"
    FAILED = "failed"


class LeftOut(models.Model):
    """What a patient keeps off their summaries until they say otherwise, as the keys of `choices.Omissions`."""

    owner = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    keys = models.JSONField(default=list)

    def __str__(self) -> str:
        return f"Left out {self.pk}"


class Opening(models.Model):
    """What the patient wants to say first at a visit. With no appointment, it waits for the next one."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="openings")
    appointment = models.ForeignKey(Appointment, models.CASCADE, null=True, blank=True, related_name="+")
    text = models.CharField(max_length=LONGEST_OPENING, validators=[validate_text])
    counts_from = models.DateField()  # the first day that its figures tell of
    written_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-written_at"]

    def __str__(self) -> str:
        return f"Opening {self.pk}"

    @property
    def written_on(self) -> date:
        return self.written_at.astimezone(self.owner.zone).date()


def unexpired() -> models.Q:
    now = timezone.now()
    return models.Q(created_at__gt=now - KEPT_FOR) | models.Q(kept_until__gt=now)


class SummaryPdf(models.Model):
    """A request for a PDF, and then the file. The row is the queue of record; Celery only says when to look."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    requester = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="summary_pdfs")
    share = models.ForeignKey(Share, models.CASCADE, null=True, related_name="+")  # None for the requester's own
    key = models.CharField(max_length=120)  # opaque; makes a repeated request harmless

    since = models.DateField()
    until = models.DateField()
    appointment_id = models.UUIDField(null=True)
    left_out = models.JSONField(default=list)
    paper = models.CharField(max_length=16, choices=Paper)
    language = models.CharField(max_length=16)

    state = models.CharField(max_length=16, choices=State, default=State.WAITING)
    attempts = models.PositiveSmallIntegerField(default=0)
    claim = models.UUIDField(null=True)  # the one attempt that may store its result
    created_at = models.DateTimeField(auto_now_add=True)
    changed_at = models.DateTimeField(default=timezone.now)
    kept_until = models.DateTimeField(null=True)  # for one that is asked for ahead of time; the rest last a day
    content = models.BinaryField(default=b"")
    digest = models.CharField(max_length=64, default="")  # of the summary that the file shows

    class Meta:
        ordering = ["-created_at"]
        constraints = [models.UniqueConstraint(fields=["requester", "key"], name="summary_pdf_key_per_requester")]

    def __str__(self) -> str:
        return f"Summary PDF {self.pk}"
