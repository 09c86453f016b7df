import uuid

from django.conf import settings
from django.db import models


class Appointment(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="appointments")
    title = models.CharField(max_length=120)
    on = models.DateField()
    time = models.TimeField(null=True, blank=True)

    def __str__(self) -> str:
        return f"Appointment {self.pk}"


class Question(models.Model):
    """With no appointment, it waits for the next one."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="questions")
    appointment = models.ForeignKey(Appointment, models.SET_NULL, null=True, blank=True, related_name="questions")
    text = models.CharField(max_length=300)
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"Question {self.pk}"
