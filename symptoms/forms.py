from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from datetime import datetime
from typing import Any
from uuid import uuid4

from django import forms
from django.core.exceptions import ValidationError
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from symptoms import services, terms
from symptoms.form_text import Amount, read_amount, read_time, write_amount, write_number, write_time
from symptoms.language.reports import Kind, OwnTerm, Report
from symptoms.models import MAX_NAME_LENGTH, MAX_QUOTE_LENGTH, Entry, Side, Source

# What each kind asks for. An entry that holds anything else gets that field too, so that it can be corrected.
LABELS: dict[str, dict[str, Any]] = {
    Kind.SYMPTOM: {
        "name": _("Symptom"),
        "severity": _("How bad, from 0 to 10?"),
        "absent": _("I didn’t have it"),
        "crash": _("Part of a crash"),
        "side": _("Side"),
        "original_value": _("How bad, in words"),
        "ended": _("Ended on"),
    },
    Kind.MEDICATION: {
        "name": _("Medicine"),
        "amount": _("Dose"),
        "absent": _("I missed it"),
        "habitual": _("I take it regularly; this isn’t one dose"),
    },
    Kind.VITAL: {"name": _("What did you measure?"), "amount": _("Reading")},
    Kind.SLEEP: {"amount": _("Hours slept"), "original_value": _("How was it?")},
    Kind.ACTIVITY: {"name": _("Activity"), "amount": _("How long, or how much?")},
    Kind.FOOD: {"name": _("Food or drink"), "amount": _("How much?")},
    Kind.MOOD: {"name": _("How did you feel?"), "severity": _("How strongly, from 0 to 10?")},
    Kind.NOTE: {"quote": _("Note")},
}
AMOUNT_EXAMPLES: dict[str, Any] = {
    Kind.MEDICATION: _("Such as 10 mg, or half a tablet"),
    Kind.VITAL: _("Such as 96 bpm, or 110/70"),
    Kind.SLEEP: _("Such as 7.5"),
    Kind.ACTIVITY: _("Such as 10 min"),
    Kind.FOOD: _("Such as 500 ml"),
}
# The fields that hold an entry's values under another name.
FIELD_FOR = {"at": "day", "ended_at": "ended", "value": "amount", "unit": "amount", "diastolic": "amount"}


def day_field(label: Any, **options: Any) -> forms.DateField:
    return forms.DateField(label=label, widget=forms.DateInput({"type": "date"}, format="%Y-%m-%d"), **options)


class EntryForm(forms.Form):
    """Adds an entry of one kind, or corrects `entry`. A correction writes only the fields that were touched."""

    name = forms.CharField(label=_("Name"), max_length=MAX_NAME_LENGTH)
    quote = forms.CharField(max_length=MAX_QUOTE_LENGTH, widget=forms.Textarea({"rows": 4}))
    severity = forms.FloatField(label=_("From 0 to 10"), required=False, widget=forms.RadioSelect)
    amount = forms.CharField(label=_("Amount"), required=False, max_length=60)
    day = day_field(_("Day"))
    time = forms.CharField(label=_("Time"), required=False, max_length=30)
    absent = forms.BooleanField(label=_("It didn’t happen"), required=False)
    habitual = forms.BooleanField(label=_("A habit"), required=False)
    crash = forms.BooleanField(label=_("Part of a crash"), required=False)
    original_value = forms.CharField(label=_("Rating, as given"), required=False, max_length=120)
    site = forms.CharField(label=_("Where on the body"), required=False, max_length=60)
    side = forms.ChoiceField(label=_("Side"), required=False, choices=[("", _("Not given")), *Side.choices])
    ended = day_field(_("Ended on"), required=False)
    key = forms.UUIDField(widget=forms.HiddenInput, initial=uuid4)  # makes a second tap on Save harmless

    def __init__(self, data: Any = None, *, patient: User, kind: str, entry: Entry | None = None) -> None:
        self.patient, self.kind, self.entry = patient, Kind(kind), entry
        self.now = timezone.localtime(timezone=patient.zone)
        initial = (
            _shown(entry.as_report()) if entry else {"day": self.now.date(), "time": write_time(self.now, "minute")}
        )
        super().__init__(data, initial=initial, auto_id=f"%s-{entry.pk if entry else 'new'}")
        self._keep_fields_that_matter()
        for name, field in self.fields.items():
            field.label = LABELS[kind].get(name, field.label)
            # Changes count from what the form showed, which may be older than what was said aloud since.
            field.show_hidden_initial = bool(entry)
        self._guide()

    def _keep_fields_that_matter(self) -> None:
        held = {name for name, value in self.initial.items() if value is not False and value not in (None, "")}
        held -= {"quote", "name"} if self.initial.get("name") == self.kind else {"quote"}
        wanted = {"day", "time", *LABELS[self.kind], *(held if self.entry else {"key"})}
        self.fields = {name: field for name, field in self.fields.items() if name in wanted}

    def _guide(self) -> None:
        self.fields["time"].widget.attrs.update(list="parts-of-day", placeholder=_("Any time"))
        if "quote" in self.fields and self.entry:
            self.fields["quote"].required = bool(self.entry.quote)
        if "amount" in self.fields:
            self.fields["amount"].help_text = AMOUNT_EXAMPLES.get(self.kind, "")
        if "severity" in self.fields:
            scores = sorted({*range(11), float(self.initial.get("severity") or 0)})
            self.fields["severity"].widget.choices = [("", _("Skip")), *((write_number(n),) * 2 for n in scores)]

    def parts(self) -> tuple[list[forms.BoundField], list[forms.BoundField]]:
        """The fields that most entries need, and the rest, which are folded away."""
        usual = {"name", "quote", "severity", "amount", "day", "time"}
        if self.kind == Kind.SLEEP:
            usual.add("original_value")
        fields = self.visible_fields()
        first = [field for field in fields if field.name in usual or field.value() or field.errors]
        return first, [field for field in fields if field not in first]

    def save(self) -> Entry | None:
        """Returns None when something is wrong, which `errors` then names."""
        if not self.is_valid():
            return None
        try:
            values = self._values(set(self.changed_data if self.entry else self.fields))
            if self.entry:
                return services.change_entry(entry=self.entry, changes=values)
            report = Report(**{"kind": self.kind, "name": self.kind.value, **values})
            return self._add(report, key=f"form:{self.cleaned_data['key']}")
        except ValidationError as refusal:
            for name, errors in refusal.message_dict.items():
                field = FIELD_FOR.get(name, name)
                self.add_error(field if field in self.fields else None, ValidationError(errors))
            return None

    def _add(self, report: Report, *, key: str) -> Entry:
        return services.log_entry(owner=self.patient, report=report, source=Source.FORM, source_key=key)

    def _own_terms(self) -> tuple[OwnTerm, ...]:
        return terms.own_terms(self.patient)

    def _values(self, touched: set[str]) -> dict[str, Any]:
        typed = self.cleaned_data
        as_typed = {"quote", "severity", "habitual", "crash", "original_value", "site", "side"}
        values = {name: typed[name] for name in touched & as_typed}
        if "name" in touched:
            values["name"] = terms.journal_name(kind=self.kind, words=typed["name"], terms=self._own_terms())
        if "absent" in touched:
            values["present"] = not typed["absent"]
        if "original_value" in touched and not typed["original_value"]:
            values["scale"] = ""
        if "amount" in touched:
            with _blaming("amount"):
                values |= read_amount(typed["amount"], kind=self.kind)._asdict()
        if touched & {"day", "time"}:
            with _blaming("time"):
                values["at"], values["precision"] = read_time(typed["time"], day=typed["day"], now=self.now)
        if "ended" in touched:
            values["ended_at"] = self._end(began=values.get("at") or (self.entry and self.entry.at))
        return values

    def _end(self, *, began: Any) -> datetime | None:
        day = self.cleaned_data["ended"]
        if not day:
            return None
        with _blaming("ended"):
            ended = read_time("", day=day, now=self.now)[0]
        return max(ended, began) if day == self.cleaned_data["day"] else ended


@contextmanager
def _blaming(field: str) -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        raise ValidationError({field: error}) from None


def _shown(report: Report) -> dict[str, Any]:
    return asdict(report) | {
        "severity": "" if report.severity is None else write_number(report.severity),
        "amount": write_amount(Amount(report.value, report.unit, report.diastolic)),
        "day": report.at.date(),
        "time": write_time(report.at, report.precision),
        "absent": not report.present,
        "ended": report.ended_at and report.ended_at.date(),
    }


class BrowseForm(forms.Form):
    words = forms.CharField(label=_("Search your journal"), required=False, max_length=200)
    until = day_field(_("Go back to"), required=False)
