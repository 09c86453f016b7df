from typing import Any

from django.dispatch import receiver

from accounts.models import User
from voice.studies.experiments.signals import withdrawn
from voice.studies.review.models import ReadCall, Replay


@receiver(withdrawn)
def leave_review(*, owner: User, consents: set[str], **_: Any) -> None:
    if "reviewed" in consents:
        ReadCall.objects.filter(call__owner=owner).delete()
        Replay.objects.filter(call__owner=owner).delete()
