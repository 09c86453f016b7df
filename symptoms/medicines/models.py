import uuid

from django.conf import settings
from django.db import models


class Course(models.Model):
    """A medicine at one dose and schedule. A change ends one course and starts the next on the same day."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="courses")
    name = models.CharField(max_length=120)  # as in its entries
    value = models.FloatField(null=True, blank=True)
    unit = models.CharField(max_length=30, blank=True)
    as_needed = models.BooleanField(default=False)
    started_on = models.DateField(null=True, blank=True)  # unknown for a medicine that they were already taking
    stopped_on = models.DateField(null=True, blank=True)

    def __str__(self) -> str:
        return f"Course {self.pk}"
