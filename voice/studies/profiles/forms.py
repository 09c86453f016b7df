from typing import Any, get_args

from django import forms
from django.utils.translation import gettext_lazy as _
from openai.types.live import BuiltInVoice

from voice.studies.fields import ParagraphsField
from voice.studies.models import LINE_LENGTH
from voice.thread.voices.catalogue import DEFAULT_LIVE_VOICE, Source
from voice.thread.voices.models import VoiceProfile
from voice.thread.voices.services import EDITABLE


class ProfileForm(forms.ModelForm):
    """To change a profile, give `cleaned_data` to `revise_profile`: saving the form would overwrite a frozen one."""

    built_in_voice = forms.ChoiceField(
        label=_("GPT-Live voice"),
        choices=[(name, name.title()) for name in get_args(BuiltInVoice)],
        initial=DEFAULT_LIVE_VOICE,
        help_text=_("For calls on GPT-Live, unless a voice is created from the description."),
    )

    class Meta:
        model = VoiceProfile
        fields = EDITABLE
        field_classes = {"description": ParagraphsField}
        widgets = {
            "description": forms.Textarea({"rows": 3}),
            "source": forms.RadioSelect,
            "pace": forms.NumberInput({"min": 0.7, "max": 1.3}),
            "expression": forms.NumberInput({"min": 0, "max": 1}),
            "rhythm": forms.NumberInput({"min": 0, "max": 1}),
        }
        help_texts = {
            "description": _("How it should sound. GPT-Live is told this; a local voice can’t follow it."),
            "pace": _("From 0.7 (slow) to 1.3 (quick)."),
            "warmth": _("Its manner in calls."),
            "backchannels": _("How often it says “mm” or “I see”."),
            "local_voice": _("Also speaks whenever GPT-Live can’t."),
            "expression": _("From 0 (flat) to 1 (lively)."),
            "rhythm": _("From 0 (even) to 1 (loose)."),
        }

    def clean(self) -> dict[str, Any]:
        if self.cleaned_data.get("source") == Source.CREATED and self.cleaned_data.get("description") == "":
            self.add_error("description", _("Describe the voice, so that GPT-Live can create it."))
        return self.cleaned_data


class PreviewForm(forms.Form):
    line = forms.CharField(
        label=_("Line to say"),
        max_length=LINE_LENGTH,
        initial=_("That sounds like a hard morning. Take your time."),
        widget=forms.Textarea({"rows": 2}),
    )

    def clean_line(self) -> str:
        line = " ".join(self.cleaned_data["line"].split())
        if not any(letter.isalnum() for letter in line):
            raise forms.ValidationError(_("Write at least one word."))
        return line
