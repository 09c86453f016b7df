import uuid

from django.conf import settings
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from voice.thread.voices.catalogue import (
    DEFAULT_LIVE_VOICE,
    DEFAULT_LOCAL_VOICE,
    LOCAL_VOICES,
    Backchannels,
    Source,
    Voice,
    Warmth,
)

SOURCES = {
    Source.LOCAL.value: _("A local voice"),
    Source.BUILT_IN.value: _("One of GPT-Live’s voices"),
    Source.CREATED.value: _("Created by GPT-Live from the description"),
}
WARMTHS = {Warmth.PLAIN.value: _("Plain"), Warmth.WARM.value: _("Warm"), Warmth.TENDER.value: _("Tender")}
BACKCHANNELS = {
    Backchannels.NEVER.value: _("Never"),
    Backchannels.RARELY.value: _("Rarely"),
    Backchannels.OFTEN.value: _("Often"),
}


def between(low: float, high: float) -> list[MinValueValidator | MaxValueValidator]:
    return [MinValueValidator(low), MaxValueValidator(high)]


class VoiceProfile(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    name = models.CharField(_("name"), max_length=60)
    description = models.TextField(_("description"), max_length=1000, blank=True)
    pace = models.FloatField(_("pace"), default=Voice.pace, validators=between(0.7, 1.3))
    warmth = models.CharField(_("warmth"), max_length=8, choices=WARMTHS, default=Warmth.WARM.value)
    backchannels = models.CharField(
        _("backchannels"), max_length=8, choices=BACKCHANNELS, default=Backchannels.RARELY.value
    )

    source = models.CharField(_("made with"), max_length=8, choices=SOURCES, default=Source.LOCAL.value)
    local_voice = models.CharField(_("local voice"), max_length=40, choices=LOCAL_VOICES, default=DEFAULT_LOCAL_VOICE)
    expression = models.FloatField(_("expression"), default=Voice.expression, validators=between(0, 1))
    rhythm = models.FloatField(_("variety of rhythm"), default=Voice.rhythm, validators=between(0, 1))
    built_in_voice = models.CharField(_("GPT-Live voice"), max_length=40, default=DEFAULT_LIVE_VOICE)
    created_id = models.CharField(max_length=100, blank=True)  # the provider's, once it has made the voice

    parent = models.ForeignKey("self", models.PROTECT, null=True, blank=True, related_name="children")
    version = models.PositiveSmallIntegerField(default=1)
    frozen = models.BooleanField(default=False)  # once rated, an edit makes a new version
    offered = models.BooleanField(_("patients may choose it"), default=False)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["name", "version"]

    def __str__(self) -> str:
        return self.name if self.version == 1 else f"{self.name} {self.version}"

    @property
    def voice(self) -> Voice:
        return Voice(
            local=self.local_voice,
            expression=self.expression,
            rhythm=self.rhythm,
            built_in=self.built_in_voice,
            created_id=self.created_id,
            description=self.description,
            pace=self.pace,
            warmth=Warmth(self.warmth),
            backchannels=Backchannels(self.backchannels),
        )


class Occasion(models.TextChoices):
    DEFAULT = "default", _("the default voice")
    EXHAUSTED = "exhausted", _("the exhausted-day voice")


class Promotion(models.Model):
    """The latest one that stands gives the voice for its occasion."""

    occasion = models.CharField(max_length=16, choices=Occasion)
    profile = models.ForeignKey(VoiceProfile, models.PROTECT, related_name="promotions")
    by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+")
    at = models.DateTimeField(default=timezone.now)
    undone_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return f"Promotion {self.pk}"


class Speed(models.IntegerChoices):
    """Percent of the voice's own pace."""

    SLOWEST = 80, _("Slowest")
    SLOWER = 90, _("Slower")
    USUAL = 100, _("Usual")
    FASTER = 110, _("Faster")
    FASTEST = 120, _("Fastest")


class Volume(models.IntegerChoices):
    """Decibels."""

    SOFTEST = -8, _("Softest")
    SOFTER = -4, _("Softer")
    USUAL = 0, _("Usual")
    LOUDER = 3, _("Louder")
    LOUDEST = 6, _("Loudest")


class VoicePreference(models.Model):
    """How a patient wants Juno to sound. With no profile, they follow the default."""

    owner = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="voice_preference")
    profile = models.ForeignKey(VoiceProfile, models.SET_NULL, null=True, blank=True, related_name="+")
    speed = models.PositiveSmallIntegerField(_("speed"), choices=Speed, default=Speed.USUAL.value)
    volume = models.SmallIntegerField(_("volume"), choices=Volume, default=Volume.USUAL.value)
    adapts = models.BooleanField(_("adapt to me"), default=True)
    revision = models.PositiveIntegerField(default=0)  # so that an open call can tell that it has changed

    def __str__(self) -> str:
        return f"Voice preference {self.pk}"
