from django.db.models import Q, QuerySet

from voice.engines.endpoints import Endpoint
from voice.providers.catalogue import configured_services
from voice.studies.experiments.voices import voices_on_trial
from voice.studies.models import Clip, Line, State
from voice.studies.profiles.models import Creation
from voice.thread.voices.models import Occasion, VoiceProfile
from voice.thread.voices.selectors import default_profile, promoted
from voice.thread.voices.services import EDITABLE


def live_endpoint() -> Endpoint | None:
    """Only admins' descriptions and lines go there from here, so no patient's consent is needed."""
    return next((service.endpoint for service in configured_services() if service.name == "live"), None)


def places() -> dict[str, VoiceProfile | None]:
    return {"default": default_profile(), "exhausted": promoted(Occasion.EXHAUSTED)}


def current_profiles() -> QuerySet[VoiceProfile]:
    """The latest versions, and any earlier one that patients can still hear."""
    placed = [profile.pk for profile in places().values() if profile]
    return VoiceProfile.objects.filter(Q(children=None) | Q(offered=True) | Q(pk__in=placed)).distinct()


def versions_of(profile: VoiceProfile) -> list[tuple[VoiceProfile, list[str]]]:
    """Its whole family, newest first, each with what it changed. Two rewrites can share a parent."""
    while profile.parent:
        profile = profile.parent
    family, generation = [], [profile]
    while generation:
        family += generation
        generation = list(VoiceProfile.objects.filter(parent__in=generation).select_related("parent"))
    family.sort(key=lambda version: (version.version, version.created_at), reverse=True)
    return [(version, _changes(version)) for version in family]


def clips_of(profile: VoiceProfile) -> QuerySet[Clip]:
    return profile.clips.defer("wav").order_by("-changed_at")


def previews_of(profile: VoiceProfile) -> QuerySet[Clip]:
    """The clips that no study of this voice needs."""
    lines = Line.objects.filter(study__rounds__candidates__profile=profile)
    return clips_of(profile).exclude(text__in=lines.values("text"))


def latest_creation(profile: VoiceProfile) -> Creation | None:
    return profile.creations.filter(description=profile.description).first()


def counted_creations() -> QuerySet[Creation]:
    return Creation.objects.filter(state__in=Creation.COUNTED)


def voices_in_use() -> set[str]:
    """The ids of created voices that patients can hear, or that an unfinished round needs."""
    placed = [profile.pk for profile in places().values() if profile]
    placed += voices_on_trial()
    needed = Q(offered=True) | Q(pk__in=placed) | Q(candidacies__round__state__in=(State.DRAFT, State.OPEN))
    return set(VoiceProfile.objects.filter(needed).exclude(created_id="").values_list("created_id", flat=True))


def _changes(version: VoiceProfile) -> list[str]:
    return [
        str(field.verbose_name)
        for field in VoiceProfile._meta.fields
        if field.name in EDITABLE and getattr(version, field.name) != getattr(version.parent or version, field.name)
    ]
