from collections.abc import Iterable

from django.db import transaction
from django.utils import timezone

from voice.studies.models import Clip
from voice.thread.voices.models import VoiceProfile


@transaction.atomic
def request_clips(*, profile: VoiceProfile, texts: Iterable[str]) -> list[Clip]:
    """One clip for each text, in their order. Those that exist are left as they are, even if they failed."""
    found = [Clip.objects.defer("wav").get_or_create(profile=profile, text=text) for text in texts]
    if any(created for _, created in found):
        _enqueue()
    return [clip for clip, _ in found]


def retry_clip(*, clip: Clip) -> None:
    failed = Clip.objects.filter(pk=clip.pk, state=Clip.State.FAILED)
    if failed.update(state=Clip.State.WAITING, attempts=0, failure="", changed_at=timezone.now()):
        _enqueue()


def _enqueue() -> None:
    from voice.studies import tasks  # they call this module

    # Robust, because the sweeper sends whatever the broker refuses now.
    transaction.on_commit(lambda: tasks.render_clips.delay(), robust=True)
