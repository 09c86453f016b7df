from dataclasses import fields

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from voice.studies.scoring.measures import Measures
from voice.thread.models import Call


class Rating(models.Model):
    class Value(models.IntegerChoices):
        HARD = -1, _("Hard work")
        FINE = 0, _("Fine")
        EASY = 1, _("Easy")

    call = models.OneToOneField(Call, models.CASCADE, related_name="rating")
    value = models.SmallIntegerField(choices=Value)
    at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Rating {self.pk}"


class Score(models.Model):
    call = models.OneToOneField(Call, models.CASCADE, related_name="score")
    entries_saved = models.PositiveIntegerField(default=0)
    entries_corrected = models.PositiveIntegerField(default=0)
    talked_over = models.PositiveIntegerField(default=0)
    repeats = models.PositiveIntegerField(default=0)
    longest_silence = models.FloatField(default=0)
    abandoned = models.BooleanField(default=False)
    errors = models.PositiveIntegerField(default=0)
    rating = models.SmallIntegerField(null=True, blank=True)
    reward = models.FloatField()  # from 0 to 1
    # Whether the patient called on their next day. For every call it is unknown until that day is over, since an
    # early yes beside a late no would flatter whichever variant is newest.
    returned = models.BooleanField(null=True, blank=True)
    scored_at = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return f"Score {self.pk}"

    @property
    def measures(self) -> Measures:
        return Measures(**{field.name: getattr(self, field.name) for field in fields(Measures)})
