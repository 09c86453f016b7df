from uuid import UUID

from voice.thread.voices.models import Occasion, Promotion, VoiceProfile

STOCK_VOICE = UUID(int=1)


def promoted(occasion: Occasion) -> VoiceProfile | None:
    promotion = Promotion.objects.filter(occasion=occasion, undone_at=None).select_related("profile").first()
    return promotion.profile if promotion else None


def default_profile() -> VoiceProfile:
    return promoted(Occasion.DEFAULT) or stock_profile()


def stock_profile() -> VoiceProfile:
    """Juno's own voice. It is frozen, so there is always one to fall back on."""
    values = {"name": "Juno", "description": "Calm, clear and plain-spoken.", "frozen": True, "offered": True}
    return VoiceProfile.objects.get_or_create(pk=STOCK_VOICE, defaults=values)[0]
