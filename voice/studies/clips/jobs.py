"""Works through the waiting clips. No transaction is open while one is being made."""

import threading
from contextlib import closing
from datetime import timedelta
from uuid import uuid4

from django.db.models import F
from django.utils import timezone

from voice.providers.usage import record_clip_usage
from voice.studies.clips.failures import in_words
from voice.studies.clips.orders import Cause, Failure, Order, Recording
from voice.studies.clips.studio import HEARTBEAT, Studio
from voice.studies.models import Clip
from voice.studies.profiles.selectors import live_endpoint
from voice.thread.voices.catalogue import Source

MOST_ATTEMPTS = 3
ABANDONED_AFTER = timedelta(seconds=6 * HEARTBEAT)

# One studio for each worker, whose other threads stay free for patients' turns.
_in_use = threading.Lock()


def render_waiting() -> None:
    while Clip.objects.filter(state=Clip.State.WAITING).exists() and _in_use.acquire(blocking=False):
        try:
            with closing(Studio()) as studio:
                while clip := _claim_next():
                    _render(clip, studio)
        finally:
            _in_use.release()


def sweep_clips() -> bool:
    """Puts back what a crash left half done, and says whether any clip is waiting."""
    now = timezone.now()
    abandoned = Clip.objects.filter(state=Clip.State.WORKING, changed_at__lte=now - ABANDONED_AFTER)
    if abandoned.exists():
        failed = {"state": Clip.State.FAILED, "failure": in_words(Failure(Cause.CRASHED))}
        abandoned.filter(attempts__gte=MOST_ATTEMPTS).update(**failed, changed_at=now)
        abandoned.update(state=Clip.State.WAITING)
    return Clip.objects.filter(state=Clip.State.WAITING).exists()


def _claim_next() -> Clip | None:
    waiting, claim = Clip.objects.filter(state=Clip.State.WAITING), uuid4()
    while pk := waiting.order_by("changed_at").values_list("pk", flat=True).first():
        working = {"state": Clip.State.WORKING, "attempts": F("attempts") + 1, "changed_at": timezone.now()}
        waiting.filter(pk=pk).update(**working, claim=claim)
        if clip := Clip.objects.select_related("profile").filter(pk=pk, claim=claim).first():
            return clip
    return None


def _render(clip: Clip, studio: Studio) -> None:
    # This matches nothing once the voice has been edited, or the clip has been given to another worker.
    mine = Clip.objects.filter(pk=clip.pk, state=Clip.State.WORKING, claim=clip.claim)
    result: Order | Recording | Failure = _order_for(clip)
    if isinstance(result, Order):
        result = studio.record(result, still_working=lambda: mine.update(changed_at=timezone.now()))
    for seconds in result.billed:
        record_clip_usage(seconds=seconds)
    if isinstance(result, Recording):
        mine.update(state=Clip.State.READY, wav=result.wav, seconds=result.seconds, changed_at=timezone.now())
    else:
        mine.update(state=Clip.State.FAILED, failure=in_words(result), changed_at=timezone.now())


def _order_for(clip: Clip) -> Order | Failure:
    """A hosted voice never falls back on a local one here, or listeners would rate the wrong voice."""
    profile = clip.profile
    if profile.source == Source.LOCAL:
        return Order(profile.voice, clip.text)
    if not (endpoint := live_endpoint()):
        return Failure(Cause.NO_KEY)
    if profile.source == Source.CREATED and not profile.created_id:
        return Failure(Cause.NOT_CREATED)
    return Order(profile.voice, clip.text, endpoint)
