"""Reads from the database all that the replay of a call needs."""

from dataclasses import replace

from pydantic import TypeAdapter

from symptoms.terms import own_terms
from voice.calls.manner.adaptation import Adaptation
from voice.calls.manner.casting import preference_of
from voice.calls.manner.given import left_open
from voice.calls.tracing.models import trace_of
from voice.studies.review.replay.player import Recording
from voice.studies.review.replay.script import script_of
from voice.thread.call_settings import CallSettings
from voice.thread.models import Call, Speaker
from voice.thread.voices.catalogue import Voice

MOST_TURNS = 60
_VOICE = TypeAdapter(Voice)


def recording_of(call: Call) -> Recording | None:
    """None for a call with no words or timings to replay, or one so long that it would hold up the rest."""
    texts = dict(call.turns.filter(speaker=Speaker.PATIENT).exclude(text="").values_list("key", "text"))
    if not 0 < len(texts) <= MOST_TURNS or not (moments := trace_of(call)):
        return None
    patient = call.owner
    return Recording(
        script=script_of(moments, texts),
        started_at=call.started_at.astimezone(patient.zone),
        country=patient.country_code,
        patience=patient.patience,
        first_call=not patient.turns.filter(speaker=Speaker.PATIENT, spoken_at__lt=call.started_at).exists(),
        voice=_VOICE.validate_python(call.voice_json),
        adaptation=_as_it_began(Adaptation.from_json(call.adaptation_json)),
        own_terms=own_terms(patient),
    )


def settings_of(call: Call, change: CallSettings) -> CallSettings:
    """The call's own, with `change` laid over them. As in a call, the patient's choices win."""
    given = Adaptation.from_json(call.adaptation_json).given or CallSettings()
    return left_open(change.over(given), preference_of(call.owner))


def _as_it_began(adaptation: Adaptation) -> Adaptation:
    """Their requests are among the turns, and will be made again."""
    unasked = replace(adaptation, asked_speed=None, asked_volume=None, asked_brief=None, requests={})
    return replace(unasked, followed_speed=0, followed_volume=0)
