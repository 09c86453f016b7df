import uuid
from dataclasses import fields, replace
from datetime import date

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from symptoms.language.requests.regimens import Regimen
from symptoms.medicines.wording import PART_LABELS, describe
from symptoms.models import MAX_NAME_LENGTH, MAX_VALUE
from symptoms.validators import EARLIEST, validate_finite, validate_name, validate_text

MOST_TIMES_A_DAY = 12


class CourseQuerySet(models.QuerySet["Course"]):
    def on(self, day: date) -> "CourseQuerySet":
        return self.exclude(started_on__gt=day).exclude(stopped_on__lte=day)

    def ongoing(self) -> "CourseQuerySet":
        return self.filter(stopped_on=None)


class Course(models.Model):
    """A medicine at one dose and schedule. A change ends one course and starts the next on the same day.

    A medicine can have two at once, as when its morning and evening doses differ.
    """

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="courses")
    name = models.CharField(max_length=MAX_NAME_LENGTH, validators=[validate_name])  # as in its entries
    value = models.FloatField(
        null=True, blank=True, validators=[validate_finite, MinValueValidator(0), MaxValueValidator(MAX_VALUE)]
    )
    unit = models.CharField(max_length=30, blank=True, validators=[validate_text])
    as_needed = models.BooleanField(default=False)
    times_a_day = models.PositiveSmallIntegerField(
        null=True, blank=True, validators=[MinValueValidator(1), MaxValueValidator(MOST_TIMES_A_DAY)]
    )
    every_days = models.PositiveSmallIntegerField(default=1, validators=[MinValueValidator(1), MaxValueValidator(366)])
    parts = models.JSONField(default=list, blank=True)  # of the day
    started_on = models.DateField(null=True, blank=True)  # unknown for a medicine that they were already taking
    stopped_on = models.DateField(null=True, blank=True)  # the first day on which it no longer applies

    objects = CourseQuerySet.as_manager()

    class Meta:
        ordering = ["name", models.F("started_on").asc(nulls_first=True), "id"]

    def __str__(self) -> str:
        return f"Course {self.pk}"

    def clean(self) -> None:
        today = timezone.localdate(timezone=self.owner.zone)
        for day in filter(None, (self.started_on, self.stopped_on)):
            if day > today:
                raise ValidationError(_("That day is in the future. Come back to it once it has happened."))
            if day < EARLIEST.date():
                raise ValidationError(_("This date is before 1900."))
        if self.started_on and self.stopped_on and self.stopped_on < self.started_on:
            raise ValidationError(_("That would end this dose before it began, on %s.") % self.started_on.isoformat())
        if self.value == 0:
            raise ValidationError(_("A dose must be more than zero. To come off a medicine, stop it."))
        if not set(self.parts) <= PART_LABELS.keys():
            raise ValidationError(_("That isn’t a part of the day."))
        if self.times_a_day and len(self.parts) > self.times_a_day:
            raise ValidationError(_("There are more times of day than doses in a day."))

    @property
    def regimen(self) -> Regimen:
        values = {field.name: getattr(self, field.name) for field in fields(Regimen)}
        return replace(Regimen(**values), parts=tuple(self.parts))

    @property
    def description(self) -> str:
        """Such as "5 mg, three times a day". Empty when neither is known."""
        return describe(self.regimen)
