from django.conf import settings
from django.db import models


class SafetyAlert(models.Model):
    """Juno showed emergency guidance. Nobody is notified; it is a record for the next visit."""

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="alerts")
    at = models.DateTimeField()
    concern = models.CharField(max_length=40)
    source_key = models.CharField(max_length=120)

    class Meta:
        ordering = ["-at"]
        constraints = [models.UniqueConstraint(fields=["owner", "source_key"], name="alert_source_key_per_owner")]

    def __str__(self) -> str:
        return f"Alert {self.pk}"
