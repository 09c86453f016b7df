from django.db import models

from voice.calls.tracing.trace import MOMENTS, Moment
from voice.thread.models import Call


class TracePart(models.Model):
    """Some of a call's moments. They are written in parts, so that a long call never rewrites them all."""

    call = models.ForeignKey(Call, models.CASCADE, related_name="trace_parts")
    moments_json = models.JSONField(default=list)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Trace part {self.pk}"


def trace_of(call: Call) -> list[Moment]:
    moments = (moment for part in call.trace_parts.all() for moment in MOMENTS.validate_python(part.moments_json))
    return sorted(moments, key=lambda moment: moment.at)
