from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from voice.studies.scoring.editing import HEAVIEST
from voice.studies.scoring.models import LONGEST_QUESTION
from voice.studies.scoring.wording import terms


class WeightsForm(forms.Form):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, (label, rule) in terms().items():
            self.fields[name] = forms.IntegerField(label=label, help_text=rule, min_value=0, max_value=HEAVIEST)


class QuestionForm(forms.Form):
    text = forms.CharField(
        label=_("A yes-or-no question about the conversation"),
        max_length=LONGEST_QUESTION,
        widget=forms.TextInput({"placeholder": _("Did Juno ask for something it had already been told?")}),
    )
