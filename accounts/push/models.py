import uuid

from django.conf import settings
from django.db import models

MAX_ADDRESS_LENGTH = 2_000


class ServerKeys(models.Model):
    """The VAPID pair, in the database so that every process signs alike. There is at most one row."""

    id = models.PositiveSmallIntegerField(primary_key=True, default=1, editable=False)
    private_pem = models.TextField()
    public_pem = models.TextField()
    for_browsers = models.CharField(max_length=120)

    def __str__(self) -> str:
        return "Push keys"


class Device(models.Model):
    """One browser's push subscription."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="devices")
    label = models.CharField(max_length=60)
    address = models.CharField(max_length=MAX_ADDRESS_LENGTH)
    public_key = models.CharField(max_length=120)
    secret = models.CharField(max_length=40)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["created_at"]
        constraints = [models.UniqueConstraint(fields=["owner", "address"], name="one_device_per_address")]

    def __str__(self) -> str:
        return f"Device {self.pk}"
