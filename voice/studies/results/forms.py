from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from voice.studies.models import Round
from voice.thread.voices.models import Occasion


class PromotionForm(forms.Form):
    occasion = forms.ChoiceField(
        choices=Occasion.choices,
        error_messages=dict.fromkeys(
            ["required", "invalid_choice"], _("Choose between the default voice and the exhausted-day voice.")
        ),
    )

    def __init__(self, *args: Any, round: Round) -> None:
        super().__init__(*args)
        self.fields["candidate"] = forms.ModelChoiceField(
            round.candidates.select_related("profile"),
            error_messages=dict.fromkeys(["required", "invalid_choice"], _("Choose one of this round’s voices.")),
        )
