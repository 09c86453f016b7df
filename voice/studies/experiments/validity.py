"""Whether settings are fit for a real call. A refusal is a ValidationError, worded for the admin."""

from collections.abc import Mapping
from typing import Any

import pydantic
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from voice.studies.experiments.models import Variant
from voice.thread.call_settings import CallSettings
from voice.thread.voices.catalogue import LOCAL_VOICES, Source
from voice.thread.voices.models import VoiceProfile
from voice.thread.voices.services import freeze


def checked(values: CallSettings | Mapping[str, Any]) -> CallSettings:
    try:
        settings = CallSettings.model_validate(values.as_json() if isinstance(values, CallSettings) else values)
    except pydantic.ValidationError as error:
        raise ValidationError([_complaint(fault["loc"], fault["msg"]) for fault in error.errors()]) from None
    if not settings.as_json():
        raise ValidationError(_("A variant must change at least one setting."))
    if settings.voice_profile:
        _check_voice(VoiceProfile.objects.filter(pk=settings.voice_profile).first())
    return settings


def clear_for_calls(variant: Variant) -> CallSettings:
    """Checks it again, as its voice may have changed, and freezes that voice against edits and deletion."""
    try:
        settings = checked(variant.settings_json)
    except ValidationError as error:
        words = {"variant": variant, "why": " ".join(error.messages)}
        raise ValidationError(_("“%(variant)s” can’t be used. %(why)s") % words) from None
    if settings.voice_profile:
        freeze(VoiceProfile.objects.filter(pk=settings.voice_profile))
    return settings


def _complaint(place: tuple[int | str, ...], message: str) -> str:
    return f"{place[0]}: {message}." if place else f"{message}."


def _check_voice(profile: VoiceProfile | None) -> None:
    if profile is None:
        raise ValidationError(_("Its voice doesn’t exist. Choose another."))
    if profile.source == Source.CREATED and not profile.created_id:
        raise ValidationError(_("The voice “%s” hasn’t been created yet. Create it on its page first.") % profile)
    if profile.local_voice not in LOCAL_VOICES:
        raise ValidationError(_("The voice “%s” needs a local voice that Juno doesn’t have.") % profile)
