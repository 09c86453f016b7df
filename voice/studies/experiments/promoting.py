"""Making a variant part of the defaults, and undoing that. A refusal is a ValidationError, worded for an admin."""

from uuid import UUID

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from voice.studies.experiments.layers import INSTALLATION, layer_of
from voice.studies.experiments.models import CALL_KINDS, Experiment, Layer, Variant
from voice.studies.experiments.services import end
from voice.studies.experiments.validity import checked, clear_for_calls
from voice.thread.call_settings import CallSettings
from voice.thread.voices import services as voices
from voice.thread.voices.models import Occasion, Promotion, VoiceProfile
from voice.thread.voices.selectors import default_profile


@transaction.atomic
def promote(*, variant: Variant, kind: str) -> Layer:
    """Ends the experiments that it is in, whose control it has just become. A trial that is cut short has no winner."""
    settings = clear_for_calls(variant)
    if kind != INSTALLATION:
        _check_kind(kind)
        if settings.voice_profile:
            raise ValidationError(_("Promote a voice for all calls, or patients would hear it change between calls."))
    voiceless = settings.model_copy(update={"voice_profile": None})
    layer = _lay(kind, voiceless.over(layer_of(kind)), variant, _promote_voice(settings.voice_profile))
    testing_it = Experiment.objects.filter(arms__variant=variant)
    end(testing_it.filter(method=Experiment.Method.BANDIT), Experiment.State.FINISHED)
    end(testing_it, Experiment.State.STOPPED)
    return layer


@transaction.atomic
def promote_layer(*, kind: str) -> Layer:
    """The kind keeps its own layer, so that one undo puts everything back."""
    _check_kind(kind)
    own = Layer.objects.filter(kind=kind, undone_at=None).first()
    if own is None:
        raise ValidationError(_("These calls have no settings of their own to promote."))
    return _lay(INSTALLATION, checked(own.settings_json).over(layer_of(INSTALLATION)), own.variant)


@transaction.atomic
def undo_layer(*, layer: Layer) -> None:
    layer.refresh_from_db()
    if layer.undone_at:
        return
    if Layer.objects.filter(kind=layer.kind, undone_at=None, pk__gt=layer.pk).exists():
        raise ValidationError(_("A later promotion builds on this one. Undo that first."))
    layer.undone_at = timezone.now()
    layer.save(update_fields=["undone_at"])
    if layer.voice_promotion:
        voices.undo_promotion(promotion=layer.voice_promotion)


def _promote_voice(profile_id: UUID | None) -> Promotion | None:
    if profile_id is None or profile_id == default_profile().pk:
        return None
    return voices.promote(profile=VoiceProfile.objects.get(pk=profile_id), occasion=Occasion.DEFAULT, by=None)


def _lay(kind: str, settings: CallSettings, variant: Variant | None, voice: Promotion | None = None) -> Layer:
    """Promoting what is in force already changes nothing."""
    standing = Layer.objects.filter(kind=kind, undone_at=None).first()
    if standing and standing.settings == settings and voice is None:
        return standing
    return Layer.objects.create(kind=kind, variant=variant, settings_json=settings.as_json(), voice_promotion=voice)


def _check_kind(kind: str) -> None:
    if kind not in CALL_KINDS:
        raise ValidationError(_("Choose a kind of call: %s.") % ", ".join(CALL_KINDS))
