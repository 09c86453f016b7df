from django.db import transaction

from accounts.models import User
from voice.thread.voices.models import VoicePreference, VoiceProfile


@transaction.atomic
def choose_voice(*, patient: User, profile: VoiceProfile | None, speed: int, volume: int, adapts: bool) -> None:
    """Saving the same again changes nothing, so an open call keeps what was asked of it."""
    preference, _ = VoicePreference.objects.select_for_update().get_or_create(owner=patient)
    values = {"profile": profile, "speed": speed, "volume": volume, "adapts": adapts}
    if any(getattr(preference, name) != value for name, value in values.items()):
        VoicePreference.objects.filter(pk=preference.pk).update(**values, revision=preference.revision + 1)
