"""The settings that a call is given, and how much of them a patient's own choices leave standing."""

import logging

from django.conf import settings
from django.utils.module_loading import import_string

from accounts.models import Patience
from voice.thread.call_settings import CallKind, CallSettings
from voice.thread.models import Call, Speaker
from voice.thread.voices.models import VoicePreference, VoiceProfile

logger = logging.getLogger(__name__)

_OF_A_VOICE = ("voice_profile", "style", "pace", "backchannels")
_OF_THE_VOICE_PAGE = ("pace", "adaptation")


def given_to(call: Call, *, crash_day: bool) -> CallSettings | None:
    """None if that fails, which is no reason to keep a patient from their journal."""
    try:
        return CallSettings.model_validate(import_string(settings.CALL_SETTINGS)(call, _kind_of(call, crash_day)))
    except Exception:
        logger.exception("Could not read the settings of call %s, which goes on without", call.pk)
        return None


def profiles_on_trial() -> list[VoiceProfile]:
    """Those that a call's settings may name. If that fails, each loads with its first call."""
    try:
        return list(VoiceProfile.objects.filter(pk__in=import_string(settings.CALL_VOICES)()))
    except Exception:
        logger.exception("Could not read which voices calls may be given")
        return []


def left_open(given: CallSettings, preference: VoicePreference) -> CallSettings:
    """Without whatever the patient has chosen. To save the voice page is to choose, even its usual speed."""
    chosen = [
        *(_OF_A_VOICE if preference.profile_id else ()),
        *(_OF_THE_VOICE_PAGE if preference.pk else ()),
        *(("patience",) if preference.owner.patience != Patience.USUAL else ()),
    ]
    return given.model_copy(update=dict.fromkeys(chosen))


def _kind_of(call: Call, crash_day: bool) -> CallKind:
    """A call in which they said nothing doesn't use up their first, and nor does Chat."""
    if not call.owner.turns.filter(speaker=Speaker.PATIENT, call__isnull=False).exclude(call=call).exists():
        return CallKind.FIRST
    return CallKind.CRASH_DAY if crash_day else CallKind.USUAL
