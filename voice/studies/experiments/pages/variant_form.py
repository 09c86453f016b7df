from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from voice.studies.experiments.models import Variant
from voice.studies.experiments.pages.wording import CHOICES, LABELS, TOOLS
from voice.thread.call_settings import CallSettings
from voice.thread.voices.models import VoiceProfile

UNCHANGED = _("Unchanged")


def _choice(name: str, help_text: Any = "") -> forms.ChoiceField:
    choices = {"": UNCHANGED, **CHOICES[name]}
    return forms.ChoiceField(label=LABELS[name], choices=choices, required=False, help_text=help_text)


def _factor(name: str, help_text: Any) -> forms.FloatField:
    limits = CallSettings.model_json_schema()["properties"][name]["anyOf"][0]
    return forms.FloatField(
        label=LABELS[name],
        required=False,
        min_value=limits["minimum"],
        max_value=limits["maximum"],
        help_text=help_text,
        widget=forms.NumberInput({"placeholder": UNCHANGED}),
    )


class VariantForm(forms.Form):
    name = Variant._meta.get_field("name").formfield()
    hypothesis = Variant._meta.get_field("hypothesis").formfield(
        widget=forms.Textarea({"rows": 2}),
        help_text=_("Optional. For example: patients who are given longer to find a word get cut off less."),
    )
    voice_profile = forms.ModelChoiceField(
        VoiceProfile.objects.all(),
        label=LABELS["voice_profile"],
        required=False,
        empty_label=UNCHANGED,
        help_text=_("A patient’s voice doesn’t change from call to call."),
    )
    pace = _factor("pace", _("From 0.7 (slow) to 1.3 (quick)."))
    style = _choice("style", _("How its replies are worded."))
    brief = _choice("brief", _("Brief replies say what was saved, and little else."))
    patience = _factor("patience", _("How long it waits for more: from 0.75 to 2 times the usual."))
    backchannels = _choice("backchannels", _("While the patient is talking."))
    follow_ups = _choice("follow_ups", _("Such as “How bad is it, from 0 to 10?”"))
    adaptation = _choice("adaptation", _("Whether Juno adjusts to how the patient seems."))
    limit_tools = forms.BooleanField(label=_("Choose what Juno brings up unasked"), required=False)
    tools = forms.MultipleChoiceField(
        label=_("It may bring up"),
        choices=TOOLS,
        required=False,
        widget=forms.CheckboxSelectMultiple,
        help_text=_("Whatever a patient asks for is always there."),
    )

    def __init__(self, data: Any, *, parent: Variant | None) -> None:
        initial: dict[str, Any] = {"tools": list(TOOLS)}
        if parent:
            settings = parent.settings.as_json()
            initial |= {"name": parent.name, "hypothesis": parent.hypothesis, "limit_tools": "tools" in settings}
            initial |= settings
        super().__init__(data, initial=initial)

    @property
    def settings(self) -> CallSettings:
        given = {name: value for name in LABELS if (value := self.cleaned_data[name])}
        if profile := given.get("voice_profile"):
            given["voice_profile"] = profile.pk
        given["tools"] = self.cleaned_data["tools"] if self.cleaned_data["limit_tools"] else None
        return CallSettings.model_validate(given)
