"""How much of each setting's effect a replay can see."""

from dataclasses import dataclass
from enum import StrEnum

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

from voice.thread.call_settings import CallSettings


class Sight(StrEnum):
    CLEAR = "clear"  # it shows in the recorded timings
    PARTIAL = "partial"  # it is played out, but its gain would lie in the patient's reaction
    BLIND = "blind"


@dataclass(frozen=True)
class Limit:
    sight: Sight
    wording: str | Promise


_WORDING = Limit(Sight.PARTIAL, _("A replay changes what Juno says, but can’t tell how it would come across."))
LIMITS = {
    "patience": Limit(Sight.CLEAR, _("A replay sees patience at the pauses that patients really made.")),
    "pace": Limit(Sight.PARTIAL, _("A replay changes how long Juno talks, but can’t tell if it is easier to follow.")),
    "style": _WORDING,
    "brief": _WORDING,
    "backchannels": _WORDING,
    "follow_ups": Limit(Sight.PARTIAL, _("In a replay, patients give their recorded answers whatever Juno asks.")),
    "voice_profile": Limit(Sight.BLIND, _("A replay can’t see the voice: it makes no sound, and nobody listens.")),
    "adaptation": Limit(Sight.BLIND, _("A replay can’t see adaptation, which follows sound that Juno never keeps.")),
    "tools": Limit(Sight.BLIND, _("A replay can’t see what Juno brings up unasked, as its journal starts empty.")),
}


def limits_of(settings: CallSettings) -> list[Limit]:
    return list(dict.fromkeys(LIMITS[name] for name in settings.as_json()))


def sights_of(settings: CallSettings) -> set[Sight]:
    return {limit.sight for limit in limits_of(settings)}
