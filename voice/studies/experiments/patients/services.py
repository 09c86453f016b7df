from django.db import transaction
from django.utils import timezone

from accounts.models import User
from voice.studies.experiments.models import Participation
from voice.studies.experiments.signals import withdrawn


@transaction.atomic
def set_participation(
    *, owner: User, takes_part: bool | None = None, reviewed: bool | None = None, turns_read: bool | None = None
) -> Participation:
    """None leaves a consent as it is, so that an answer from a stale page can't bring back another."""
    participation, _ = Participation.objects.select_for_update().get_or_create(owner=owner)
    answers = {"takes_part": takes_part, "reviewed": reviewed, "turns_read": turns_read}
    changes = {name: agreed for name, agreed in answers.items() if agreed not in (None, getattr(participation, name))}
    if not changes:
        return participation
    for name, agreed in changes.items():
        setattr(participation, name, agreed)
    participation.changed_at = timezone.now()
    participation.save()
    if consents := {name for name, agreed in changes.items() if not agreed}:
        withdrawn.send(Participation, owner=owner, consents=consents)
    return participation
