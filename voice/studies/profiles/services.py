"""What an admin does on a voice's page. A refusal is a ValidationError, worded for them."""

from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from voice.studies.clips.services import request_clips, retry_clip
from voice.studies.models import Clip, Line, State
from voice.studies.profiles import selectors
from voice.thread.voices.catalogue import Source
from voice.thread.voices.models import VoiceProfile
from voice.thread.voices.services import STARTERS, is_fixed, revise_profile

MOST_PREVIEWS, MOST_UNFINISHED = 10, 3  # of one voice
UNFINISHED = (Clip.State.WAITING, Clip.State.WORKING)


def add_profile(*, values: dict[str, Any]) -> VoiceProfile:
    """A form that is sent twice makes one."""
    return VoiceProfile.objects.filter(**values, version=1).first() or VoiceProfile.objects.create(**values)


@transaction.atomic
def preview(*, profile: VoiceProfile, line: str) -> None:
    VoiceProfile.objects.select_for_update(no_key=True).get(pk=profile.pk)
    others = selectors.previews_of(profile).exclude(text=line)
    if others.filter(state__in=UNFINISHED).count() >= MOST_UNFINISHED:
        raise ValidationError(_("%d previews are being made already. Try again when one is ready.") % MOST_UNFINISHED)
    [clip] = request_clips(profile=profile, texts=[line])
    retry_clip(clip=clip)
    profile.clips.filter(pk=clip.pk, state=Clip.State.READY).update(changed_at=timezone.now())
    profile.clips.filter(pk__in=list(others.values_list("pk", flat=True)[MOST_PREVIEWS - 1 :])).delete()


@transaction.atomic
def edit_profile(*, profile: VoiceProfile, changes: dict[str, Any]) -> VoiceProfile:
    """Draft rounds get fresh clips, and a local voice says its last preview again, to show what changed."""
    previewed = list(selectors.previews_of(profile).values_list("text", flat=True)[:1])
    revised = revise_profile(profile=profile, changes=changes)
    drafted = Line.objects.filter(study__rounds__state=State.DRAFT, study__rounds__candidates__profile=revised)
    texts = [*(previewed if revised.source == Source.LOCAL else []), *drafted.values_list("text", flat=True)]
    request_clips(profile=revised, texts=texts)
    return revised


def offer(*, profile: VoiceProfile, offered: bool) -> None:
    if offered and profile.source == Source.CREATED and not profile.created_id:
        raise ValidationError(_("Create the voice before offering it to patients."))
    if not offered and profile in selectors.places().values():
        raise ValidationError(_("Calls start in this voice, so patients may always choose it."))
    VoiceProfile.objects.filter(pk=profile.pk).update(offered=offered)


def may_delete(profile: VoiceProfile) -> bool:
    in_use = profile.offered or profile.candidacies.exists() or profile.children.exists()
    return not (in_use or is_fixed(profile) or profile.pk in STARTERS)


def delete_profile(*, profile: VoiceProfile) -> None:
    if not may_delete(profile):
        raise ValidationError(_("This voice has been used in a study or a call, or is offered, so it stays."))
    profile.delete()
