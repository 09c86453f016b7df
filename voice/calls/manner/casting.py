"""Which voice a patient hears."""

import logging
from dataclasses import dataclass, replace
from datetime import datetime, time, timedelta
from threading import Thread
from uuid import UUID

from django.db import DatabaseError, connection
from django.db.models import Q
from django.utils import timezone
from pydantic import TypeAdapter

from accounts.models import User
from voice.calls.manner.adaptation import Adaptation
from voice.calls.manner.given import given_to, left_open, profiles_on_trial
from voice.engines.speech.voices import local_voices
from voice.thread.call_settings import CallSettings
from voice.thread.models import Call
from voice.thread.voices.catalogue import Voice
from voice.thread.voices.models import Occasion, VoicePreference, VoiceProfile
from voice.thread.voices.selectors import default_profile, promoted

logger = logging.getLogger(__name__)

LONGEST_CRASH = timedelta(days=90)  # so that an index narrows the search
_VOICE = TypeAdapter(Voice)


@dataclass(frozen=True)
class Casting:
    profile_id: UUID | None
    voice: Voice
    adaptation: Adaptation
    settings: CallSettings  # those that the patient has left open


def preference_of(patient: User) -> VoicePreference:
    saved = VoicePreference.objects.filter(owner=patient).select_related("profile", "owner").first()
    return saved or VoicePreference(owner=patient)


def voice_of(patient: User) -> Voice:
    """As they have chosen it, at their speed, and outside any experiment."""
    casting = usual_casting(patient)
    return casting.adaptation.delivery.of(casting.voice)


def casting_of(call: Call) -> Casting:
    """A call keeps its voice through a reconnect, unless the patient has changed their settings meanwhile."""
    preference, so_far = preference_of(call.owner), Adaptation.from_json(call.adaptation_json)
    crashed = is_crash_day(call.owner, timezone.now())
    if not call.voice_json:
        return _afresh(preference, given_to(call, crash_day=crashed), crashed=crashed)
    # One that began without settings is given none midway, or it would be scored for a variant that it barely had.
    given = so_far.given and (given_to(call, crash_day=crashed) or so_far.given)
    same_choices = so_far.settings_revision == preference.revision
    if same_choices and given == so_far.given:
        settings = left_open(given or CallSettings(), preference)
        return Casting(call.voice_profile_id, _VOICE.validate_python(call.voice_json), so_far, settings)
    casting = _afresh(preference, given, crashed=crashed)
    history = replace(casting.adaptation, requests=so_far.requests, stood_in=so_far.stood_in, settings_changed=True)
    if same_choices:
        history = replace(
            history, asked_speed=so_far.asked_speed, asked_volume=so_far.asked_volume, asked_brief=so_far.asked_brief
        )
    return replace(casting, adaptation=history)


def usual_casting(patient: User) -> Casting:
    """By their own settings alone, for a call that is part of no experiment."""
    return _afresh(preference_of(patient), None, crashed=is_crash_day(patient, timezone.now()))


def voice_under(voice: Voice, settings: CallSettings) -> Voice:
    """That voice with their style, pace and backchannels. Which profile to start from is the caller's to settle."""
    return replace(
        voice,
        warmth=settings.style or voice.warmth,
        pace=settings.pace or voice.pace,
        backchannels=settings.backchannels or voice.backchannels,
    )


def warm_up(patient: User) -> None:
    """Starts to load any voice that their next call may have, so that it is there for the greeting."""
    preference = preference_of(patient)
    for_exhaustion = promoted(Occasion.EXHAUSTED) if preference.adapts else None  # a crash is one tap away
    likely = [preference.profile] if preference.profile else [default_profile(), *profiles_on_trial()]
    for profile in filter(None, (*likely, for_exhaustion, _last_heard(patient))):
        local_voices().load(profile.local_voice)


def load_promoted_voices() -> Thread:
    """And those on trial, as the server starts. On a thread, so that neither the database nor a download delays it."""
    loading = Thread(target=_load_promoted, name="load promoted voices", daemon=True)
    loading.start()
    return loading


def is_crash_day(patient: User, now: datetime) -> bool:
    """As on the timeline, a crash with no end given lasts for its own day."""
    midnight = datetime.combine(now.astimezone(patient.zone).date(), time(), patient.zone)
    lately = patient.entries.filter(at__gte=midnight - LONGEST_CRASH, at__lt=midnight + timedelta(days=1))
    crashes = lately.filter(crash=True, present=True, habitual=False)
    return crashes.filter(Q(at__gte=midnight, ended_at=None) | Q(ended_at__gt=now)).exists()


def _last_heard(patient: User) -> VoiceProfile | None:
    """A call that they come back to keeps its voice, even if its experiment has ended since."""
    last = patient.calls.select_related("voice_profile").order_by("-started_at").first()
    return last.voice_profile if last else None


def _load_promoted() -> None:
    try:
        for profile in filter(None, (*map(promoted, Occasion), *profiles_on_trial())):
            local_voices().load(profile.local_voice)
    except DatabaseError:
        logger.warning("Could not read which voices are promoted, so each loads with its first call")
    finally:
        connection.close()


def _afresh(preference: VoicePreference, given: CallSettings | None, *, crashed: bool) -> Casting:
    settings = left_open(given or CallSettings(), preference)
    adapts = preference.adapts and settings.adaptation is not False
    for_exhaustion = promoted(Occasion.EXHAUSTED) if crashed and adapts else None
    profile = for_exhaustion or preference.profile or _profile_in(settings) or default_profile()
    voice = voice_under(profile.voice, settings)
    adaptation = Adaptation(
        enabled=preference.adapts,
        speed=preference.speed / 100,
        volume=preference.volume,
        settings_revision=preference.revision,
        given=given,
        hurry=voice.pace / profile.pace,
        crash_day=crashed,
        exhausted_voice=for_exhaustion is not None,
    )
    return Casting(profile.pk, voice, adaptation.under(settings), settings)


def _profile_in(settings: CallSettings) -> VoiceProfile | None:
    return VoiceProfile.objects.filter(pk=settings.voice_profile).first() if settings.voice_profile else None
