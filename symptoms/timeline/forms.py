"""What the reading pages take from an address."""

from typing import Any

from django import forms
from django.core.validators import MinValueValidator
from django.utils.translation import gettext_lazy as _

from symptoms.validators import EARLIEST


def date_field(label: Any, formats: tuple[str, ...] = ("%Y-%m-%d",)) -> forms.DateField:
    return forms.DateField(
        label=label,
        required=False,
        input_formats=formats,
        widget=forms.DateInput({"type": "date"}),
        validators=[MinValueValidator(EARLIEST.date(), _("This date is before 1900."))],
    )


class DatesForm(forms.Form):
    since = date_field(_("From"))
    until = date_field(_("To"))

    def clean(self) -> None:
        since, until = self.cleaned_data.get("since"), self.cleaned_data.get("until")
        if since and until and since > until:
            raise forms.ValidationError(_("The first day comes after the last. Swap the two dates."))
