"""Voices that GPT-Live makes from a description. Every request makes another, so none is ever sent twice."""

import re
from datetime import timedelta
from uuid import UUID, uuid4

import httpx2
import openai
from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from voice.engines.endpoints import classify
from voice.providers.causes import explain
from voice.studies.clips.failures import in_words
from voice.studies.clips.orders import Cause, Failure
from voice.studies.clips.services import retry_clip
from voice.studies.models import Clip
from voice.studies.profiles import selectors
from voice.studies.profiles.models import MOST_CREATED, Creation
from voice.thread.voices.catalogue import Source
from voice.thread.voices.models import VoiceProfile
from voice.thread.voices.services import is_fixed

CREATE_WITHIN, DELETE_WITHIN = 90, 10  # seconds
ABANDONED_AFTER = timedelta(seconds=CREATE_WITHIN + 30)
# The provider doesn't document how it refuses the 101st voice.
AT_THE_LIMIT = re.compile(r"voice.{0,40}(limit|quota)|(limit|maximum|too many).{0,40}voices", re.IGNORECASE)
VOICE_ID = re.compile(r"[\w-]{1,100}", re.ASCII)


@transaction.atomic
def request_voice(*, profile: VoiceProfile, despite: str = "") -> None:
    """After an unknown outcome, another request needs that one's id as `despite`: someone has seen it, and chosen."""
    profile = VoiceProfile.objects.select_for_update(no_key=True).get(pk=profile.pk)
    if profile.created_id or profile.creations.filter(state__in=Creation.UNDER_WAY).exists():
        return
    if profile.source != Source.CREATED:
        raise ValidationError(_("This voice isn’t made from its description. Edit it to choose that."))
    if is_fixed(profile):
        raise ValidationError(_("This version is frozen, and a new voice would sound different. Make a new version."))
    latest = selectors.latest_creation(profile)
    if latest and latest.state == Creation.State.UNKNOWN and despite != str(latest.pk):
        raise ValidationError(_("The last request may have made a voice. Tick the box to create another anyway."))
    if selectors.counted_creations().count() >= MOST_CREATED:
        raise ValidationError(_limit_reached())
    _require_key()
    pk = uuid4()
    name = f"{profile} {pk.hex[:6]}"  # to tell it from other attempts, at the provider
    profile.creations.create(pk=pk, name=name, description=profile.description)
    _enqueue(pk)


def create_voice(*, creation_id: UUID) -> None:
    """However often this is called, it sends one request."""
    creation = Creation.objects.filter(pk=creation_id)
    if not creation.filter(state=Creation.State.WAITING).update(state=Creation.State.SENT, sent_at=timezone.now()):
        return
    asked = creation.get()
    try:
        with _client(CREATE_WITHIN) as client:
            voice = client.audio.voices.create(type="prompt", name=asked.name, prompt=asked.description)
    except ValidationError as refusal:
        creation.update(state=Creation.State.REFUSED, failure=refusal.message)
    except (openai.OpenAIError, ValueError) as error:
        state = Creation.State.REFUSED if _made_nothing(error) else Creation.State.UNKNOWN
        creation.update(state=state, failure=_cause(error))
    else:
        if isinstance(created_id := getattr(voice, "id", None), str) and VOICE_ID.fullmatch(created_id):
            _adopt(asked, created_id)
        else:
            creation.update(state=Creation.State.UNKNOWN, failure=explain("malformed_response"))


def sweep_creations() -> None:
    """Sends what was never sent. What a crash cut off may have arrived, so it is not sent again."""
    abandoned = Creation.objects.filter(state=Creation.State.SENT, sent_at__lte=timezone.now() - ABANDONED_AFTER)
    if abandoned.exists():
        abandoned.update(state=Creation.State.UNKNOWN, failure=_("Juno stopped before the answer came."))
    for pk in Creation.objects.filter(state=Creation.State.WAITING).values_list("pk", flat=True):
        _enqueue(pk)


def remove_voice(*, creation: Creation) -> None:
    """Frees its place under the limit. Clips that listeners rated are kept. An unknown one is only forgotten."""
    if creation.under_way:
        raise ValidationError(_("This voice is still being created."))
    if creation.state == Creation.State.CREATED:
        if creation.created_id in selectors.voices_in_use():
            raise ValidationError(_("Patients can hear this voice, or an unfinished round needs it."))
        _delete_at_provider(creation.created_id)
    with transaction.atomic():
        for profile in VoiceProfile.objects.filter(created_id=creation.created_id).exclude(created_id=""):
            VoiceProfile.objects.filter(pk=profile.pk).update(created_id="")
            if not is_fixed(profile):
                profile.clips.all().delete()
        Creation.objects.filter(pk=creation.pk).update(state=Creation.State.REMOVED)


@transaction.atomic
def _adopt(creation: Creation, created_id: str) -> None:
    """If the profile was rewritten meanwhile, the voice is only listed, so that it can be deleted."""
    Creation.objects.filter(pk=creation.pk).update(state=Creation.State.CREATED, created_id=created_id, failure="")
    unchanged = {"source": Source.CREATED, "description": creation.description, "created_id": ""}
    if VoiceProfile.objects.filter(creations=creation, **unchanged).update(created_id=created_id):
        for clip in Clip.objects.filter(profile__creations=creation, state=Clip.State.FAILED):
            retry_clip(clip=clip)


def _delete_at_provider(created_id: str) -> None:
    try:
        with _client(DELETE_WITHIN) as client:
            client.audio.voices.delete(created_id)
    except openai.NotFoundError:
        pass  # an earlier try went through
    except (openai.OpenAIError, ValueError) as error:
        raise ValidationError(_("The voice wasn’t deleted. %s") % explain(classify(error).code)) from error


def _require_key() -> tuple[str, str]:
    if not (endpoint := selectors.live_endpoint()):
        raise ValidationError(in_words(Failure(Cause.NO_KEY)))
    return endpoint.base_url, endpoint.api_key


def _client(timeout: float) -> openai.OpenAI:
    base_url, api_key = _require_key()
    return openai.OpenAI(base_url=base_url, api_key=api_key, max_retries=0, timeout=timeout)


def _made_nothing(error: Exception) -> bool:
    if isinstance(error, openai.APIStatusError):
        return error.status_code < 500 and error.status_code != 408
    return isinstance(error.__cause__, httpx2.ConnectError | httpx2.ConnectTimeout)


def _cause(error: Exception) -> str:
    if isinstance(error, openai.APIStatusError) and _made_nothing(error):
        if error.code != "rate_limit_exceeded" and AT_THE_LIMIT.search(str(error.body)):
            return _limit_reached()
        if error.status_code == 400:
            return _("GPT-Live refused the description. It must be of an adult, and imitate no real person.")
        if error.status_code == 403:
            return _("The key may not create voices. It needs that permission, and no zero data retention.")
    return explain(classify(error).code)


def _limit_reached() -> str:
    message = _("The account holds %d created voices at most. Delete one that is unused, under Created voices.")
    return message % MOST_CREATED


def _enqueue(creation_id: UUID) -> None:
    from voice.studies import tasks  # they call this module

    transaction.on_commit(lambda: tasks.create_voice.delay(str(creation_id)), robust=True)
