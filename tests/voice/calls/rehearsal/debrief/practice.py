"""A rehearsal that has already happened."""

from uuid import uuid4

from django.utils import timezone

from voice.calls.rehearsal.models import Rehearsal
from voice.calls.rehearsal.scene import Beat, Part, Scene

PART = Part(prompt="", description="", local_voice="", live_voice="")
BEATS = (
    Beat(key="problem", topic="problem", owner="patient", label="The main problem"),
    Beat(key="duration", topic="duration", owner="patient", label="How long", hint="You first logged it in May."),
    Beat(key="effect", topic="effect", owner="patient", label="What it stops you doing"),
    Beat(key="medicines", topic="medicines", owner="patient", label="Medicines tried"),
)
SCENE = Scene(manner="kind", juno=PART, doctor=PART, beats=BEATS)


def rehearsed(patient, *lines, ending="patient", appointment=None, **covering):
    """`covering` has the patient's line for each beat. The other lines are theirs too, or (role, text)."""
    call = patient.calls.create(mode="rehearsal", ended_at=timezone.now() if ending else None)
    rehearsal = Rehearsal.objects.create(
        call=call, appointment=appointment, scene_json=SCENE.model_dump(mode="json"), ending=ending
    )
    for beat, text in covering.items():
        rehearsal.covered_json[beat] = rehearsal.lines.create(key=str(uuid4()), role="patient", text=text).key
    for line in lines:
        role, text = ("patient", line) if isinstance(line, str) else line
        rehearsal.lines.create(key=str(uuid4()), role=role, text=text)
    rehearsal.save()
    return rehearsal
