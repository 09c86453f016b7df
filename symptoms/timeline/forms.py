"""What the reading pages take from an address."""

from typing import Any
from uuid import UUID

from django import forms
from django.core.validators import MinValueValidator
from django.utils.translation import gettext_lazy as _

from symptoms.validators import EARLIEST

MOST_SHOWN = 8
RANGES = {"7": _("Week"), "30": _("Month"), "90": _("3 months"), "365": _("Year"), "all": _("All")}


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


class IdsField(forms.Field):
    widget = forms.MultipleHiddenInput

    def __init__(self, *, most: int = MOST_SHOWN, **options: Any) -> None:
        super().__init__(**options)
        self.most = most

    def to_python(self, value: Any) -> list[UUID]:
        if len(value or ()) > self.most:
            raise forms.ValidationError(_("Choose up to %d things at a time.") % self.most)
        try:
            return [UUID(text) for text in value or ()]
        except ValueError:
            raise forms.ValidationError(_("That isn’t something in this journal.")) from None


class TimelineForm(DatesForm):
    range = forms.ChoiceField(label=_("Period"), choices=RANGES, required=False)
    show = IdsField(label=_("Show"), required=False)
    charts = forms.ChoiceField(label=_("Charts"), choices={"now": "now", "only": "only"}, required=False)


class MonthForm(forms.Form):
    month = date_field(_("Month"), ("%Y-%m",))
