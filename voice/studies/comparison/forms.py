from hashlib import sha256
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from voice.studies.comparison.contenders import Contender
from voice.studies.comparison.models import Price
from voice.studies.comparison.questions import QUESTIONS, Pick

_AMOUNT: dict[str, Any] = {"required": False, "min_value": 0, "max_digits": 10, "decimal_places": 4}


class VerdictForm(forms.Form):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for question in QUESTIONS:
            self.fields[question.key] = forms.ChoiceField(
                label=str(question.text),
                choices=Pick.choices,
                widget=forms.RadioSelect,
                error_messages=dict.fromkeys(["required", "invalid_choice"], _("Choose one of the four answers.")),
            )


class PriceForm(forms.Form):
    tokens_in = forms.DecimalField(label=_("A million tokens in"), **_AMOUNT)
    tokens_out = forms.DecimalField(label=_("A million tokens out"), **_AMOUNT)

    def __init__(self, contender: Contender, data: QueryDict | None) -> None:
        self.contender = contender
        saved = Price.objects.filter(**contender._asdict()).values("tokens_in", "tokens_out").first()
        # By name, not position: another model may be listed by the time the form is sent.
        prefix = sha256(repr(contender).encode()).hexdigest()[:12]
        super().__init__(data, initial=dict(saved or {}), prefix=prefix)

    def clean(self) -> None:
        if not self.errors and list(self.cleaned_data.values()).count(None) == 1:
            raise forms.ValidationError(_("Give both prices, or neither."))
