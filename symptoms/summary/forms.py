import re
from dataclasses import replace
from typing import Any
from urllib.parse import urlencode

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from symptoms.appointments.models import Appointment
from symptoms.appointments.selectors import upcoming
from symptoms.summary import selectors, wording
from symptoms.summary.choices import MOST_DAYS, Choices, Period
from symptoms.summary.models import LONGEST_OPENING, Paper
from symptoms.timeline.forms import DatesForm
from symptoms.validators import validate_text
from symptoms.viewing import Journal

MOST_LEFT_OUT = 500
KEY = re.compile(r"(section|symptom|medication|alert):[^\0]{1,400}|question:[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")


class AppointmentField(forms.ModelChoiceField):
    def label_from_instance(self, obj: Appointment) -> str:
        return wording.visit(obj)


class PeriodForm(DatesForm):
    """Whatever the address doesn't give is as usual. A valid form has `choices`."""

    def __init__(self, data: QueryDict, journal: Journal) -> None:
        super().__init__(data)
        self.journal, self.choices = journal, selectors.usual_choices(journal)
        if not journal.share:
            self.fields["appointment"] = AppointmentField(
                upcoming(journal.patient),
                label=_("Appointment"),
                required=False,
                empty_label=_("None in particular"),
                error_messages={"invalid_choice": _("That one has passed or was removed. Choose another.")},
            )

    def clean(self) -> None:
        super().clean()
        if self.errors:
            return
        asked, journal = self.cleaned_data, self.journal
        usual = selectors.usual_period(journal, asked["until"]) if asked["until"] else self.choices.period
        period = Period(*journal.clamp(asked["since"] or usual.since, usual.until))
        if period.since > journal.today and not journal.share:
            raise forms.ValidationError(_("Those days haven’t happened yet."))
        if not period:
            raise forms.ValidationError(_("None of those days is shared with you."))
        if len(period) > MOST_DAYS:
            raise forms.ValidationError(_("A summary covers two years at most. Choose a later first day."))
        self.choices = replace(self.choices, period=period)
        if "appointment" in self.data and "appointment" in asked:
            self.choices = replace(self.choices, appointment_id=asked["appointment"] and asked["appointment"].pk)

    def filled_in(self) -> "PeriodForm":
        self.data = QueryDict(query_of(self.choices))
        return self


class KeysField(forms.MultipleChoiceField):
    """Any well-formed key will do: one whose entries have just been deleted must stay left out."""

    def valid_value(self, value: Any) -> bool:
        return KEY.fullmatch(value) is not None

    def validate(self, value: Any) -> None:
        if len(value) > MOST_LEFT_OUT:
            raise forms.ValidationError(_("At most %d things can be left out.") % MOST_LEFT_OUT)
        super().validate(value)


class LeaveOutForm(forms.Form):
    leave_out = KeysField(required=False)


class PaperForm(forms.Form):
    paper = forms.ChoiceField(label=_("Paper size"), choices=Paper.choices)


def query_of(choices: Choices) -> str:
    return urlencode(vars(choices.period) | {"appointment": choices.appointment_id or ""})


class OpeningForm(forms.Form):
    text = forms.CharField(
        label=_("What to say first"),
        max_length=LONGEST_OPENING,
        validators=[validate_text],
        widget=forms.Textarea(attrs={"rows": 6, "dir": "auto"}),
        error_messages={"required": _("Write a sentence or two first.")},
    )
