"""What the debrief shows of how a rehearsal went."""

from dataclasses import dataclass

from symptoms.appointments.models import Appointment
from symptoms.appointments.selectors import next_appointment, upcoming
from voice.calls.rehearsal.cues import Ending
from voice.calls.rehearsal.models import Rehearsal
from voice.calls.rehearsal.scene import Beat
from voice.decisions import safety


@dataclass(frozen=True)
class Covered:
    beat: Beat
    words: str  # empty once they are forgotten, or if the beat before has the same


def covered_beats(rehearsal: Rehearsal) -> list[Covered]:
    keys = rehearsal.covered_json
    words = dict(rehearsal.lines.filter(key__in=keys.values()).values_list("key", "text"))
    return [Covered(beat, words.pop(keys[beat.key], "")) for beat in rehearsal.scene.beats if beat.key in keys]


def missed_beats(rehearsal: Rehearsal) -> list[Beat]:
    return [beat for beat in rehearsal.scene.beats if beat.key not in rehearsal.covered_json]


def guidance_after(rehearsal: Rehearsal) -> safety.Guidance | None:
    call = rehearsal.call
    if rehearsal.ending != Ending.EMERGENCY and call.safety_level != safety.Level.EMERGENCY:
        return None
    return safety.guidance(call.safety_concern, call.owner.country_code)


def visit_for(rehearsal: Rehearsal) -> Appointment | None:
    """The one that was rehearsed while it is still to come, or else the next."""
    owner = rehearsal.call.owner
    rehearsed = upcoming(owner).filter(pk=rehearsal.appointment_id).first() if rehearsal.appointment_id else None
    return rehearsed or next_appointment(owner)
