from accounts.models import User
from voice.studies.experiments.models import Participation

CONSENTS = ("takes_part", "reviewed", "turns_read")


def consents_of(owner: User) -> set[str]:
    participation = Participation.objects.filter(owner=owner).first() or Participation()
    return {consent for consent in CONSENTS if getattr(participation, consent)}
