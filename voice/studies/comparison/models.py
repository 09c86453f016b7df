import secrets
import uuid

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from voice.providers.attempts import ReplyAttempt, StoredRecord


class Source(models.TextChoices):
    INVENTED = "invented", _("Invented conversations")
    PATIENTS = "patients", _("Patients’ calls")


class Price(models.Model):
    """For a million tokens, in whatever currency the admin uses."""

    provider = models.CharField(max_length=220)
    model = models.CharField(max_length=100)
    tokens_in = models.DecimalField(max_digits=10, decimal_places=4)
    tokens_out = models.DecimalField(max_digits=10, decimal_places=4)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["provider", "model"], name="one_price_per_model")]

    def __str__(self) -> str:
        return f"Price of {self.model}"


class Run(models.Model):
    """One pass of the primary and the shadow over the invented conversations."""

    created_at = models.DateTimeField(default=timezone.now)
    under_way = models.BooleanField(null=True, default=True, unique=True)  # None once over, so only one can be
    claimed_until = models.DateTimeField(default=timezone.now)
    failure = models.TextField(blank=True)

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return f"Run {self.pk}"


class Sample(StoredRecord):
    """A model's reply in an invented conversation."""

    run = models.ForeignKey(Run, models.CASCADE, related_name="samples")
    conversation = models.CharField(max_length=40)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["run", "conversation", "role"], name="one_sample_per_role")]

    def __str__(self) -> str:
        return f"Sample {self.pk}"


def toss() -> bool:
    return secrets.choice([True, False])


class Pair(models.Model):
    """Two replies to one turn: samples, or attempts at a patient's. It copies no words, and goes with either."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    primary_sample = models.OneToOneField(Sample, models.CASCADE, null=True, blank=True, related_name="+")
    shadow_sample = models.OneToOneField(Sample, models.CASCADE, null=True, blank=True, related_name="+")
    primary_attempt = models.OneToOneField(ReplyAttempt, models.CASCADE, null=True, blank=True, related_name="pair")
    shadow_attempt = models.OneToOneField(ReplyAttempt, models.CASCADE, null=True, blank=True, related_name="+")
    shadow_first = models.BooleanField(default=toss)
    closed_at = models.DateTimeField(null=True, blank=True)
    # By question: 1 if the shadow did better, -1 if the primary did, else 0. None until judged, and if skipped.
    leads = models.JSONField(null=True, blank=True)

    def __str__(self) -> str:
        return f"Pair {self.pk}"

    @property
    def source(self) -> Source:
        return Source.PATIENTS if self.primary_attempt_id else Source.INVENTED

    @property
    def records(self) -> list[StoredRecord]:
        """The primary's, then the shadow's."""
        either = (self.primary_sample, self.shadow_sample, self.primary_attempt, self.shadow_attempt)
        return [record for record in either if record]


class Reading(models.Model):
    """How often an admin opened one of a patient's turns, on one of their days. It outlasts a withdrawal."""

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="turn_readings")
    day = models.DateField()
    count = models.PositiveIntegerField(default=0)

    class Meta:
        ordering = ["-day"]
        constraints = [models.UniqueConstraint(fields=["owner", "day"], name="one_reading_row_a_day")]

    def __str__(self) -> str:
        return f"Reading {self.pk}"
