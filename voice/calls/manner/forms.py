from typing import Any

from django import forms
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from voice.thread.voices.models import Speed, VoicePreference, VoiceProfile, Volume
from voice.thread.voices.selectors import default_profile
from voice.thread.voices.services import starter_profiles


class PreferenceForm(forms.Form):
    profile = forms.ModelChoiceField(
        VoiceProfile.objects.none(),
        required=False,
        error_messages={"invalid_choice": _("That voice is no longer offered. Please choose another.")},
    )
    speed = forms.TypedChoiceField(label=_("Speed"), choices=Speed.choices, coerce=int, widget=forms.RadioSelect)
    volume = forms.TypedChoiceField(label=_("Volume"), choices=Volume.choices, coerce=int, widget=forms.RadioSelect)
    adapts = forms.BooleanField(label=_("Adapt to me and my day"), required=False)

    def __init__(self, data: Any, *, preference: VoicePreference) -> None:
        initial = {name: preference.serializable_value(name) for name in self.base_fields}
        super().__init__(data, initial=initial)
        starter_profiles()
        self._chosen, self.default = preference.profile_id, default_profile()
        self._offered = VoiceProfile.objects.filter(Q(offered=True) | Q(pk=self._chosen))
        self.fields["profile"].queryset = self._offered  # type: ignore[attr-defined]

    def voices(self) -> list[dict[str, Any]]:
        """The default first. It is listed again by name only for someone who chose it before it was the default."""
        others = [profile for profile in self._offered if profile != self.default or profile.pk == self._chosen]
        options = [("", self.default), *((str(profile.pk), profile) for profile in others)]
        current = "" if self["profile"].errors else str(self["profile"].value() or "")
        return [{"value": value, "profile": profile, "checked": value == current} for value, profile in options]
