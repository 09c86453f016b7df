from collections.abc import Iterable
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import Max
from django.utils import timezone

from accounts.models import User
from voice.thread.models import Call
from voice.thread.voices.catalogue import Source, Warmth
from voice.thread.voices.models import Occasion, Promotion, VoiceProfile
from voice.thread.voices.selectors import stock_profile

SOUND = (
    "description",
    "pace",
    "warmth",
    "backchannels",
    "source",
    "local_voice",
    "expression",
    "rhythm",
    "built_in_voice",
)
EDITABLE = ("name", *SOUND)

# With Juno's own, one for each local voice. Their ids are fixed, so that renaming one doesn't bring back a copy.
STARTERS: dict[UUID, dict[str, Any]] = {
    UUID(int=2): {
        "name": "Kristin",
        "description": "A woman’s voice, gentle and unhurried.",
        "local_voice": "en_US-kristin-medium",
        "built_in_voice": "sage",
        "warmth": Warmth.TENDER.value,
        "pace": 0.95,
    },
    UUID(int=3): {
        "name": "John",
        "description": "A man’s voice, steady and friendly.",
        "local_voice": "en_US-john-medium",
        "built_in_voice": "cedar",
    },
    UUID(int=4): {
        "name": "Norman",
        "description": "A man’s voice, even and matter-of-fact.",
        "local_voice": "en_US-norman-medium",
        "built_in_voice": "ash",
        "warmth": Warmth.PLAIN.value,
    },
    UUID(int=5): {
        "name": "Bryce",
        "description": "A man’s voice, relaxed and informal.",
        "local_voice": "en_US-bryce-medium",
        "built_in_voice": "verse",
        "pace": 1.1,
    },
}


def starter_profiles() -> list[VoiceProfile]:
    """A ready-made profile for each local voice, Juno's own first. Patients may choose any of them."""
    known = VoiceProfile.objects.in_bulk(STARTERS)
    return [stock_profile()] + [
        known.get(pk) or VoiceProfile.objects.get_or_create(pk=pk, defaults=values | {"offered": True})[0]
        for pk, values in STARTERS.items()
    ]


def is_fixed(profile: VoiceProfile) -> bool:
    """Listeners have rated it or could be hearing it now, or a call is on record as having used it."""
    heard = (profile.candidacies.exclude(round__state="draft"), Call.objects.filter(voice_profile=profile))
    return profile.frozen or any(rows.exists() for rows in heard)


@transaction.atomic
def revise_profile(*, profile: VoiceProfile, changes: dict[str, Any]) -> VoiceProfile:
    """Edits it in place, or makes its next version if it is fixed. Sending the same edit twice makes one version."""
    # Read again, since a bound form has already written to the instance, and a rating may have frozen it since.
    stored = VoiceProfile.objects.select_for_update(no_key=True).get(pk=profile.pk)
    values = {name: changes.get(name, getattr(stored, name)) for name in EDITABLE}
    changed = {name for name, value in values.items() if value != getattr(stored, name)}
    if not changed:
        return stored
    same_creation = values["source"] == Source.CREATED and "description" not in changed
    created_id = stored.created_id if same_creation else ""
    if is_fixed(stored):
        return stored.children.filter(**values).first() or _next_version(stored, values, created_id)
    VoiceProfile.objects.filter(pk=stored.pk).update(**values, created_id=created_id)
    if changed.intersection(SOUND):
        stored.clips.all().delete()
    stored.refresh_from_db()
    return stored


def freeze(profiles: Iterable[VoiceProfile]) -> None:
    VoiceProfile.objects.filter(pk__in=[profile.pk for profile in profiles], frozen=False).update(frozen=True)


@transaction.atomic
def promote(*, profile: VoiceProfile, occasion: Occasion | str, by: User | None) -> Promotion:
    """Promoting the voice that already has the place changes nothing, so one undo always takes it back."""
    VoiceProfile.objects.filter(pk=profile.pk).update(frozen=True, offered=True)
    profile.frozen = profile.offered = True
    standing = Promotion.objects.filter(occasion=occasion, undone_at=None).first()
    if standing and standing.profile_id == profile.pk:
        return standing
    return Promotion.objects.create(profile=profile, occasion=Occasion(occasion), by=by)


def undo_promotion(*, promotion: Promotion) -> None:
    """The voice before it has the place again. Patients who chose this one by name keep it."""
    Promotion.objects.filter(pk=promotion.pk, undone_at=None).update(undone_at=timezone.now())
    promotion.refresh_from_db(fields=["undone_at"])


def _next_version(parent: VoiceProfile, values: dict[str, Any], created_id: str) -> VoiceProfile:
    namesakes = VoiceProfile.objects.filter(name=values["name"]).aggregate(latest=Max("version"))
    version = max(parent.version, namesakes["latest"] or 0) + 1
    return VoiceProfile.objects.create(**values, created_id=created_id, parent=parent, version=version)
