from django.dispatch import receiver

from accounts.models import User
from voice.studies.experiments.signals import withdrawn
from voice.studies.scoring.models import Judgement


@receiver(withdrawn)
def drop_judgements(*, owner: User, consents: set[str], **_: object) -> None:
    if "reviewed" in consents:
        Judgement.objects.filter(call__owner=owner).delete()
