import uuid

from django.conf import settings
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils.translation import gettext_lazy as _

from symptoms.standing.protocol import PRESSURE_RANGE, PULSE_RANGE, Ending, Method, Reading

METHOD_LABELS = {Method.ACTIVE.value: _("Active stand test"), Method.LEAN.value: _("NASA lean test")}
ENDING_LABELS = {
    Ending.COMPLETED.value: _("Stood for the full ten minutes"),
    Ending.STOPPED.value: _("Stopped by the patient"),
    Ending.FAINT.value: _("Stopped for faintness"),
    Ending.CHEST_PAIN.value: _("Stopped for chest pain"),
    Ending.WARNING_SIGN.value: _("Stopped for a warning sign"),
    Ending.NO_ANSWER.value: _("Stopped when a prompt went unanswered"),
    Ending.CUT_OFF.value: _("Cut off before the end"),
}


def _between(least: int, most: int) -> list[MinValueValidator | MaxValueValidator]:
    return [MinValueValidator(least), MaxValueValidator(most)]


class StandTest(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="stand_tests")
    method = models.CharField(max_length=16, choices=METHOD_LABELS)
    started_at = models.DateTimeField()
    # Until it is known, so that a test that a crash interrupts says what became of it.
    ending = models.CharField(max_length=16, choices=ENDING_LABELS, default=Ending.CUT_OFF.value)

    class Meta:
        ordering = ["-started_at"]

    def __str__(self) -> str:
        return f"Stand test {self.pk}"


class StandReading(models.Model):
    test = models.ForeignKey(StandTest, models.CASCADE, related_name="readings")
    standing = models.BooleanField()
    minute = models.PositiveSmallIntegerField()  # since lying down, or since standing up
    pulse = models.PositiveSmallIntegerField(validators=_between(*PULSE_RANGE))
    systolic = models.PositiveSmallIntegerField(null=True, blank=True, validators=_between(*PRESSURE_RANGE))
    diastolic = models.PositiveSmallIntegerField(null=True, blank=True, validators=_between(*PRESSURE_RANGE))
    quote = models.TextField(blank=True)

    class Meta:
        ordering = ["standing", "minute"]
        constraints = [models.UniqueConstraint(fields=["test", "standing", "minute"], name="one_reading_a_minute")]

    def __str__(self) -> str:
        return f"Stand reading {self.pk}"

    def as_reading(self) -> Reading:
        return Reading(self.standing, self.minute, self.pulse, self.systolic, self.diastolic, self.quote)
