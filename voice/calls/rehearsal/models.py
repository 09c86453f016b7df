"""A rehearsal's lines are not turns, so nothing that reads the thread can take role play for the patient's life."""

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from symptoms.appointments.models import Appointment
from voice.calls.rehearsal.cues import Ending, Spoken
from voice.calls.rehearsal.scene import Role, Scene
from voice.providers.attempts import StoredRecord
from voice.thread.models import Call


class Rehearsal(models.Model):
    call = models.OneToOneField(Call, models.CASCADE, related_name="rehearsal")
    appointment = models.ForeignKey(Appointment, models.SET_NULL, null=True, blank=True, related_name="+")
    scene_json = models.JSONField()
    covered_json = models.JSONField(default=dict, blank=True)  # by beat, the key of the line that covered it
    paused = models.BooleanField(default=False)
    ending = models.CharField(max_length=16, choices=[(each.value, each.value) for each in Ending], blank=True)

    def __str__(self) -> str:
        return f"Rehearsal {self.pk}"

    @property
    def scene(self) -> Scene:
        return Scene.model_validate(self.scene_json)


class Line(models.Model):
    rehearsal = models.ForeignKey(Rehearsal, models.CASCADE, related_name="lines")
    key = models.CharField(max_length=100)  # its id on the socket
    role = models.CharField(max_length=16, choices=[(each.value, each.value) for each in Role])
    text = models.TextField()
    aside = models.BooleanField(default=False)
    spoken_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["rehearsal", "key"], name="line_key_per_rehearsal")]

    def __str__(self) -> str:
        return f"Line {self.pk}"

    @property
    def spoken(self) -> Spoken:
        return Spoken(self.key, Role(self.role), self.text, self.aside)


class DoctorAttempt(StoredRecord):
    """A request to a chat model for one of the doctor's lines. Its texts stay empty."""

    rehearsal = models.ForeignKey(Rehearsal, models.CASCADE, related_name="doctor_attempts")

    class Meta:
        verbose_name = _("practice doctor attempt")
        verbose_name_plural = _("practice doctor attempts")
        ordering = ["-recorded_at"]

    def __str__(self) -> str:
        return f"Doctor attempt {self.pk}"
