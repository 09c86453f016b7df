from django import forms
from django.utils.translation import gettext_lazy as _

from voice.memory.models import FACT_LENGTH, Retention


class SwitchForm(forms.Form):
    memory = forms.ChoiceField(choices=[("on", "on"), ("off", "off")])


class RetentionForm(forms.Form):
    retention = forms.TypedChoiceField(
        label=_("Keep transcripts for"),
        choices=Retention.choices,
        coerce=int,
        help_text=_("Choosing a shorter time deletes older transcripts for good. Facts and journal entries stay."),
    )


class FactForm(forms.Form):
    text = forms.CharField(
        label=_("What Juno should remember"),
        max_length=FACT_LENGTH,
        widget=forms.Textarea({"rows": 3, "autofocus": True}),
        help_text=_("Write it as you would say it, with “I” and “my”."),
    )

    def clean_text(self) -> str:
        return " ".join(self.cleaned_data["text"].split())
