import uuid
from dataclasses import fields
from datetime import tzinfo
from typing import Any

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.validators import MaxLengthValidator, MaxValueValidator, MinValueValidator
from django.db import models
from django.utils.translation import gettext_lazy as _

from symptoms.language.reports import Kind, Precision, Report
from symptoms.validators import validate_finite, validate_moment, validate_name, validate_text

MAX_NAME_LENGTH = 120
MAX_QUOTE_LENGTH = 10_000
MAX_VALUE = 1_000_000
REPORT_FIELDS = tuple(field.name for field in fields(Report) if field.name != "entry_id")

KIND_LABELS = {
    Kind.SYMPTOM.value: _("Symptom"),
    Kind.MEDICATION.value: _("Medicine"),
    Kind.VITAL.value: _("Reading"),
    Kind.SLEEP.value: _("Sleep"),
    Kind.ACTIVITY.value: _("Activity"),
    Kind.FOOD.value: _("Food or drink"),
    Kind.MOOD.value: _("Mood"),
    Kind.NOTE.value: _("Note"),
}
PRECISION_LABELS = {
    Precision.MINUTE.value: _("Exact time"),
    Precision.PART_OF_DAY.value: _("Part of the day"),
    Precision.DAY.value: _("Day"),
}


class Source(models.TextChoices):
    VOICE = "voice", _("Spoken")
    TEXT = "text", _("Typed")
    FORM = "form", _("Added in the journal")
    API = "api", _("Added by a program")
    IMPORT = "import", _("Imported")


# Imported entries are history: they are charted and counted, but nothing in Juno reacts to them as news.
FIRST_HAND = ~models.Q(source=Source.IMPORT)


class Side(models.TextChoices):
    LEFT = "left", _("Left")
    RIGHT = "right", _("Right")
    BOTH = "both", _("Both")


class KeptEntries(models.Manager["Entry"]):
    def get_queryset(self) -> models.QuerySet["Entry"]:
        return super().get_queryset().filter(deleted_at=None)


def _amount(label: Any, most: int) -> Any:
    validators: list[Any] = [validate_finite, MinValueValidator(0), MaxValueValidator(most)]
    return models.FloatField(label, null=True, blank=True, validators=validators)


def _detail(label: Any, longest: int) -> Any:
    return models.CharField(label, max_length=longest, blank=True, validators=[validate_text])


class Entry(models.Model):
    """Reach entries through their owner, as `patient.entries`, and write them through `symptoms.services`."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="entries")

    kind = models.CharField(_("kind"), max_length=16, choices=KIND_LABELS)
    name = models.CharField(_("name"), max_length=MAX_NAME_LENGTH, validators=[validate_name])
    at = models.DateTimeField(_("when"), validators=[validate_moment])
    precision = models.CharField(_("precision"), max_length=16, choices=PRECISION_LABELS, default="minute")
    ended_at = models.DateTimeField(_("ended"), null=True, blank=True, validators=[validate_moment])
    present = models.BooleanField(_("present"), default=True)
    severity = _amount(_("severity"), most=10)
    original_value = _detail(_("rating as given"), longest=120)
    scale = _detail(_("scale"), longest=60)
    value = _amount(_("amount"), most=MAX_VALUE)
    unit = _detail(_("unit"), longest=30)
    diastolic = _amount(_("lower number"), most=MAX_VALUE)
    site = _detail(_("body site"), longest=60)
    side = models.CharField(_("side"), max_length=8, choices=Side, blank=True)
    habitual = models.BooleanField(_("habit"), default=False)
    crash = models.BooleanField(_("crash"), default=False)
    quote = models.TextField(
        _("words"),
        max_length=MAX_QUOTE_LENGTH,
        blank=True,
        validators=[validate_text, MaxLengthValidator(MAX_QUOTE_LENGTH)],
    )

    source = models.CharField(max_length=16, choices=Source)
    source_key = models.CharField(max_length=120, blank=True)  # opaque; makes a repeated write harmless
    import_id = models.UUIDField(null=True, blank=True, editable=False)  # the import that added it, which can undo it
    entered_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)
    updated_at = models.DateTimeField(auto_now=True)
    deleted_at = models.DateTimeField(null=True, blank=True)  # kept for a while, so that a slip can be undone

    kept = KeptEntries()
    with_deleted = models.Manager["Entry"]()

    class Meta:
        verbose_name_plural = "entries"
        ordering = ["-at", "-created_at"]
        indexes = [
            # These two hold every column that paging and the timeline ask for, so that years are read without the rows.
            models.Index(
                name="entry_by_time",
                fields=["owner", "-at", "-created_at", "id", "kind", "habitual", "deleted_at"],
            ),
            models.Index(
                name="entry_by_measure",
                fields=[
                    *("owner", "kind", "name", "at", "id", "present", "habitual", "crash", "deleted_at"),
                    *("severity", "original_value", "scale", "value", "unit", "diastolic"),
                ],
            ),
            models.Index(fields=["owner", "name", "-at"]),
            models.Index(fields=["owner", "-updated_at"]),
            # So that a call finds what was just logged without reading through what was just imported.
            models.Index(fields=["owner", "updated_at"], name="entry_first_hand", condition=FIRST_HAND),
            models.Index(fields=["deleted_at"], name="entry_deleted", condition=models.Q(deleted_at__isnull=False)),
            models.Index(
                fields=["owner", "import_id"], name="entry_by_import", condition=models.Q(import_id__isnull=False)
            ),
        ]
        constraints = [
            models.UniqueConstraint(
                fields=["owner", "source_key"], condition=~models.Q(source_key=""), name="entry_source_key_per_owner"
            ),
        ]

    def __str__(self) -> str:
        return f"Entry {self.pk}"

    def clean(self) -> None:
        # Times in one zone compare by their wall clocks, which repeat an hour each autumn.
        if self.at and self.ended_at and self.ended_at.timestamp() < self.at.timestamp():
            raise ValidationError({"ended_at": _("The end is before the beginning.")})

    def as_report(self) -> Report:
        return report_from({name: getattr(self, name) for name in REPORT_FIELDS}, self.pk, self.owner.zone)


def report_from(stored: dict[str, Any], entry_id: uuid.UUID, zone: tzinfo) -> Report:
    """`stored` has an entry's REPORT_FIELDS."""
    values: dict[str, Any] = stored | {
        "kind": Kind(stored["kind"]),
        "precision": Precision(stored["precision"]),
        "at": stored["at"].astimezone(zone),
        "ended_at": stored["ended_at"] and stored["ended_at"].astimezone(zone),
    }
    return Report(**values, entry_id=str(entry_id))


class Term(models.Model):
    """What one patient means by some words. Write it through `symptoms.terms`."""

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="terms")
    kind = models.CharField(_("kind"), max_length=16, choices=KIND_LABELS)
    words = models.CharField(_("words"), max_length=MAX_NAME_LENGTH, validators=[validate_name])  # in lower case
    name = models.CharField(_("name"), max_length=MAX_NAME_LENGTH, validators=[validate_name])

    class Meta:
        ordering = ["kind", "words"]
        constraints = [models.UniqueConstraint(fields=["owner", "kind", "words"], name="one_meaning_per_owner")]

    def __str__(self) -> str:
        return f"Term {self.pk}"
