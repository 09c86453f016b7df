"""Proposals that need no language model: for each trouble, one step from the present defaults."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from django.utils.translation import gettext as _

from voice.studies.experiments.models import Variant
from voice.studies.review.troubles import Trouble
from voice.thread.call_settings import CallSettings, FollowUps


@dataclass(frozen=True)
class Idea:
    name: str
    hypothesis: str
    settings: CallSettings
    origin: Variant.Origin = Variant.Origin.RULE


def ideas_for(troubles: Iterable[Trouble], defaults: CallSettings) -> Iterator[Idea]:
    """No setting mends a failure, a mishearing or a wrong entry, so those have none."""
    for trouble in troubles:
        match trouble:
            case Trouble.TALKED_OVER:
                why = _("Juno should talk over fewer patients if it waits longer for them to go on.")
                yield Idea(_("A little more patience"), why, _moved("patience", 0.4, defaults))
                yield Idea(_("Much more patience"), why, _moved("patience", 1, defaults))
            case Trouble.LONG_WAIT:
                why = _("Patients should wait less if Juno takes its turn sooner.")
                yield Idea(_("Answer sooner"), why, _moved("patience", -0.25, defaults))
            case Trouble.REPEATS | Trouble.TOO_FAST:
                why = _("Juno should be easier to follow if it speaks more slowly.")
                yield Idea(_("Slower"), why, _moved("pace", -0.1, defaults))
            case Trouble.TOO_SLOW:
                why = _("Fewer patients should have to ask Juno to speed up.")
                yield Idea(_("Faster"), why, _moved("pace", 0.1, defaults))
            case Trouble.CUT_SHORT | Trouble.RATED_HARD:
                why = _("A call should take less effort if there is less to listen to.")
                yield Idea(_("Brief replies"), why, CallSettings(brief=True))
            case Trouble.PASSED_OVER | Trouble.ABANDONED:
                why = _("More patients should finish their call if Juno asks less of them.")
                fewer = FollowUps.FEWER if defaults.follow_ups in (None, FollowUps.USUAL) else FollowUps.NONE
                yield Idea(_("Fewer questions"), why, CallSettings(follow_ups=fewer))


def _moved(name: str, step: float, defaults: CallSettings) -> CallSettings:
    """As far as the setting's limits allow."""
    limits = CallSettings.model_json_schema()["properties"][name]["anyOf"][0]
    value = round((getattr(defaults, name) or 1) + step, 2)
    return CallSettings.model_validate({name: min(max(value, limits["minimum"]), limits["maximum"])})
