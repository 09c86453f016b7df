from typing import Any

from django.dispatch import receiver

from accounts.models import User
from voice.studies.comparison.models import Pair
from voice.studies.experiments.signals import withdrawn


@receiver(withdrawn)
def leave_comparison(*, owner: User, consents: set[str], **_: Any) -> None:
    if "turns_read" in consents:
        Pair.objects.filter(primary_attempt__turn__owner=owner).delete()
