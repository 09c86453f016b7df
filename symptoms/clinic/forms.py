from datetime import date
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from symptoms.clinic import carers
from symptoms.forms import EntryForm, day_field
from symptoms.language.reports import Kind, OwnTerm, Report
from symptoms.models import Entry, Source
from symptoms.validators import EARLIEST
from symptoms.viewing import Journal

ABOUT_THEM: dict[tuple[str, str], Any] = {
    (Kind.SYMPTOM, "absent"): _("They didn’t have it"),
    (Kind.MEDICATION, "absent"): _("They missed it"),
    (Kind.MEDICATION, "habitual"): _("They take it regularly; this isn’t one dose"),
    (Kind.MOOD, "name"): _("How did they feel?"),
}


class CarerEntryForm(EntryForm):
    def __init__(self, data: Any = None, *, journal: Journal, kind: str) -> None:
        super().__init__(data, patient=journal.patient, kind=kind)
        self.journal = journal
        for name, field in self.fields.items():
            field.label = ABOUT_THEM.get((kind, name), field.label)

    def _add(self, report: Report, *, key: str) -> Entry:
        return carers.add_entry(journal=self.journal, report=report, source=Source.FORM, key=key)

    def _own_terms(self) -> tuple[OwnTerm, ...]:
        return carers.usable_terms(self.journal)


class VisitForm(forms.Form):
    day = day_field(_("Last visit"), required=False)

    def __init__(self, data: Any, *, today: date) -> None:
        super().__init__(data)
        self.today = today

    def clean_day(self) -> date | None:
        day = self.cleaned_data["day"]
        if day and not EARLIEST.date() <= day <= self.today:
            raise ValidationError(_("The last visit must be a day between 1900 and today."))
        return day
