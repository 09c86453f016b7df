"""Writes to a rehearsal. As in any call, only the connection with the microphone may make them."""

from collections.abc import Mapping

from django.db import transaction

from accounts.models import User
from symptoms.appointments.models import Appointment
from voice.calls.rehearsal.cues import Ending, Spoken
from voice.calls.rehearsal.models import Line, Rehearsal
from voice.calls.rehearsal.scene import Manner, Role
from voice.calls.rehearsal.script.building import build_scene
from voice.engines.chat.records import Record
from voice.providers.attempts import stored_values
from voice.providers.faults import record_fault
from voice.providers.models import Purpose
from voice.thread.models import Call, Mode
from voice.thread.services import CallEnded, KeyReused, end_call, keep_alive


def start_rehearsal(*, owner: User, appointment: Appointment | None = None, manner: Manner = Manner.KIND) -> Rehearsal:
    """Raises PermissionDenied if the appointment is someone else's."""
    scene = build_scene(owner, appointment=appointment, manner=manner)
    with transaction.atomic():
        call = owner.calls.create(mode=Mode.REHEARSAL)
        return Rehearsal.objects.create(call=call, appointment=appointment, scene_json=scene.model_dump(mode="json"))


@transaction.atomic
def keep_line(*, call: Call, line: Spoken) -> None:
    """Keeping it again replaces its words. Raises CallEnded if the patient has had the rehearsal forgotten."""
    keep_alive(call=call)
    if not (rehearsal := Rehearsal.objects.filter(call=call).only("pk").first()):
        raise CallEnded
    values = {"text": line.text, "aside": line.aside}
    kept, new = Line.objects.get_or_create(rehearsal=rehearsal, key=line.key, defaults=values | {"role": line.role})
    if Role(kept.role) != line.role:
        raise KeyReused
    if not new:
        Line.objects.filter(pk=kept.pk).update(**values)


@transaction.atomic
def keep_progress(*, call: Call, covered: Mapping[str, str], paused: bool) -> None:
    keep_alive(call=call)
    Rehearsal.objects.filter(call=call).update(covered_json=dict(covered), paused=paused)


@transaction.atomic
def end_rehearsal(*, call: Call, ending: Ending) -> None:
    end_call(call=call)
    Rehearsal.objects.filter(call=call).update(ending=ending, paused=False)


def record_doctors_attempt(call: Call, record: Record) -> None:
    if fault := record.fault:
        provider, model = record.endpoint.provider, record.endpoint.model
        record_fault(provider=provider, purpose=Purpose.CHAT, model=model, code=fault.code, fatal=fault.fatal)
    if rehearsal := Rehearsal.objects.filter(call=call).only("pk").first():
        rehearsal.doctor_attempts.create(**stored_values(record))
