"""Call settings in an admin's words."""

from typing import NamedTuple

from django.utils.formats import number_format
from django.utils.translation import gettext_lazy as _

from voice.thread.call_settings import CallSettings, FollowUps, OptionalTool
from voice.thread.voices.models import BACKCHANNELS, WARMTHS, VoiceProfile

LABELS = {
    "voice_profile": _("Voice"),
    "style": _("Manner"),
    "brief": _("Replies"),
    "pace": _("Pace"),
    "backchannels": _("Says “mm”"),
    "patience": _("Patience"),
    "follow_ups": _("Follow-up questions"),
    "adaptation": _("Adaptation"),
    "tools": _("Brings up unasked"),
}
CHOICES = {
    "style": WARMTHS,
    "brief": {"True": _("Brief"), "False": _("Full")},
    "backchannels": BACKCHANNELS,
    "follow_ups": {
        FollowUps.NONE.value: _("None"),
        FollowUps.FEWER.value: _("Fewer"),
        FollowUps.USUAL.value: _("Usual"),
    },
    "adaptation": {"True": _("On"), "False": _("Off")},
}
TOOLS = {
    OptionalTool.COMPARISONS.value: _("Comparisons with earlier days"),
    OptionalTool.OPEN_THREADS.value: _("Things left open last time"),
    OptionalTool.OFFERS.value: _("A question after a silence"),
}


class Setting(NamedTuple):
    name: str
    label: str
    value: str


def described(settings: CallSettings) -> list[Setting]:
    """Only what is set, in the order of the form."""
    return [Setting(name, str(LABELS[name]), _in_words(name, settings)) for name in settings.as_json()]


def _in_words(name: str, settings: CallSettings) -> str:
    value = getattr(settings, name)
    if name in CHOICES:
        return str(CHOICES[name][str(value)])
    if name == "voice_profile":
        return str(VoiceProfile.objects.filter(pk=value).first() or _("A voice that was deleted"))
    if name == "tools":
        return ", ".join(str(TOOLS[tool]) for tool in value) or str(_("Nothing"))
    return f"{number_format(f'{value:g}')}×"
