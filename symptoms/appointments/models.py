import uuid
from datetime import date

from django.conf import settings
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models

from symptoms.validators import validate_name

MAX_QUESTION_LENGTH = 300


class Appointment(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="appointments")
    title = models.CharField(max_length=120, validators=[validate_name])
    on = models.DateField(validators=[MinValueValidator(date(1900, 1, 1)), MaxValueValidator(date(2199, 12, 31))])
    time = models.TimeField(null=True, blank=True)

    class Meta:
        ordering = ["on", models.F("time").asc(nulls_last=True), "id"]

    def __str__(self) -> str:
        return f"Appointment {self.pk}"


class Question(models.Model):
    """With no appointment, it waits for the next one."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="questions")
    appointment = models.ForeignKey(Appointment, models.SET_NULL, null=True, blank=True, related_name="questions")
    text = models.CharField(max_length=MAX_QUESTION_LENGTH, validators=[validate_name])
    position = models.PositiveIntegerField(default=0)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["position", "created_at"]

    def __str__(self) -> str:
        return f"Question {self.pk}"
