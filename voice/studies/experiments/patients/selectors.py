from datetime import timedelta

from accounts.models import User
from voice.decisions.safety import Level
from voice.studies.experiments.models import Participation
from voice.studies.scoring.models import Rating
from voice.thread.models import Call, Speaker

CONSENTS = ("takes_part", "reviewed", "turns_read")
QUIET_AFTER_AN_ALARM = timedelta(days=1)


def consents_of(owner: User) -> set[str]:
    participation = Participation.objects.filter(owner=owner).first() or Participation()
    return {consent for consent in CONSENTS if getattr(participation, consent)}


def rating_of(call: Call) -> int | None:
    return Rating.objects.filter(call=call).values_list("value", flat=True).first()


def may_ask_for_rating(call: Call) -> bool:
    """Only those who chose to help are asked, and only about a call in which they said something."""
    return (
        "takes_part" in consents_of(call.owner)
        and call.turns.filter(speaker=Speaker.PATIENT).exists()
        and not _follows_an_alarm(call)
    )


def _follows_an_alarm(call: Call) -> bool:
    """A safety question in this call, or an emergency in any call or message since the day before it."""
    since = call.started_at - QUIET_AFTER_AN_ALARM
    return (
        call.safety_level != Level.NONE
        or call.turns.exclude(safety_level=Level.NONE).exists()
        or call.owner.turns.filter(spoken_at__gte=since, safety_level=Level.EMERGENCY).exists()
        or call.owner.calls.filter(active_at__gte=since, safety_level=Level.EMERGENCY).exists()
    )
