import uuid

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from symptoms.models import Entry
from voice.memory.language.shapes import FactKind
from voice.thread.models import Call, Turn
from voice.thread.recollections import Origin

FACT_LENGTH = 300
KIND_LABELS = {
    FactKind.THREAD: _("Appointments and results"),
    FactKind.CONDITION: _("Conditions"),
    FactKind.CARE_TEAM: _("Care team"),
    FactKind.HELPS: _("What helps, and what doesn’t"),
    FactKind.PERSON: _("People"),
    FactKind.PREFERENCE: _("Preferences"),
    FactKind.OTHER: _("Other things"),
}


class Retention(models.IntegerChoices):
    """Days that transcripts are kept."""

    WEEK = 7, _("A week")
    MONTH = 30, _("30 days")
    USUAL = 90, _("90 days")
    YEAR = 365, _("A year")
    FOREVER = 0, _("Until I delete them")


class Memory(models.Model):
    """A patient's choices. Its row is also the lock that every write to their memory takes."""

    owner = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="memory")
    enabled = models.BooleanField(default=True)
    retention = models.PositiveSmallIntegerField(choices=Retention, default=Retention.USUAL.value)
    # Raised when something is forgotten, so that every process drops what it holds.
    generation = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return f"Memory {self.pk}"


class Fact(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="facts")
    kind = models.CharField(max_length=16, choices={kind.value: label for kind, label in KIND_LABELS.items()})
    subject = models.CharField(max_length=120)
    text = models.CharField(max_length=FACT_LENGTH)
    said_at = models.DateTimeField()
    # Like an entry, it keeps its quotation when the transcript goes.
    quote = models.TextField()
    turn = models.ForeignKey(Turn, models.SET_NULL, null=True, blank=True, related_name="facts")
    call = models.ForeignKey(Call, models.SET_NULL, null=True, blank=True, related_name="facts")
    corrected_at = models.DateTimeField(null=True, blank=True)
    current = models.BooleanField(default=True)  # False once superseded

    # Of a thread.
    label = models.CharField(max_length=120, blank=True)
    due_on = models.DateField(null=True, blank=True)
    open = models.BooleanField(default=False)  # a greeting may still ask about it

    class Meta:
        ordering = ["-said_at"]
        indexes = [models.Index(fields=["owner", "kind", "subject"])]

    def __str__(self) -> str:
        return f"Fact {self.pk}"


class CallSummary(models.Model):
    """Its words are made from its entries and its call's facts whenever it is read, so they follow every change."""

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="call_summaries")
    call = models.OneToOneField(Call, models.CASCADE, related_name="summary")
    entries = models.ManyToManyField(Entry, related_name="+")
    written_at = models.DateTimeField(default=timezone.now)
    indexed_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Call summary {self.pk}"


class Passage(models.Model):
    """A row of the search index. Its words never change: new words get a new row."""

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="passages")
    origin = models.CharField(max_length=8, choices={origin.value: origin.value for origin in Origin})
    fact = models.ForeignKey(Fact, models.CASCADE, null=True, blank=True, related_name="passages")
    summary = models.ForeignKey(CallSummary, models.CASCADE, null=True, blank=True, related_name="passages")
    turn = models.ForeignKey(Turn, models.CASCADE, null=True, blank=True, related_name="passages")
    entry = models.ForeignKey(Entry, models.CASCADE, null=True, blank=True, related_name="passages")
    text = models.TextField(blank=True)  # empty for a note that is forgotten, which must not be indexed again
    said_at = models.DateTimeField()
    conversation = models.CharField(max_length=40, blank=True)  # passages that share one are neighbours
    indexed_at = models.DateTimeField(default=timezone.now)
    searchable = models.BooleanField(default=True)
    vector = models.BinaryField(default=b"")
    embedder = models.CharField(max_length=64, blank=True, db_index=True)  # which made the vector

    class Meta:
        indexes = [models.Index(fields=["owner", "id"])]

    def __str__(self) -> str:
        return f"Passage {self.pk}"


class Selection(models.Model):
    """A passage that was picked for the reply to a turn."""

    turn = models.ForeignKey(Turn, models.CASCADE, related_name="selections")
    passage = models.ForeignKey(Passage, models.CASCADE, related_name="selections")

    class Meta:
        ordering = ["pk"]  # best first

    def __str__(self) -> str:
        return f"Selection {self.pk}"
